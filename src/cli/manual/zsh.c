/* The arms of a case statement, one for each command, with its specs for _arguments. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/manual/manual.h"
#include "cli/manual/offer.h"
#include "cli/manual/text.h"
#include "cli/options/help.h"

static escapes in_quotes = {['\''] = "'\\''"};
static escapes in_spec = {['\''] = "'\\''", ['\\'] = "\\\\", [']'] = "\\]", [':'] = "\\:"};

/* Formats for the words of an offer. */
static const char *const actions[] = {[OFFER_NOTHING] = " ",
                                      [OFFER_FILES] = "_files",
                                      [OFFER_FOLDERS] = "_files -/",
                                      [OFFER_WORD] = "(%s)",
                                      [OFFER_WORDS] = "_sequence compadd - %s"};

/* The star lets an option come again, as the parser does. */
static void print_option(const struct command *command, const struct takes *takes)
{
    const struct option_text *option = &option_texts[takes->option];
    const char *equals = option->value ? "=" : "";
    if (option->letter)
        printf("            '*'{-%c,--%s%s}'[", option->letter, option->name, equals);
    else
        printf("            '*--%s%s[", option->name, equals);
    print_unwrapped(help_of_option(takes), in_spec);
    putchar(']');
    if (option->value) {
        const struct offer offer = offer_for_value(command, takes);
        printf(":%s:", option->value);
        printf(actions[offer.kind], offer.words);
    }
    puts("'");
}

void print_zsh(void)
{
    for (const struct command *const *command = commands; *command; command++) {
        const enum offer_kind operand = offer_for_operand(*command);
        printf("    '%s')\n        specs=(\n", (*command)->name);
        for (const struct takes *takes = (*command)->options; takes->option; takes++)
            if (!takes->refusal)
                print_option(*command, takes);
        if (operand != OFFER_NOTHING)
            printf("            '*: :%s'\n", actions[operand]);
        puts("        )\n        ;;");
    }
    puts("    *)\n        names=(");
    for (const struct command *const *command = commands; *command; command++) {
        printf("            '%s:", (*command)->name);
        print_unwrapped((*command)->summary, in_quotes);
        puts("'");
    }
    puts("        )\n        ;;");
}
