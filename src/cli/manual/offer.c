#include "cli/manual/offer.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/options/choices.h"
#include "cli/options/help.h"
#include "cli/options/pages.h"

/* Every option that takes words from a list, with the parser's own list. */
static const struct choice {
    enum option option;
    enum offer_kind kind;
    const char *const *words;   /* up to NULL; or NULL for those of choices_of */
    const struct command *only; /* if no other command takes these words */
} choices[] = {
    {OPT_BASE, OFFER_WORD, NULL, NULL},
    {OPT_DESIGN, OFFER_WORDS, NULL, NULL},
    {OPT_DIFFICULTY, OFFER_WORDS, NULL, NULL},
    {OPT_MODE, OFFER_WORD, passdoku_mode_names, NULL},
    {OPT_PAPER, OFFER_WORD, paper_names, NULL},
    {OPT_PER_PAGE, OFFER_WORD, per_page_names, NULL},
    {OPT_ROTATE, OFFER_WORD, degree_names, NULL},
    {OPT_SHOW, OFFER_WORD, NULL, NULL},
    {OPT_SYMMETRY, OFFER_WORD, NULL, NULL},
    {OPT_UP_TO, OFFER_WORD, up_to_names, NULL},
    {OPT_VARIANT, OFFER_WORDS, NULL, NULL},
    {OPT_VARIANT, OFFER_WORDS, (const char *const[]){"all", NULL}, &lab_density_command},
};

static void add_word(struct offer *offer, const char *word)
{
    const size_t used = strlen(offer->words), room = sizeof offer->words - used;
    if ((size_t)snprintf(offer->words + used, room, "%s%s", used ? " " : "", word) >= room)
        die(EXIT_TROUBLE, "struct offer has no room for \"%s\"", word);
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, word)); at++)
        if ((at == text || !isalnum((unsigned char)at[-1])) &&
            !isalnum((unsigned char)at[strlen(word)]))
            return true;
    return false;
}

/* Which formats a command writes may depend on its other options. Its help names them all. */
static struct offer formats_named_in(const char *help)
{
    struct offer offer = {.kind = OFFER_WORD};
    for (int format = FORMAT_END + 1; format < FORMATS; format++)
        if (has_word(help, format_names[format]))
            add_word(&offer, format_names[format]);
    return offer;
}

struct offer offer_for_value(const struct command *command, const struct takes *takes)
{
    const char *value = option_texts[takes->option].value;
    struct offer offer = {.kind = value && has_word(value, "FILE") ? OFFER_FILES : OFFER_NOTHING};
    for (const struct choice *choice = choices; choice < choices + COUNT(choices); choice++)
        if (choice->option == takes->option && (!choice->only || choice->only == command)) {
            offer.kind = choice->kind;
            const bool layouts = choice->option == OPT_VARIANT && command == &lab_density_command;
            const struct choices named = choice->words ? (struct choices){0}
                                         : layouts     ? layout_choices()
                                                       : choices_of(choice->option);
            for (const char *const *word = choice->words ? choice->words : named.words; *word;
                 word++)
                add_word(&offer, *word);
        }
    if (takes->option == OPT_FORMAT && offer.kind == OFFER_NOTHING)
        return formats_named_in(help_of_option(takes));
    return offer;
}

enum offer_kind offer_for_operand(const struct command *command)
{
    return command->operand == NO_OPERAND       ? OFFER_NOTHING
           : command->operand == FOLDER_OPERAND ? OFFER_FOLDERS
                                                : OFFER_FILES;
}
