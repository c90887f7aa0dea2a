/* A line for each command, operand and option, with the functions of passdoku.fish. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/manual/manual.h"
#include "cli/manual/offer.h"
#include "cli/manual/text.h"
#include "cli/options/help.h"

static escapes in_quotes = {['\''] = "\\'", ['\\'] = "\\\\"};

/* Formats for the words of an offer. */
static const char *const arguments[] = {[OFFER_NOTHING] = "-f",
                                        [OFFER_FILES] = "-F",
                                        [OFFER_FOLDERS] = "-fa '(__fish_complete_directories)'",
                                        [OFFER_WORD] = "-fa '(__passdoku_one %s)'",
                                        [OFFER_WORDS] = "-fa '(__passdoku_several %s)'"};

static void end_with_description(const char *text)
{
    putchar('\'');
    print_unwrapped(text, in_quotes);
    puts("'");
}

static void start_completion(const struct command *command)
{
    printf("complete -c passdoku -n '__passdoku_runs %s' ", command->name);
}

static void print_option(const struct command *command, const struct takes *takes)
{
    const struct option_text *option = &option_texts[takes->option];
    start_completion(command);
    if (option->letter)
        printf("-s %c ", option->letter);
    printf("-l %s", option->name);
    if (option->value) {
        const struct offer offer = offer_for_value(command, takes);
        printf(" -r ");
        printf(arguments[offer.kind], offer.words);
    }
    printf(" -d ");
    end_with_description(help_of_option(takes));
}

void print_fish(void)
{
    for (const struct command *const *command = commands; *command; command++) {
        printf("\n__passdoku_add '%s' ", (*command)->name);
        end_with_description((*command)->summary);
        start_completion(*command);
        puts(arguments[offer_for_operand(*command)]);
        for (const struct takes *takes = (*command)->options; takes->option; takes++)
            if (!takes->refusal)
                print_option(*command, takes);
    }
}
