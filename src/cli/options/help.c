#include "cli/options/help.h"

#include <stdio.h>
#include <string.h>

#include "cli/commands.h"

void help_overview(struct buffer *text, const char *prefix)
{
    static const char *const examples[] = {
        "generate --size 49",     "book --example",        "solve week.csv",
        "same old.txt new.txt",   "tour --closed",         "count grids --up-to all",
        "count tours --board 6",  "vectors show --random", "lab distinguish",
        "lab all -o report.html", "encrypt --help",        "--version"};
    buffer_printf(text, "Usage: passdoku COMMAND [OPTIONS]\n"
                        "\n"
                        "Makes sudokus from a passphrase, the same ones anywhere and for ever.\n"
                        "Their masks drive a toy cipher, which is EXPERIMENTAL and not for real\n"
                        "secrets. It also solves, checks, explains and compares sudokus up to\n"
                        "64x64, counts grids, and finds and counts knight's tours.\n"
                        "\n"
                        "Commands:\n");
    for (const struct command *const *command = commands; *command; command++)
        if (strncmp((*command)->name, prefix, strlen(prefix)) == 0)
            buffer_printf(text, "  %-17s%s\n", (*command)->name, (*command)->summary);
    buffer_printf(text, "\nExamples:\n");
    for (size_t i = 0; i < COUNT(examples); i++)
        if (strncmp(examples[i], prefix, strlen(prefix)) == 0)
            buffer_printf(text, "  passdoku %s\n", examples[i]);
    buffer_printf(
        text, "\n"
              "Exit status: 0 done; 1 wrong passphrase, damaged file, failed check, no tour or\n"
              "different puzzles; 2 wrong call, unreadable input or failed write; 3 undecided\n"
              "within the time, the attempts or the techniques.\n");
}

const char *help_of_option(const struct takes *takes)
{
    return takes->help ? takes->help : option_texts[takes->option].help;
}

static void add_option(struct buffer *text, const struct takes *takes)
{
    const struct option_text *option = &option_texts[takes->option];
    char letter[8] = "", usage[40];
    if (option->letter)
        snprintf(letter, sizeof letter, "-%c, ", option->letter);
    snprintf(usage, sizeof usage, "%s--%s %s", letter, option->name,
             option->value ? option->value : "");
    const char *line = help_of_option(takes);
    do {
        const int size = (int)strcspn(line, "\n");
        buffer_printf(text, "  %-24s%.*s\n", usage, size, line);
        usage[0] = '\0';
        line += size;
    } while (*line++);
}

const char *help_of_operands(const struct command *command)
{
    static const char *const operands[] = {[NO_OPERAND] = "",
                                           [FILE_OPERAND] = " [FILE]",
                                           [OPTIONAL_OPERAND] = " [FILE]",
                                           [FILE_OPERANDS] = " [FILE...]",
                                           [PUZZLE_PAIR] = " A B",
                                           [FOLDER_OPERAND] = " DIR"};
    return operands[command->operand];
}

void help_command(struct buffer *text, const struct command *command)
{
    buffer_printf(text, "Usage: passdoku %s [OPTIONS]%s\n\n%s\nOptions:\n", command->name,
                  help_of_operands(command), command->description);
    for (const struct takes *takes = command->options; takes->option; takes++)
        if (!takes->refusal)
            add_option(text, takes);
    buffer_printf(text, "\nExamples:\n%s", command->examples);
}
