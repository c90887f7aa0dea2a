#include "sudoku/generate/generator.h"

#include <stdlib.h>

#include "sudoku/generate/attempt.h"
#include "sudoku/generate/base_grid.h"
#include "sudoku/generate/constrained/attempt.h"
#include "sudoku/generate/variant_grid.h"

/* The centre alone can make the count odd. First in the order, it goes first and returns last. */
static void centre_first(uint16_t *order, int cells)
{
    int at = 0;
    while (order[at] != cells / 2)
        at++;
    order[at] = order[0];
    order[0] = (uint16_t)(cells / 2);
}

/* The standard base is that of the first recipe of its kind under a key of zeros. */
static passdoku_status draw_variant(struct generator *generator, struct stream *stream)
{
    struct stream standard;
    if (generator->recipe.base == BASE_STANDARD) {
        struct recipe first = generator->recipe;
        first.number = 1;
        first.base = BASE_MIXED;
        first.clues = 0;
        first.difficulty = PASSDOKU_TIER_NONE;
        first.minimal = false;
        first.symmetry = PASSDOKU_SYMMETRY_NONE;
        recipe_stream(stream = &standard, (const uint8_t[KEY_SIZE]){0}, &first);
    }
    struct variant_grid variant = {generator->context, &generator->recipe, generator->layout,
                                   stream, .solution = generator->grid.solution};
    const passdoku_status status = variant_grid(&variant);
    passdoku_layout_free(generator->jigsaw);
    generator->jigsaw = variant.jigsaw;
    generator->grid.layout = variant.jigsaw ? variant.jigsaw : generator->layout;
    return status;
}

/* A variant's grid takes longer to find than to dig, and a user's may take seconds. */
static passdoku_status draw_grid(struct generator *generator, struct stream *stream)
{
    const struct recipe *recipe = &generator->recipe;
    const int attempts_per_grid = recipe->named ? 16 : 64;
    if (recipe_is_variant(recipe)) {
        const bool renews = !recipe->has_layout && recipe->base == BASE_MIXED;
        const bool due =
            (renews ? generator->attempts % attempts_per_grid : generator->attempts) == 0;
        return due ? draw_variant(generator, stream) : PASSDOKU_OK;
    }
    const int rounds = base_rounds(generator->layout, recipe->base);
    if (generator->attempts == 0)
        base_grid(generator->grid.solution, generator->layout, stream, rounds);
    else
        base_grid_mix(generator->grid.solution, generator->layout, stream, rounds / 16);
    return PASSDOKU_OK;
}

static void draw_order(struct generator *generator, struct attempt *attempt, struct stream *stream)
{
    const passdoku_layout *layout = generator->layout;
    const struct recipe *recipe = attempt->recipe;
    stream_shuffled(stream, generator->order, layout->cells);
    if (recipe->clues && !recipe->minimal && is_rotation(recipe->symmetry) && layout->symbols % 2 &&
        !recipe_is_variant(recipe))
        centre_first(generator->order, layout->cells);
    orbits_in_order(&attempt->all, layout, recipe->symmetry, generator->order);
    orbits_in_order(&attempt->clues, layout, recipe->symmetry, generator->order);
}

/* When a dig gives up (section 8.4). */
struct limits {
    int attempts;
    int error; /* the sum of the squares by which attempts miss the number of clues */
};

static struct limits limits_for(const passdoku_layout *layout)
{
    /* In a small variant a tier may be very rare, but in the smallest it is rather out of reach. */
    if (!layout->plain && layout->cells <= 64)
        return (struct limits){layout->cells > 36 ? 100000 : 10000, 100000};
    int n = layout->symbols;
    while (n * n < layout->cells)
        n++;
    return n <= 6    ? (struct limits){100000, 5000}
           : n <= 9  ? (struct limits){10000, 100000}
           : n <= 12 ? (struct limits){2000, 5000}
           : n <= 16 ? (struct limits){400, 5000}
           : n <= 25 ? (struct limits){150, 5000}
                     : (struct limits){60, 5000};
}

static passdoku_status give_up(const struct generator *generator, int nearest)
{
    const struct recipe *recipe = &generator->recipe;
    if (nearest)
        return FAIL(generator->context, PASSDOKU_NOT_FOUND,
                    "the dig did not reach %d clues; the nearest in %d attempt%s was %d, so try "
                    "%s clues or another number",
                    recipe->clues, generator->attempts, generator->attempts > 1 ? "s" : "", nearest,
                    nearest > recipe->clues ? "more" : "fewer");
    return FAIL(generator->context, PASSDOKU_NOT_FOUND,
                "none of %d attempts gave a puzzle that is %s%s; try %s", generator->attempts,
                tier_names[recipe->difficulty], recipe->minimal ? " and minimal" : "",
                recipe->minimal ? "just one of the two" : "another number or difficulty");
}

static passdoku_status try_until_met(struct generator *generator, struct attempt *attempt,
                                     struct stream *stream)
{
    const int wanted = generator->recipe.clues;
    const struct limits limits = limits_for(generator->layout);
    int nearest = 0;
    for (int error = 0; generator->attempts < limits.attempts && error < limits.error;) {
        if ((attempt->status = draw_grid(generator, stream)))
            return attempt->status;
        draw_order(generator, attempt, stream);
        generator->attempts++;
        const bool fits = attempt_dig(attempt, generator->attempts == 1);
        if (attempt->status)
            return attempt->status;

        const int clues = masked_grid_clues(&generator->grid);
        if (fits && (!wanted || clues == wanted))
            return PASSDOKU_OK;
        if (fits && (!nearest || abs(clues - wanted) < abs(nearest - wanted)))
            nearest = clues;
        error += fits ? (clues - wanted) * (clues - wanted) : 0;
        if (!context_keeps_going(generator->context))
            return PASSDOKU_CANCELLED;
    }
    return give_up(generator, nearest);
}

static passdoku_status give_up_constrained(const struct generator *generator)
{
    const struct recipe *recipe = &generator->recipe;
    const bool several = has_several(recipe->named);
    char names[ALL_NAMES_SIZE];
    return FAIL(generator->context, PASSDOKU_NOT_FOUND,
                "none of %d attempts gave a puzzle of %s%s%s%s; try %s", generator->attempts,
                join_variants(names, recipe->variant, recipe->named),
                recipe->difficulty ? " that is " : "",
                recipe->difficulty ? tier_names[recipe->difficulty] : "",
                several ? ", with each kind needed" : "",
                recipe->symmetry ? "no symmetry, or another difficulty"
                : several        ? "fewer kinds, or another number or difficulty"
                                 : "another number or difficulty");
}

static passdoku_status try_constrained(struct generator *generator, struct attempt *attempt,
                                       struct stream *stream)
{
    const struct query query = {
        .keep_going = context_keeps_going, .user = attempt->context, .fallback = attempt->fallback};
    struct constrained_attempt constrained = {
        .recipe = attempt->recipe,
        .orbits = &attempt->all,
        .stream = stream,
        .query = query,
        .grid = attempt->grid,
        .constraints = &generator->constraints,
    };
    const int cells = generator->layout->cells;
    const int limit = cells <= 16 ? 2000 : cells <= 36 ? 10000 : cells <= 81 ? 3000 : 1000;
    while (generator->attempts < limit) {
        passdoku_status status = draw_grid(generator, stream);
        if (status)
            return status;
        draw_order(generator, attempt, stream);
        generator->attempts++;
        if ((status = attempt_constrained(&constrained)) || constrained.succeeded)
            return status;
        if (!context_keeps_going(generator->context))
            return PASSDOKU_CANCELLED;
    }
    return give_up_constrained(generator);
}

passdoku_status generator_run(struct generator *generator)
{
    struct attempt attempt; /* no initialiser: zeroing the orbits would slow small grids */
    attempt.context = generator->context;
    attempt.fallback = generator->fallback;
    attempt.grid = &generator->grid;
    attempt.recipe = &generator->recipe;
    attempt.status = PASSDOKU_OK;
    generator->grid.layout = generator->layout;
    generator->attempts = 0;
    generator->jigsaw = NULL;
    generator->constraints = (struct buffer){0};

    struct stream stream;
    recipe_stream(&stream, generator->key, &generator->recipe);
    const passdoku_status status =
        (generator->recipe.named ? try_constrained : try_until_met)(generator, &attempt, &stream);
    passdoku_wipe(&stream, sizeof stream);
    orbits_wipe(&attempt.all, generator->layout);
    orbits_wipe(&attempt.clues, generator->layout);
    return status == PASSDOKU_NO_MEMORY ? FAIL_NO_MEMORY(generator->context) : status;
}

void generator_end(struct generator *generator)
{
    const size_t cells = (size_t)generator->layout->cells;
    passdoku_wipe(generator->order, cells * sizeof *generator->order);
    passdoku_wipe(generator->grid.solution, cells);
    passdoku_wipe(generator->grid.kept, cells);
    buffer_free(&generator->constraints);
    passdoku_layout_free(generator->jigsaw);
}
