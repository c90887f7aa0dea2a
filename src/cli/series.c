#include "cli/series.h"

#include <inttypes.h>

#include "base/scan.h"

struct box call_box(const struct call *call, struct box fallback)
{
    call_excludes(call, OPT_SIZE, (enum option[]){OPT_BOX, OPT_END});
    const char *size_text = call->values[OPT_SIZE], *box_text = call->values[OPT_BOX];
    struct box box = fallback;
    uint64_t size;
    if (size_text) {
        if (!scan_number(&size_text, &size) || *size_text)
            die(EXIT_TROUBLE, "--size needs a number of symbols, such as 9 or 49, not \"%s\"",
                call->values[OPT_SIZE]);
        must(call->context, box_of_size(call->context, &box, size), NULL);
    }
    if (box_text) {
        if (!scan_box(&box_text, &box) || *box_text)
            die(EXIT_TROUBLE, "--box needs rows and columns, such as 3x4, not \"%s\"",
                call->values[OPT_BOX]);
        must(call->context, box_check(call->context, box), NULL);
    }
    return box;
}

struct symbols call_symbols(const struct call *call, struct symbol_list *list)
{
    if (!given(call, OPT_SYMBOLS))
        return (struct symbols){0};
    struct box box;
    must(call->context, symbols_parse(call->context, list, call->values[OPT_SYMBOLS]), "--symbols");
    must(call->context, box_of_size(call->context, &box, (uint64_t)list->count), "--symbols");
    return symbols_of(list);
}

void must_have_symbols_for(struct symbols symbols, struct box box)
{
    if (symbols.count && symbols.count != box_symbols(box))
        die(EXIT_TROUBLE, "--symbols lists %d, but size %d needs %d", symbols.count,
            box_symbols(box), box_symbols(box));
}

static struct recipe recipe_of_options(const struct call *call, struct box fallback)
{
    const struct recipe recipe = {
        .kind = RECIPE_SUDOKU,
        .box = call_box(call, fallback),
        .number = call_number(call, OPT_NUMBER, 1, UINT64_MAX),
        .base = (enum base)call_choice(call, OPT_BASE, base_names, BASE_MIXED),
        .clues = (int)call_number(call, OPT_CLUES, 0, MAX_CELLS),
        .difficulty =
            (enum tier)(TIER_EASY + call_choice(call, OPT_DIFFICULTY, tier_names + TIER_EASY, -1)),
        .minimal = given(call, OPT_MINIMAL),
        .symmetry = (enum symmetry)call_choice(call, OPT_SYMMETRY, symmetry_names, SYMMETRY_NONE),
    };
    must(call->context, recipe_check(call->context, &recipe), NULL);
    return recipe;
}

struct series call_series(const struct call *call, struct box fallback, uint64_t most)
{
    call_excludes(call, OPT_RECIPE,
                  (enum option[]){OPT_SIZE, OPT_BOX, OPT_NUMBER, OPT_BASE, OPT_DIFFICULTY,
                                  OPT_SYMMETRY, OPT_CLUES, OPT_MINIMAL, OPT_END});
    struct series series = {recipe_of_options(call, fallback),
                            call_number(call, OPT_COUNT, 1, most)};
    if (given(call, OPT_RECIPE))
        must(call->context, recipe_parse(call->context, &series.first, call->values[OPT_RECIPE]),
             NULL);
    if (series.count - 1 > UINT64_MAX - series.first.number)
        die(EXIT_TROUBLE, "--count goes past the last number, %" PRIu64, UINT64_MAX);
    return series;
}
