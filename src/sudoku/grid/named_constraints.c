#include "sudoku/grid/named_constraints.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "base/scan.h"
#include "passdoku/read.h"
#include "sudoku/grid/puzzle.h"
#include "sudoku/grid/variant.h"

enum { ALL_NAMES = VARIANTS + NAMED_VARIANTS };

/* In the order of the flags. */
static const struct {
    const char *name;
    unsigned kinds;      /* any of which will do */
    const char *lacking; /* what a puzzle without them lacks, or NULL if it can be added */
} variants[NAMED_VARIANTS] = {
    {"killer", KIND(CAGE), "cages"},
    {"thermo", KIND(THERMO), "thermometers"},
    {"arrow", KIND(ARROW), "arrows"},
    {"whisper", KIND(WHISPER), "whisper lines"},
    {"renban", KIND(RENBAN), "renban lines"},
    {"sandwich", KIND(SANDWICH), "sandwich sums"},
    {"kropki", KIND(WHITE) | KIND(BLACK) | KIND(ALL_DOTS), "dots"},
    {"xv", KIND(X) | KIND(V) | KIND(ALL_XV), "X and V marks"},
    {"greater", KIND(LESS), "less-than signs"},
    {"parity", KIND(ODD) | KIND(EVEN), "odd and even marks"},
    {"antiknight", KIND(ANTIKNIGHT), NULL},
    {"antiking", KIND(ANTIKING), NULL},
    {"nonconsecutive", KIND(NONCONSECUTIVE), NULL},
};

const char *passdoku_parser_variant_name(int index)
{
    if (index < VARIANTS)
        return passdoku_variant_name(index);
    return index < ALL_NAMES ? variants[index - VARIANTS].name : NULL;
}

uint64_t named_kinds(unsigned named)
{
    uint64_t kinds = 0;
    for (uint64_t rest = named; rest;)
        kinds |= variants[take_lowest(&rest)].kinds;
    return kinds;
}

/* No name starts with another. People write "anti-knight" too. */
static bool scan_name(const char **text, const char *name)
{
    const char *rest = *text;
    for (; *name && *rest == *name; name++)
        rest += 1 + (name[1] && rest[1] == '-');
    *text = *name ? *text : rest;
    return !*name;
}

bool scan_variants(const char **text, unsigned *variant, unsigned *named)
{
    const char *rest = *text;
    unsigned all = 0;
    do {
        int i = 0;
        while (i < ALL_NAMES && !scan_name(&rest, passdoku_parser_variant_name(i)))
            i++;
        if (i == ALL_NAMES)
            return false;
        all |= 1U << i;
    } while (scan_literal(&rest, ","));
    *variant = all & (unsigned)first_bits(VARIANTS);
    *named = all >> VARIANTS;
    *text = rest;
    return true;
}

bool split_variants(const char *names, unsigned *variant, unsigned *named)
{
    const bool whole = scan_variants(&names, variant, named) && !*names;
    if (!whole)
        *variant = *named = 0;
    return whole;
}

passdoku_status parse_variants(passdoku_context *context, unsigned *variant, unsigned *named,
                               const char *names)
{
    *variant = *named = 0;
    if (names && *names && !split_variants(names, variant, named))
        return BAD(context, "there is no such variant as \"%.64s\"", names);
    return PASSDOKU_OK;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

char *join_variants(char names[ALL_NAMES_SIZE], unsigned variant, unsigned named)
{
    const char *sorted[ALL_NAMES];
    size_t count = 0;
    for (uint64_t rest = variant | named << VARIANTS; rest;)
        sorted[count++] = passdoku_parser_variant_name(take_lowest(&rest));
    qsort(sorted, count, sizeof *sorted, compare_names);
    char *end = stpcpy(names, "");
    for (size_t i = 0; i < count; i++)
        end = stpcpy(stpcpy(end, i ? "," : ""), sorted[i]);
    return names;
}

passdoku_status passdoku_puzzle_variant(passdoku_context *context, const char **variant,
                                        const passdoku_puzzle *puzzle)
{
    *variant = NULL;
    if (puzzle->layout->variant == VARIANT_OWN)
        return PASSDOKU_OK;
    const uint64_t kinds = constraints_kinds(puzzle->constraints);
    unsigned named = 0;
    for (int i = 0; i < NAMED_VARIANTS; i++)
        named |= kinds & variants[i].kinds ? 1U << i : 0;
    char names[ALL_NAMES_SIZE];
    buffer_add_text(context_text(context), join_variants(names, puzzle->layout->variant, named));
    return context_lend(context, variant);
}

passdoku_status add_named(passdoku_context *context, struct buffer *constraints, unsigned named)
{
    const uint64_t present = constraints_kinds(buffer_span(constraints));
    for (uint64_t rest = named; rest;) {
        const int i = take_lowest(&rest);
        if (present & variants[i].kinds)
            continue;
        if (variants[i].lacking)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "its variant is \"%s\", but its %s are missing", variants[i].name,
                        variants[i].lacking);
        const passdoku_constraint_kind kind = (passdoku_constraint_kind)lowest(variants[i].kinds);
        constraints_add(constraints, (passdoku_constraint){.kind = kind});
    }
    return PASSDOKU_OK;
}
