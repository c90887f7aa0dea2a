#include "book/selection/selection.h"

#include <stdlib.h>

#include "base/context.h"
#include "book/selection/fingerprint.h"

enum { MISSING_PER_FOUND = 4, REPEATS_IN_A_ROW = 200 };

/* The stage that lies 1/2, 1/4, 3/4, 1/8, 5/8, 3/8... of the way, for i = 1, 2, 3... */
static size_t stage_between(uint64_t i, size_t last)
{
    uint64_t numerator = 0, denominator = 1;
    for (; i; i /= 2, denominator *= 2)
        numerator = 2 * numerator + i % 2;
    return (size_t)(last * numerator / denominator);
}

/*
 * The tiers take turns, so that they get equal shares. Each gives its first and last stage, and
 * then ever finer steps between them, so that few puzzles still span the range of clues.
 */
static bool order_stages(struct turn *turns, size_t tiers, size_t each)
{
    bool *listed = calloc(each, sizeof *listed);
    if (!listed)
        return false;
    for (size_t i = 0, count = 0; count < tiers * each; i++) {
        const size_t stage = i < 2 ? i * (each - 1) : stage_between(i - 1, each - 1);
        for (size_t tier = 0; tier < tiers && !listed[stage]; tier++)
            turns[count++].stage = (int)(tier * each + stage);
        listed[stage] = true;
    }
    free(listed);
    return true;
}

static struct counter *counter_for(struct counter *counters, const passdoku_recipe *recipe)
{
    const passdoku_recipe_options options = passdoku_recipe_get_options(recipe);
    struct counter *counter = counters;
    while (counter->stages && (counter->recipe.difficulty != options.difficulty ||
                               counter->recipe.clues != options.clues))
        counter++;
    counter->recipe = options;
    return counter;
}

bool selection_start(struct selection *selection, const passdoku_series *series, uint64_t first)
{
    const size_t stages = (size_t)passdoku_series_stages(series);
    const size_t tiers = (size_t)passdoku_series_tiers(series);
    struct turn *turns = calloc(stages, sizeof *turns);
    struct counter *counters = calloc(stages, sizeof *counters);
    *selection = (struct selection){turns, counters, stages, .first = first};
    if (!turns || !counters || !order_stages(turns, tiers, stages / tiers))
        return false;
    for (struct turn *turn = turns; turn < turns + stages; turn++) {
        turn->counter = counter_for(counters, passdoku_series_recipe(series, turn->stage));
        turn->earlier = turn->counter->stages++;
    }
    for (size_t i = 1; i < stages; i++)
        counters[i].stages_before = counters[i - 1].stages_before + counters[i - 1].stages;
    return true;
}

void selection_free(struct selection *selection)
{
    free(selection->turns);
    free(selection->counters);
}

const struct turn *selection_turn(const struct selection *selection, size_t ahead)
{
    return &selection->turns[(selection->kept + ahead) % selection->stages];
}

struct pick selection_peek(const struct selection *selection, size_t ahead)
{
    const struct turn *turn = selection_turn(selection, ahead);
    const uint64_t cycles = (selection->kept + ahead) / selection->stages;
    const uint64_t used = cycles * turn->counter->stages + turn->earlier + turn->counter->skipped;
    return (struct pick){.number = selection->first + used, .stage = turn->stage};
}

passdoku_status pick_make(passdoku_context *context, struct pick *pick, passdoku_puzzle **puzzle,
                          const uint8_t key[PASSDOKU_KEY_SIZE], const passdoku_series *series)
{
    const passdoku_status status = passdoku_recipe_generate(
        context, puzzle, NULL, key, passdoku_series_recipe(series, pick->stage), pick->number);
    pick->found = !status;
    if (status)
        return status;
    pick->fingerprint = puzzle_fingerprint(*puzzle);
    if (measure_hardness(&pick->hardness, *puzzle))
        return PASSDOKU_OK;
    passdoku_puzzle_free(*puzzle);
    *puzzle = NULL;
    return FAIL_NO_MEMORY(context);
}

/*
 * A recipe takes long to give up, so few may. Repeats are quick, and a chapter may start among the
 * numbers of another and so repeat all of that.
 */
enum pick_fate selection_judge(struct selection *selection, const struct pick *pick,
                               const struct fingerprint_set *book)
{
    struct counter *counter = selection_turn(selection, 0)->counter;
    counter->found += pick->found;
    if (pick->found && fingerprint_set_find(book, pick->fingerprint) == NO_CHAPTER) {
        selection->kept++;
        selection->repeats = 0;
        return PICK_KEPT;
    }
    counter->skipped++;
    if (pick->found)
        return ++selection->repeats < REPEATS_IN_A_ROW + book->count ? PICK_SKIPPED
                                                                     : TOO_MANY_REPEATS;
    return ++counter->missing < MISSING_PER_FOUND * (counter->found + 1) ? PICK_SKIPPED
                                                                         : TOO_MANY_MISSING;
}

int compare_ranks(struct rank a, struct rank b)
{
    if (a.stage != b.stage)
        return a.stage < b.stage ? -1 : 1;
    if (a.score != b.score)
        return a.score < b.score ? -1 : 1;
    return (a.number > b.number) - (a.number < b.number);
}
