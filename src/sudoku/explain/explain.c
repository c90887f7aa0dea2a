#include "sudoku/explain/explain.h"

#include "sudoku/explain/relabelled_copy.h"

static void keep_easiest(struct hunt *hunt, const struct deduction *step)
{
    *(struct deduction *)hunt->user = *step;
    hunt->ceiling = effort(step->rating, step->link_count);
}

static bool find_easiest(struct deduction *step, struct hunt *hunt, passdoku_tier bottom,
                         passdoku_tier top)
{
    hunt->take = keep_easiest;
    hunt->user = step;
    hunt->ceiling = NO_CEILING;
    for (enum technique next = 0; next < TECHNIQUES && methods[next].tier <= top; next++) {
        if (methods[next].tier >= bottom)
            hunt_for(hunt, next);
        if (hunt->ceiling != NO_CEILING)
            top = methods[next].tier;
    }
    return hunt->ceiling != NO_CEILING && !hunt->query.status;
}

/* The twin is made when it is first needed, which for most puzzles is never. */
static bool find_next(struct deduction *step, struct hunt *hunt, struct twin **twin)
{
    if (!hunt->sheet->unique || hunt->sheet->layout->variant)
        return find_easiest(step, hunt, PASSDOKU_TIER_EASY, PASSDOKU_TIER_EXTREME);
    if (find_easiest(step, hunt, PASSDOKU_TIER_EASY, PASSDOKU_TIER_HARD))
        return true;
    if (!hunt->query.status && !*twin && !(*twin = twin_new(hunt)))
        hunt->query.status = PASSDOKU_NO_MEMORY;
    if (hunt->query.status)
        return false;

    struct hunt *posed = twin_hunt(*twin, hunt->sheet);
    const bool found = find_easiest(step, posed, PASSDOKU_TIER_EXPERT, PASSDOKU_TIER_EXTREME);
    hunt->query.status = posed->query.status;
    if (found)
        twin_translate(step, *twin, hunt->sheet);
    return found;
}

static void count_step(struct grade *grade, const struct deduction *step)
{
    grade->steps++;
    grade->tier = MAX(grade->tier, methods[step->technique].tier);
    if (step->rating > grade->rating) {
        grade->rating = step->rating;
        grade->hardest = step->technique;
    }
}

passdoku_status explain(struct grade *grade, const struct query *query, bool unique,
                        struct listener listener)
{
    *grade = (struct grade){.tier = PASSDOKU_TIER_EASY};
    struct hunt *hunt = hunt_new(query, unique);
    if (!hunt)
        return PASSDOKU_NO_MEMORY;

    struct deduction step = {0};
    struct twin *twin = NULL;
    bool heeded = true;
    while (heeded && hunt->sheet->empty && find_next(&step, hunt, &twin)) {
        heeded = !listener.hear || listener.hear(listener.user, hunt->sheet, &step);
        count_step(grade, &step);
        deduction_apply(hunt->sheet, &step);
    }
    const passdoku_status status = hunt->query.status;
    grade->left = hunt->sheet->empty;
    if (grade->left && heeded && !status) {
        grade->tier = PASSDOKU_TIER_EXTREME;
        grade->rating = MAX(grade->rating, RATING_BEYOND);
    }
    twin_free(twin);
    hunt_free(hunt);
    return status;
}

void advise_by_tiers(struct query *query, uint64_t *candidates)
{
    const passdoku_layout *layout = query->puzzle.layout;
    uint8_t cells[MAX_CELLS];
    for (int cell = 0; cell < layout->cells; cell++)
        cells[cell] =
            count_bits(candidates[cell]) == 1 ? (uint8_t)(lowest(candidates[cell]) + 1) : 0;
    struct query asked = *query;
    asked.puzzle = (passdoku_puzzle){layout, cells, .marks = candidates};
    struct hunt *hunt = hunt_new(&asked, false);
    if (!hunt) {
        query->status = PASSDOKU_NO_MEMORY;
        return;
    }
    struct deduction step = {0};
    while (hunt->sheet->empty &&
           find_easiest(&step, hunt, PASSDOKU_TIER_EASY, PASSDOKU_TIER_EXPERT)) {
        deduction_apply(hunt->sheet, &step);
        if (step.places)
            candidates[step.placement.cell] = bit(step.placement.symbol);
        for (int i = 0; i < step.strike_count; i++)
            candidates[step.strikes[i].cell] &= ~step.strikes[i].symbols;
    }
    query->status = hunt->query.status;
    hunt_free(hunt);
}
