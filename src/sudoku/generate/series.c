/*
 * A series may have thousands of stages, which differ only in tier and clues. So one recipe is
 * prepared, and each stage is a shallow copy that borrows its layout and its key settings.
 */
#include "passdoku/series.h"

#include <stdlib.h>

#include "sudoku/generate/prepared_recipe.h"

struct passdoku_series {
    passdoku_recipe *shared;
    int tiers, count;
    passdoku_recipe stages[];
};

struct steps {
    passdoku_tier tiers[PASSDOKU_MAX_SERIES_TIERS];
    uint16_t clues[MAX_CELLS];
    int tier_count, clue_count;
};

static bool has_range(const passdoku_series_options *options)
{
    return options->last_clues && options->last_clues != options->recipe.clues;
}

static passdoku_status try_recipe(passdoku_context *context, const passdoku_recipe_options *options)
{
    passdoku_recipe *recipe;
    const passdoku_status status = passdoku_recipe_new(context, &recipe, options);
    passdoku_recipe_free(recipe);
    return status;
}

/* The symmetry need not allow an end, since it only picks among the counts. */
static passdoku_status check_ends(passdoku_context *context, const passdoku_series_options *options)
{
    passdoku_recipe_options end = options->recipe;
    if (!end.clues)
        return BAD(context, "a range of clues needs a first count as well as a last");
    end.symmetry = PASSDOKU_SYMMETRY_NONE;
    end.difficulty = PASSDOKU_TIER_NONE;
    const passdoku_status status = try_recipe(context, &end);
    end.clues = options->last_clues;
    return status ? status : try_recipe(context, &end);
}

static void list_tiers(struct steps *steps, const passdoku_series_options *options)
{
    for (int i = 0; i < PASSDOKU_MAX_SERIES_TIERS && options->tiers[i]; i++)
        steps->tiers[steps->tier_count++] = options->tiers[i];
    if (!steps->tier_count)
        steps->tiers[steps->tier_count++] = options->recipe.difficulty;
}

static passdoku_status list_clues(passdoku_context *context, struct steps *steps,
                                  const passdoku_series_options *options,
                                  const passdoku_layout *layout)
{
    const passdoku_symmetry symmetry = options->recipe.symmetry;
    const int first = options->recipe.clues,
              last = has_range(options) ? options->last_clues : first;
    bool allowed[LARGEST_ORBIT];
    for (int rest = 0; rest < LARGEST_ORBIT; rest++)
        allowed[rest] = symmetry_allows(layout, symmetry, rest);

    const int step = first < last ? 1 : -1;
    for (int clues = first; clues != last + step; clues += step)
        if (allowed[clues % LARGEST_ORBIT])
            steps->clues[steps->clue_count++] = (uint16_t)clues;
    if (!steps->clue_count)
        return BAD(context,
                   "no puzzle with the symmetry %s has from %d to %d clues; widen the range",
                   symmetry_names[symmetry], first, last);
    return PASSDOKU_OK;
}

/* Whether a tier can be made depends on there being a count of clues, but not on which. */
static passdoku_status check_tiers(passdoku_context *context, const struct steps *steps,
                                   passdoku_recipe_options options)
{
    passdoku_status status = PASSDOKU_OK;
    options.clues = steps->clues[0];
    for (int i = steps->tier_count; !status && i-- > 0;) {
        options.difficulty = steps->tiers[i];
        status = try_recipe(context, &options);
    }
    return status;
}

static passdoku_status lay_out(passdoku_context *context, passdoku_series **result,
                               passdoku_recipe *shared, const struct steps *steps)
{
    const int tiers = steps->tier_count, count = (steps->clue_count + tiers - 1) / tiers * tiers;
    passdoku_series *series = malloc(sizeof *series + (size_t)count * sizeof *series->stages);
    if (!series)
        return FAIL_NO_MEMORY(context);
    series->shared = shared;
    series->tiers = tiers;
    series->count = count;
    for (int i = 0; i < count; i++) {
        passdoku_recipe *stage = &series->stages[i];
        *stage = *shared;
        stage->line.difficulty = steps->tiers[i * tiers / count];
        stage->line.clues = steps->clues[i * steps->clue_count / count];
        stage->options.difficulty = stage->line.difficulty;
        stage->options.clues = stage->line.clues;
    }
    *result = series;
    return PASSDOKU_OK;
}

passdoku_status passdoku_series_new(passdoku_context *context, passdoku_series **series,
                                    const passdoku_series_options *options)
{
    struct steps steps = {0};
    list_tiers(&steps, options);
    passdoku_recipe_options common = options->recipe;
    common.difficulty = steps.tiers[steps.tier_count - 1];
    common.clues = has_range(options) ? 0 : common.clues;

    passdoku_recipe *shared;
    *series = NULL;
    passdoku_status status = passdoku_recipe_new(context, &shared, &common);
    if (!status && has_range(options))
        status = check_ends(context, options);
    if (!status)
        status = list_clues(context, &steps, options, shared->layout);
    if (!status)
        status = check_tiers(context, &steps, common);
    if (!status)
        status = lay_out(context, series, shared, &steps);
    if (status)
        passdoku_recipe_free(shared);
    return status;
}

passdoku_status passdoku_series_set_key_settings(passdoku_context *context, passdoku_series *series,
                                                 const passdoku_key_settings *settings)
{
    const passdoku_status status =
        passdoku_recipe_set_key_settings(context, series->shared, settings);
    for (int i = 0; i < series->count; i++)
        series->stages[i].key_settings = series->shared->key_settings;
    return status;
}

int passdoku_series_tiers(const passdoku_series *series)
{
    return series->tiers;
}

int passdoku_series_stages(const passdoku_series *series)
{
    return series->count;
}

const passdoku_recipe *passdoku_series_recipe(const passdoku_series *series, int stage)
{
    return &series->stages[stage];
}

/* Which of some parts an item falls into, and where in that part. */
struct share {
    uint64_t part, index, count;
};

static struct share share_of(uint64_t index, uint64_t count, uint64_t parts)
{
    if (count < parts)
        return (struct share){index ? (index * (parts - 1) + (count - 1) / 2) / (count - 1) : 0, 0,
                              1};
    const uint64_t least = count / parts, longer = count % parts;
    if (index < longer * least + longer)
        return (struct share){index / (least + 1), index % (least + 1), least + 1};
    return (struct share){(index - longer) / least, (index - longer) % least, least};
}

int passdoku_series_stage_of(const passdoku_series *series, uint64_t index, uint64_t count)
{
    const uint64_t stages = (uint64_t)(series->count / series->tiers);
    const struct share tier = share_of(index, count, (uint64_t)series->tiers);
    return (int)(tier.part * stages + share_of(tier.index, tier.count, stages).part);
}

void passdoku_series_free(passdoku_series *series)
{
    if (series)
        passdoku_recipe_free(series->shared);
    free(series);
}
