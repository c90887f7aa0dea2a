/* Not getopt_long: it takes abbreviations, which a new option would break in users' scripts. */
#include "cli/options/call.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/scan.h"
#include "base/text/choice.h"
#include "base/text/suggest.h"

static bool is_named(enum option option, const char *word, size_t size)
{
    const struct option_text *text = &option_texts[option];
    if (word[1] != '-')
        return size == 2 && word[1] == text->letter;
    return size - 2 == strlen(text->name) && strncmp(word + 2, text->name, size - 2) == 0;
}

/* `word` has its dashes, and `size` leaves out any value. */
static enum option find_option(const struct command *command, const char *word, size_t size)
{
    const size_t dashes = word[1] == '-' ? 2 : 1;
    struct suggestion near = {.typed = word + dashes, .size = size - dashes};
    for (const struct takes *takes = command->options; takes->option; takes++) {
        if (!is_named(takes->option, word, size)) {
            if (!takes->refusal)
                suggestion_consider(&near, option_texts[takes->option].name);
        } else if (takes->refusal) {
            die(EXIT_TROUBLE, "%s takes no %.*s: %s", command->name, (int)size, word,
                takes->refusal);
        } else {
            return takes->option;
        }
    }
    if (near.best)
        die(EXIT_TROUBLE, "%s has no option %.*s; did you mean --%s?", command->name, (int)size,
            word, near.best);
    die(EXIT_TROUBLE, "%s has no option %.*s; see passdoku %s --help", command->name, (int)size,
        word, command->name);
}

/* Returns how many arguments it used. */
static int take_option(struct call *call, char **arguments)
{
    const char *word = arguments[0];
    const size_t size = strcspn(word, "=");
    const enum option option = find_option(call->command, word, size);
    const struct option_text *text = &option_texts[option];
    const bool joined = word[size] == '=';

    if (!text->value && joined)
        die(EXIT_TROUBLE, "--%s takes no value", text->name);
    if (text->value && !joined && !arguments[1])
        die(EXIT_TROUBLE, "%s needs a value: %s %s", word, word, text->value);
    call->values[option] = !text->value ? "" : joined ? word + size + 1 : arguments[1];
    call->uses[call->use_count++] = (struct use){option, call->values[option]};
    return text->value && !joined ? 2 : 1;
}

/* The stray word is not repeated: it may be the rest of a passphrase that lacks its quotes. */
static void take_operand(struct call *call, char *word)
{
    const struct command *command = call->command;
    if (command->operand == NO_OPERAND)
        die(EXIT_TROUBLE, "%s takes only options; put quotes round a value with spaces in it",
            command->name);
    if (call->operand_count && command->operand != FILE_OPERANDS && command->operand != PUZZLE_PAIR)
        die(EXIT_TROUBLE, "%s takes one %s, but got more", command->name,
            command->operand == FOLDER_OPERAND ? "folder" : "file");
    call->operands[call->operand_count++] = word;
}

static void must_have_operands(const struct call *call)
{
    const char *name = call->command->name;
    if (call->command->operand == FOLDER_OPERAND && !call->operand_count)
        die(EXIT_TROUBLE, "%s needs a folder: passdoku %s DIR", name, name);
    if (call->command->operand == PUZZLE_PAIR && call->operand_count != 2)
        die(EXIT_TROUBLE, "%s needs two puzzles, but got %d: passdoku %s A B", name,
            call->operand_count, name);
}

void call_parse(struct call *call, char **arguments)
{
    size_t count = 0;
    while (arguments[count])
        count++;
    call->uses = calloc(count + 1, sizeof *call->uses);
    must_have_memory(call->uses);
    call->operands = arguments;
    while (*arguments && strcmp(*arguments, "--") != 0)
        if ((*arguments)[0] == '-' && (*arguments)[1])
            arguments += take_option(call, arguments);
        else
            take_operand(call, *arguments++);
    if (*arguments)
        while (*++arguments)
            take_operand(call, *arguments);
    call->operands[call->operand_count] = NULL;

    if (!given(call, OPT_HELP))
        must_have_operands(call);
}

uint64_t call_number(const struct call *call, enum option option, uint64_t fallback, uint64_t most)
{
    const char *rest = call->values[option];
    uint64_t number = fallback;
    if (rest && (!scan_number(&rest, &number) || *rest || number < 1 || number > most))
        die(EXIT_TROUBLE, "--%s needs a whole number from 1 to %" PRIu64 ", not \"%s\"",
            option_texts[option].name, most, call->values[option]);
    return number;
}

double call_seconds(const struct call *call, enum option option)
{
    const char *value = call->values[option];
    char *rest;
    const double seconds = value ? strtod(value, &rest) : 0;
    if (value && (*rest || !(seconds > 0) || !isfinite(seconds)))
        die(EXIT_TROUBLE, "--%s needs a number of seconds above 0, such as 10 or 0.5, not \"%s\"",
            option_texts[option].name, value);
    return seconds;
}

int call_choice(const struct call *call, enum option option, const char *const *words, int fallback)
{
    const char *value = call->values[option];
    if (!value)
        return fallback;
    char what[32];
    int choice;
    snprintf(what, sizeof what, "--%s", option_texts[option].name);
    must(call->context, parse_choice(call->context, &choice, what, value, words), NULL);
    return choice;
}

int call_next_choice(const struct call *call, enum option option, const char *const *words,
                     const char **list)
{
    const char *text = *list;
    const size_t size = strcspn(text, ", +");
    *list = text[size] ? text + size + strspn(text + size, ", +") : NULL;
    char word[64];
    snprintf(word, sizeof word, "%.*s", (int)MIN(size, sizeof word), text);
    struct call one = *call;
    one.values[option] = word;
    return call_choice(&one, option, words, 0);
}

void call_hex(const struct call *call, enum option option, uint8_t *bytes, size_t size)
{
    const char *rest = call->values[option];
    if (!scan_hex(&rest, bytes, size) || *rest)
        die(EXIT_TROUBLE, "--%s needs exactly %zu hex digits", option_texts[option].name, 2 * size);
}

void call_excludes(const struct call *call, enum option option, const enum option *others)
{
    for (; given(call, option) && *others; others++)
        if (given(call, *others))
            die(EXIT_TROUBLE, "--%s does not go with --%s; leave one out",
                option_texts[option].name, option_texts[*others].name);
}
