/* The arms of a case statement, one for each command. passdoku.bash reads their tables. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/manual/manual.h"
#include "cli/manual/offer.h"

static const char *const kinds[] = {[OFFER_NOTHING] = "nothing",
                                    [OFFER_FILES] = "files",
                                    [OFFER_FOLDERS] = "folders",
                                    [OFFER_WORD] = "word ",
                                    [OFFER_WORDS] = "words "};

static void print_option(const struct command *command, const struct takes *takes)
{
    const struct option_text *option = &option_texts[takes->option];
    const struct offer offer = offer_for_value(command, takes);
    const char *kind = option->value ? kinds[offer.kind] : "";
    if (option->letter)
        printf("            [-%c]='%s%s'\n", option->letter, kind, offer.words);
    printf("            [--%s]='%s%s'\n", option->name, kind, offer.words);
}

void print_bash(void)
{
    for (const struct command *const *command = commands; *command; command++) {
        printf("    '%s')\n", (*command)->name);
        printf("        operand=%s\n", kinds[offer_for_operand(*command)]);
        puts("        options=(");
        for (const struct takes *takes = (*command)->options; takes->option; takes++)
            if (!takes->refusal)
                print_option(*command, takes);
        puts("        )\n        ;;");
    }
    puts("    *)\n        names=(");
    for (const struct command *const *command = commands; *command; command++)
        printf("            '%s'\n", (*command)->name);
    puts("        )\n        ;;");
}
