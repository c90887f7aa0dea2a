#include "sudoku/formats/default_title.h"

#include <string.h>

#include "base/bits.h"
#include "sudoku/formats/declaration.h"
#include "sudoku/grid/named_constraints.h"

/* In the order in which people say them. */
static const struct {
    unsigned named;
    const char *word;
} words[NAMED_VARIANTS] = {
    {NAMED_ANTIKNIGHT, "anti-knight"},
    {NAMED_ANTIKING, "anti-king"},
    {NAMED_NONCONSECUTIVE, "non-consecutive"},
    {NAMED_PARITY, "odd-even"},
    {NAMED_GREATER, "greater-than"},
    {NAMED_XV, "XV"},
    {NAMED_KROPKI, "Kropki"},
    {NAMED_WHISPER, "whisper"},
    {NAMED_RENBAN, "renban"},
    {NAMED_THERMO, "thermo"},
    {NAMED_ARROW, "arrow"},
    {NAMED_SANDWICH, "sandwich"},
    {NAMED_KILLER, "killer"},
};

const char *default_title(char title[DEFAULT_TITLE_SIZE], const char *recipe)
{
    const struct declaration declared = declaration_of_recipe(recipe);
    if (!declared.named)
        return NULL;
    char *end = title;
    for (uint64_t rest = declared.variant; rest;)
        end = stpcpy(stpcpy(end, variant_names[take_lowest(&rest)]), " ");
    for (size_t i = 0; i < COUNT(words); i++)
        if (declared.named & words[i].named)
            end = stpcpy(stpcpy(end, words[i].word), " ");
    stpcpy(end, "sudoku");
    if (*title >= 'a')
        *title = (char)(*title - 'a' + 'A');
    return title;
}
