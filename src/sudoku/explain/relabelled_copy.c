#include "sudoku/explain/relabelled_copy.h"

#include <stdlib.h>

#include "sudoku/explain/canonical_labelling.h"
#include "sudoku/grid/variant_layout.h"

struct relabelled_copy {
    struct canonical_labelling labelling;
    uint16_t regions[3 * MAX_SYMBOLS]; /* the original's, for each of the copy's */
    passdoku_layout *layout;
    struct step_search *search;
};

/* Just one region holds both the first and the last cell of a row, column or box. */
static uint16_t original_region(const struct relabelled_copy *copy, const passdoku_layout *original,
                                int region)
{
    const struct list cells = copy->layout->cells_in[region];
    const uint16_t *found = original->regions_of[copy->labelling.cells[cells.items[0]]].items;
    while (!layout_holds(original, *found, copy->labelling.cells[cells.items[cells.count - 1]]))
        found++;
    return *found;
}

struct relabelled_copy *relabelled_copy_new(const struct step_search *original)
{
    static const uint8_t no_clues[MAX_CELLS];
    struct relabelled_copy *copy = calloc(1, sizeof *copy);
    if (!copy)
        return NULL;
    find_canonical_labelling(&copy->labelling, &original->query.puzzle);
    copy->layout = layout_new(copy->labelling.box);
    struct query query = original->query;
    query.puzzle = (passdoku_puzzle){copy->layout, .clues = no_clues};
    copy->search = copy->layout ? step_search_new(&query, original->marks->unique) : NULL;
    if (!copy->search) {
        relabelled_copy_free(copy);
        return NULL;
    }
    for (int region = 0; region < copy->layout->regions; region++)
        copy->regions[region] = original_region(copy, original->marks->layout, region);
    return copy;
}

void relabelled_copy_free(struct relabelled_copy *copy)
{
    if (!copy)
        return;
    if (copy->search)
        step_search_free(copy->search);
    passdoku_layout_free(copy->layout);
    free(copy);
}

/* Those of the copy's symbols that stand for none in the original set. */
static uint64_t missing(const struct relabelled_copy *copy, uint64_t symbols, uint64_t original)
{
    uint64_t gone = 0;
    while (symbols) {
        const int symbol = take_lowest(&symbols);
        gone |= original & bit(copy->labelling.symbols[symbol]) ? 0 : bit(symbol);
    }
    return gone;
}

struct step_search *relabelled_copy_search(struct relabelled_copy *copy,
                                           const struct pencil_marks *original)
{
    struct pencil_marks *marks = copy->search->marks;
    for (int cell = 0; cell < copy->layout->cells; cell++) {
        const uint64_t left = original->candidates[copy->labelling.cells[cell]];
        pencil_marks_strike(marks, cell, missing(copy, marks->candidates[cell], left));
    }
    for (int region = 0; region < copy->layout->regions; region++) {
        uint64_t *due = &marks->regions[region].due;
        *due &= ~missing(copy, *due, original->regions[copy->regions[region]].due);
    }
    marks->empty = original->empty;
    return copy->search;
}

/* ---- Back to the original ---- */

static uint64_t translate_symbols(const struct canonical_labelling *labelling, uint64_t symbols)
{
    uint64_t original = 0;
    while (symbols)
        original |= bit(labelling->symbols[take_lowest(&symbols)]);
    return original;
}

static struct candidate translate_candidate(const struct canonical_labelling *labelling,
                                            struct candidate candidate)
{
    return (struct candidate){labelling->cells[candidate.cell],
                              labelling->symbols[candidate.symbol]};
}

static int compare_items(const void *a, const void *b)
{
    return *(const uint16_t *)a - *(const uint16_t *)b;
}

static void translate_group(struct group *group, const uint16_t *originals, bool sorted)
{
    for (int i = 0; i < group->count; i++)
        group->items[i] = originals[group->items[i]];
    if (sorted)
        qsort(group->items, (size_t)group->count, sizeof *group->items, compare_items);
}

/* Whether its sentence or its links go by the order of its cells. */
static bool has_ordered_cells(const passdoku_step *step)
{
    const enum family family = techniques[step->technique].family;
    return step->link_count || family == FAMILY_TURBOT_FISH || family == FAMILY_RECTANGLES;
}

void relabelled_copy_translate(passdoku_step *step, const struct relabelled_copy *copy,
                               const struct pencil_marks *original)
{
    const struct canonical_labelling *labelling = &copy->labelling;
    passdoku_step found;
    step_copy(&found, step);
    translate_group(&step->cells, labelling->cells, !has_ordered_cells(step));
    translate_group(&step->others, labelling->cells, true);
    translate_group(&step->regions, copy->regions, true);
    translate_group(&step->covers, copy->regions, true);
    step->symbols = translate_symbols(labelling, found.symbols);
    step->other_symbols = translate_symbols(labelling, found.other_symbols);
    for (struct link *link = step->links; link < step->links + step->link_count; link++) {
        link->candidate = translate_candidate(labelling, link->candidate);
        link->region = link->region == NO_REGION ? NO_REGION : copy->regions[link->region];
    }
    if (step->places)
        step->placement = translate_candidate(labelling, found.placement);
    step->marks = original;
    step->strike_count = 0;
    for (int i = 0; i < found.strike_count; i++)
        strike_cell(step, labelling->cells[found.strikes[i].cell],
                    translate_symbols(labelling, found.strikes[i].symbols));
}
