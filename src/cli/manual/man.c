/* The sections of the man page on the commands and their options, in man(7)'s macros. */
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/manual/manual.h"
#include "cli/options/help.h"

enum { SOURCE_WIDTH = 50 }; /* a word more, and its escapes, stay within mandoc's 80 */

/* Nearly every command has these, so they are explained once. */
static const struct takes shared[] = {TAKES_KEY, TAKES_COMMON};

/* Without the escapes, roff would set typographer's marks, which no shell takes. */
static void print_escaped(const char *text, size_t size)
{
    static const char *const escapes[] = {"\\-",   "\\e",   "\\(aq", "\\(ga",
                                          "\\(dq", "\\(ha", "\\(ti"};
    static const char marks[] = "-\\'`\"^~";
    for (size_t i = 0; i < size; i++) {
        const char *mark = strchr(marks, text[i]);
        if (mark)
            fputs(escapes[mark - marks], stdout);
        else
            putchar(text[i]);
    }
}

/* Text that roff is to fill. A sentence ends its line, and an empty line ends a paragraph. */
static void print_prose(const char *text)
{
    for (size_t column = 0; *text;) {
        const size_t size = strcspn(text, " \n"), gap = strspn(text + size, " \n");
        const bool paragraph = strncmp(text + size, "\n\n", 2) == 0;
        fputs(column ? " " : *text == '.' ? "\\&" : "", stdout);
        print_escaped(text, size);
        column += size + 1;
        if (column > SOURCE_WIDTH || text[size - 1] == '.' || paragraph || !text[size + gap]) {
            puts(paragraph ? "\n.PP" : "");
            column = 0;
        }
        text += size + gap;
    }
}

static void print_examples(const char *text)
{
    puts(".PP\n.EX");
    print_escaped(text, strlen(text));
    puts(".EE");
}

static void print_name(const struct option_text *option)
{
    printf("\\fB\\-\\-");
    print_escaped(option->name, strlen(option->name));
    printf("\\fR");
}

static void print_option(const struct takes *takes)
{
    const struct option_text *option = &option_texts[takes->option];
    puts(".TP");
    if (option->letter)
        printf("\\fB\\-%c\\fR, ", option->letter);
    print_name(option);
    if (option->value)
        printf(" \\fI%s\\fR", option->value);
    putchar('\n');
    print_prose(help_of_option(takes));
}

static bool is_shared(const struct takes *takes)
{
    for (const struct takes *other = shared; other->option; other++)
        if (other->option == takes->option)
            return !takes->help;
    return false;
}

static void print_command(const struct command *command)
{
    printf(".SS passdoku %s \\fR[OPTIONS]%s\n", command->name, help_of_operands(command));
    print_prose(command->description);
    for (const struct takes *takes = command->options; takes->option; takes++)
        if (!takes->refusal && !is_shared(takes))
            print_option(takes);

    const char *joint = ".PP\nShared options:\n";
    for (const struct takes *takes = command->options; takes->option; takes++)
        if (!takes->refusal && is_shared(takes)) {
            fputs(joint, stdout);
            print_name(&option_texts[takes->option]);
            joint = ",\n";
        }
    puts(".");
    print_examples(command->examples);
}

void print_man(void)
{
    puts(".SH COMMANDS\n.PD 0");
    for (const struct command *const *command = commands; *command; command++) {
        printf(".TP 17n\n.B %s\n", (*command)->name);
        print_prose((*command)->summary);
    }
    puts(".PD");
    for (const struct command *const *command = commands; *command; command++)
        print_command(*command);
    puts(".SH SHARED OPTIONS\nEach command above names those of these options that it takes.");
    for (const struct takes *takes = shared; takes->option; takes++)
        print_option(takes);
}
