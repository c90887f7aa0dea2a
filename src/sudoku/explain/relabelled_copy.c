#include "sudoku/explain/relabelled_copy.h"

#include <stdlib.h>

#include "sudoku/explain/canonical_labelling.h"
#include "sudoku/explain/techniques/finders.h"
#include "sudoku/grid/variant_layout.h"

struct twin {
    struct pose pose;
    uint16_t regions[3 * MAX_SYMBOLS]; /* the original's, for each of the pose */
    passdoku_layout *layout;
    struct hunt *hunt;
};

/* Just one region holds both the first and the last cell of a row, column or box. */
static uint16_t original_region(const struct twin *twin, const passdoku_layout *original,
                                int region)
{
    const struct list cells = twin->layout->cells_in[region];
    const uint16_t *found = original->regions_of[twin->pose.cells[cells.items[0]]].items;
    while (!layout_holds(original, *found, twin->pose.cells[cells.items[cells.count - 1]]))
        found++;
    return *found;
}

struct twin *twin_new(const struct hunt *original)
{
    static const uint8_t no_clues[MAX_CELLS];
    struct twin *twin = calloc(1, sizeof *twin);
    if (!twin)
        return NULL;
    pose_find(&twin->pose, &original->query.puzzle);
    twin->layout = layout_new(twin->pose.box);
    struct query query = original->query;
    query.puzzle = (passdoku_puzzle){twin->layout, .clues = no_clues};
    twin->hunt = twin->layout ? hunt_new(&query, original->sheet->unique) : NULL;
    if (!twin->hunt) {
        twin_free(twin);
        return NULL;
    }
    for (int region = 0; region < twin->layout->regions; region++)
        twin->regions[region] = original_region(twin, original->sheet->layout, region);
    return twin;
}

void twin_free(struct twin *twin)
{
    if (!twin)
        return;
    if (twin->hunt)
        hunt_free(twin->hunt);
    passdoku_layout_free(twin->layout);
    free(twin);
}

/* Those of the twin's symbols that stand for none in the original set. */
static uint64_t missing(const struct twin *twin, uint64_t symbols, uint64_t original)
{
    uint64_t gone = 0;
    while (symbols) {
        const int symbol = take_lowest(&symbols);
        gone |= original & bit(twin->pose.symbols[symbol]) ? 0 : bit(symbol);
    }
    return gone;
}

struct hunt *twin_hunt(struct twin *twin, const struct sheet *original)
{
    struct sheet *sheet = twin->hunt->sheet;
    for (int cell = 0; cell < twin->layout->cells; cell++) {
        const uint64_t left = original->candidates[twin->pose.cells[cell]];
        sheet_strike(sheet, cell, missing(twin, sheet->candidates[cell], left));
    }
    for (int region = 0; region < twin->layout->regions; region++) {
        uint64_t *due = &sheet->regions[region].due;
        *due &= ~missing(twin, *due, original->regions[twin->regions[region]].due);
    }
    sheet->empty = original->empty;
    return twin->hunt;
}

/* ---- Back to the original ---- */

static uint64_t translate_symbols(const struct pose *pose, uint64_t symbols)
{
    uint64_t original = 0;
    while (symbols)
        original |= bit(pose->symbols[take_lowest(&symbols)]);
    return original;
}

static struct candidate translate_candidate(const struct pose *pose, struct candidate candidate)
{
    return (struct candidate){pose->cells[candidate.cell], pose->symbols[candidate.symbol]};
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
static bool has_ordered_cells(const struct deduction *step)
{
    const struct method *method = &methods[step->technique];
    return step->link_count || method->find == find_turbot_fish || method->find == find_rectangles;
}

void twin_translate(struct deduction *step, const struct twin *twin, const struct sheet *original)
{
    const struct pose *pose = &twin->pose;
    const struct deduction found = *step;
    translate_group(&step->cells, pose->cells, !has_ordered_cells(step));
    translate_group(&step->others, pose->cells, true);
    translate_group(&step->regions, twin->regions, true);
    translate_group(&step->covers, twin->regions, true);
    step->symbols = translate_symbols(pose, found.symbols);
    step->hinge = translate_symbols(pose, found.hinge);
    for (struct link *link = step->links; link < step->links + step->link_count; link++) {
        link->candidate = translate_candidate(pose, link->candidate);
        link->region = link->region == NO_REGION ? NO_REGION : twin->regions[link->region];
    }
    if (step->places)
        step->placement = translate_candidate(pose, found.placement);
    step->strike_count = 0;
    for (int i = 0; i < found.strike_count; i++)
        strike_cell(step, original, pose->cells[found.strikes[i].cell],
                    translate_symbols(pose, found.strikes[i].symbols));
}
