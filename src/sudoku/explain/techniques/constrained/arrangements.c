#include "sudoku/explain/techniques/constrained/arrangements.h"

/* The fillings between two ends. */
struct trial {
    struct arrangements *found;
    struct cell_options between, outside;
    bool outside_too, possible;
    uint64_t middle;          /* the symbols but 1 and n */
    uint64_t within, without; /* those that a filling has, and those that one lacks */
};

static void take_filling(void *user, uint64_t filling)
{
    struct trial *trial = user;
    if (trial->outside_too && !set_fits(trial->middle & ~filling, &trial->outside))
        return;
    trial->possible = true;
    trial->within |= filling;
    trial->without |= trial->middle & ~filling;
    add_combination(&trial->found->fillings, filling);
}

/* Which of 1 and n a cell may be, if another is the other. */
static uint64_t crusts_facing(const struct cell_options *line, int place, int other)
{
    const uint64_t low = bit(0), high = bit(line->count - 1);
    return line->of[place] &
           ((line->of[other] & high ? low : 0) | (line->of[other] & low ? high : 0));
}

static void try_ends(struct trial *trial, const struct cell_options *line, int first, int last,
                     int sum, int *work)
{
    struct arrangements *found = trial->found;
    trial->between.count = trial->outside.count = 0;
    trial->within = trial->without = 0;
    trial->possible = false;
    for (int place = 0; place < line->count; place++) {
        struct cell_options *side =
            first < place && place < last ? &trial->between : &trial->outside;
        if (place != first && place != last)
            side->of[side->count++] = line->of[place] & trial->middle;
    }
    if (!visit_combinations(&trial->between, sum, work, take_filling, trial)) {
        found->complete = false;
        trial->within = trial->without = trial->middle;
    } else if (!trial->possible) {
        return;
    }
    for (int place = 0; place < line->count; place++)
        found->allowed[place] |= place == first                  ? crusts_facing(line, first, last)
                                 : place == last                 ? crusts_facing(line, last, first)
                                 : first < place && place < last ? trial->within
                                                                 : trial->without;
    found->lengths |= bit(trial->between.count);
    add_combination(&found->ends, bit(first) | bit(last));
}

void arrange_line(struct arrangements *found, const struct cell_options *line, int sum,
                  bool outside_too)
{
    *found = (struct arrangements){.complete = true};
    struct trial trial = {.found = found,
                          .outside_too = outside_too,
                          .middle = first_bits(line->count) & ~crusts_of(line->count)};
    int work = WORK_LIMIT;
    for (int first = 0; first < line->count; first++)
        for (int last = first + 1; last < line->count; last++)
            if (crusts_facing(line, first, last))
                try_ends(&trial, line, first, last, sum, &work);
}

void find_arrangements(struct arrangements *found, const passdoku_step *step)
{
    struct cell_options line = {.count = step->cells.count};
    for (int place = 0; place < line.count; place++)
        line.of[place] = options_of(step->marks, step->cells.items[place]);
    arrange_line(found, &line, step->total, step->technique == SANDWICH_OUTSIDE);
}
