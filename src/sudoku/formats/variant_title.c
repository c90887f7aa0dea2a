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
    for (uint64_t rest = variant & ~(unsigned)VARIANT_OWN; rest;)
        end = stpcpy(stpcpy(end, *title ? " " : ""), variant_names[take_lowest(&rest)]);
    for (size_t i = 0; i < COUNT(words); i++)
        if (named & words[i].named)
            end = stpcpy(stpcpy(end, *title ? " " : ""), words[i].word);
    if (*title >= 'a')
        *title = (char)(*title - 'a' + 'A');
    return title;
}

char *variant_title_of(char title[VARIANT_TITLE_SIZE], const passdoku_puzzle *puzzle)
{
    const uint64_t kinds = constraints_kinds(puzzle->constraints);
    unsigned named = 0;
    for (size_t i = 0; i < COUNT(words); i++)
        if (kinds & named_kinds(words[i].named))
            named |= words[i].named;
    return variant_title(title, puzzle->layout->variant, named);
}
