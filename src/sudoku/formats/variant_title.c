#include "sudoku/formats/variant_title.h"

#include <string.h>

#include "base/bits.h"
#include "sudoku/grid/named_constraints.h"
#include "sudoku/grid/variant.h"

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

char *variant_title(char title[VARIANT_TITLE_SIZE], unsigned variant, unsigned named)
{
    char *end = stpcpy(title, "");
    for (uint64_t rest = named ? variant : 0; rest;)
        end = stpcpy(stpcpy(end, *title ? " " : ""), variant_names[take_lowest(&rest)]);
    for (size_t i = 0; i < COUNT(words); i++)
        if (named & words[i].named)
            end = stpcpy(stpcpy(end, *title ? " " : ""), words[i].word);
    if (*title >= 'a')
        *title = (char)(*title - 'a' + 'A');
    return title;
}
