/* Finds the command and runs it. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text/suggest.h"
#include "cli/allocators.h"
#include "cli/commands.h"
#include "cli/io/blocking.h"
#include "cli/io/cleanup.h"
#include "cli/io/inputs.h"
#include "cli/io/outfile.h"
#include "cli/options/help.h"
#include "cli/options/printed.h"
#include "cli/passphrase/secret.h"
#include "platform/parallel.h"
#include "platform/processor.h"

/* If one were closed, the next file opened would take its place and get our messages. */
static void occupy_standard_streams(void)
{
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0 &&
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0)
            leave(EXIT_TROUBLE);
}

static bool asks_for_help(const char *word)
{
    return !strcmp(word, "--help") || !strcmp(word, "-h") || !strcmp(word, "help");
}

/* The first words of the commands that have two. */
static const char *const groups[] = {"vectors", "count", "lab"};

static bool is_group(const char *word)
{
    for (size_t i = 0; i < COUNT(groups); i++)
        if (strcmp(word, groups[i]) == 0)
            return true;
    return false;
}

static const struct command *find_command(const char *name)
{
    struct suggestion near = {.typed = name, .size = strlen(name)};
    for (const struct command *const *command = commands; *command; command++) {
        if (strcmp(name, (*command)->name) == 0)
            return *command;
        suggestion_consider(&near, (*command)->name);
    }
    for (size_t i = 0; i < COUNT(groups); i++)
        suggestion_consider(&near, groups[i]);
    suggestion_consider(&near, "--version");
    suggestion_consider(&near, "--help");
    if (near.best)
        die(EXIT_TROUBLE, "there is no command \"%s\"; did you mean %s?", name, near.best);
    die(EXIT_TROUBLE, "there is no command \"%.*s\"; see passdoku --help", (int)strcspn(name, "="),
        name);
}

static void run(struct call *call)
{
    call->context = passdoku_new();
    must_have_memory(call->context);
    passdoku_set_jobs(call->context, (unsigned)call_number(call, OPT_JOBS, 0, MAX_JOBS));
    refuse_shared_inputs(call);
    struct key_values key_values;
    if (given(call, OPT_RECIPE))
        call_read_recipes(call, &key_values);
    call->command->run(call);
    passdoku_recipe_list_free(call->recipes);
    passdoku_free(call->context);
}

/* Runs the command, or puts into `answer` what the user asked about it. */
static void dispatch(struct buffer *answer, char **words)
{
    const bool help = asks_for_help(words[0]);
    words += help;
    const char *group = *words && is_group(*words) ? *words++ : "";
    if (!*words && !help)
        die(EXIT_TROUBLE, "%s needs one more word; see passdoku %s --help", group, group);
    if (!*words || asks_for_help(*words) || (help && strcmp(*words, "--version") == 0)) {
        help_overview(answer, group);
        return;
    }

    char name[80];
    snprintf(name, sizeof name, "%s%s%s", group, *group ? " " : "", *words);
    struct call call = {.command = find_command(name)};
    secret_prepare(call.command);
    if (!help)
        call_parse(&call, words + 1);
    if (help || given(&call, OPT_HELP))
        help_command(answer, call.command);
    else
        run(&call);
    free(call.uses);
}

int main(int argc, char **argv)
{
    occupy_standard_streams();
    allocators_install();
    cleanup_install();
    atexit(secret_wipe);

    struct buffer answer = {0};
    if (argc < 2) {
        help_overview(&answer, "");
        must_have_memory(!answer.failed);
        blocking_write(STDERR_FILENO, answer.bytes, answer.size);
        buffer_free(&answer);
        leave(EXIT_TROUBLE);
    }
    if (strcmp(argv[1], "--version") == 0)
        buffer_printf(&answer, "passdoku " PASSDOKU_VERSION "\nformat 1\nkernel %s\n",
                      uses_avx2() ? "avx2" : "portable");
    else
        dispatch(&answer, argv + 1);
    outfile_print(&answer);
    leave(EXIT_SUCCESS);
}
