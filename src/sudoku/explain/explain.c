#include "sudoku/explain/explain.h"

#include "sudoku/explain/relabelled_copy.h"
#include "sudoku/explain/step.h"
#include "sudoku/explain/words.h"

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
        grade->hardest = methods[step->technique].name;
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
    grade->cells_left = hunt->sheet->empty;
    if (grade->cells_left && heeded && !status) {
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

passdoku_status passdoku_techniques_suffice(passdoku_context *context, bool *suffice,
                                            const passdoku_puzzle *puzzle)
{
    *suffice = false;
    if (puzzle_clashes(puzzle))
        return PASSDOKU_OK;
    struct query query = query_in(context, puzzle, 1);
    uint64_t candidates[MAX_CELLS];
    puzzle_candidates(candidates, puzzle);
    advise_by_tiers(&query, candidates);
    int cell = 0;
    while (cell < puzzle->layout->cells && count_bits(candidates[cell]) == 1)
        cell++;
    *suffice = cell == puzzle->layout->cells;
    return query_outcome(context, query.status);
}

struct relay {
    passdoku_take_step *take;
    void *user;
    struct symbols symbols;
};

static bool relay_step(void *user, const struct sheet *sheet, const struct deduction *step)
{
    const struct relay *relay = user;
    return relay->take(relay->user, &(passdoku_step){step, sheet, relay->symbols});
}

/* Finds the verdict, and refuses a puzzle that has no solution, or several if it must be unique. */
static passdoku_status find_verdict(passdoku_context *context, passdoku_verdict *verdict,
                                    const passdoku_puzzle *puzzle, bool must_be_unique)
{
    passdoku_diagnosis diagnosis;
    const passdoku_status status = passdoku_diagnose(context, &diagnosis, puzzle);
    *verdict = diagnosis.verdict;
    if (*verdict == PASSDOKU_NONE)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "it has no solution, because %s",
                    diagnosis.reason);
    if (*verdict == PASSDOKU_MULTIPLE && must_be_unique)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "it has multiple solutions: %s",
                    diagnosis.reason);
    return status;
}

passdoku_status passdoku_explain(passdoku_context *context, passdoku_grade *grade,
                                 const passdoku_puzzle *puzzle, passdoku_verdict known,
                                 passdoku_take_step *take, void *user)
{
    passdoku_grade unwanted;
    grade = grade ? grade : &unwanted;
    *grade = (passdoku_grade){0};
    if (known != PASSDOKU_UNIQUE && known != PASSDOKU_MULTIPLE) {
        const passdoku_status status = find_verdict(context, &known, puzzle, false);
        if (status)
            return status;
    }
    const struct query query = query_in(context, puzzle, 1);
    struct relay relay = {take, user, puzzle_symbols(puzzle)};
    return query_outcome(context, explain(grade, &query, known == PASSDOKU_UNIQUE,
                                          (struct listener){take ? relay_step : NULL, &relay}));
}

passdoku_status passdoku_grade_puzzle(passdoku_context *context, passdoku_grade *grade,
                                      const passdoku_puzzle *puzzle)
{
    *grade = (passdoku_grade){0};
    passdoku_verdict verdict;
    const passdoku_status status = find_verdict(context, &verdict, puzzle, true);
    return status ? status : passdoku_explain(context, grade, puzzle, verdict, NULL, NULL);
}

static bool add_to_hint(void *text, const passdoku_step *step)
{
    say_step(text, step->marks, step->deduction, step->symbols);
    buffer_add_char(text, '\n');
    return !step->deduction->places;
}

passdoku_status passdoku_hint(passdoku_context *context, const char **text,
                              const passdoku_puzzle *puzzle)
{
    *text = NULL;
    passdoku_verdict verdict;
    passdoku_grade grade;
    passdoku_status status = find_verdict(context, &verdict, puzzle, false);
    if (!status)
        status =
            passdoku_explain(context, &grade, puzzle, verdict, add_to_hint, context_text(context));
    if (status)
        return status;
    if (!grade.steps)
        return FAIL(context, PASSDOKU_NOT_FOUND,
                    grade.cells_left ? "no technique applies" : "the grid is full");
    return context_lend(context, text);
}
