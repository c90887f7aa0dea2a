#include "book/selection/chapter.h"

#include "book/selection/easy_clues.h"
#include "sudoku/generate/prepared_recipe.h"

static passdoku_status default_symmetry(passdoku_context *context, passdoku_symmetry *symmetry,
                                        const passdoku_recipe_options *options)
{
    const passdoku_recipe_options shape = {options->box, options->variant,
                                           .layout = options->layout};
    passdoku_recipe *recipe;
    const passdoku_status status = passdoku_recipe_new(context, &recipe, &shape);
    if (status)
        return status;
    const bool fits = symmetry_fits(recipe->layout, PASSDOKU_SYMMETRY_ROTATE180);
    *symmetry = fits ? PASSDOKU_SYMMETRY_ROTATE180 : PASSDOKU_SYMMETRY_NONE;
    passdoku_recipe_free(recipe);
    return PASSDOKU_OK;
}

static void set_easy_clues(passdoku_recipe *stage)
{
    const struct recipe *line = &stage->line;
    if (line->difficulty == PASSDOKU_TIER_EASY && !line->clues && !line->minimal && !line->named &&
        !line->has_layout)
        stage->options.clues = stage->line.clues = easy_clues(stage->layout);
}

passdoku_status chapter_series_new(passdoku_context *context, passdoku_series **series,
                                   const passdoku_series_options *options, bool symmetry_given)
{
    passdoku_series_options own = *options;
    passdoku_status status = PASSDOKU_OK;
    *series = NULL;
    if (!symmetry_given)
        status = default_symmetry(context, &own.recipe.symmetry, &options->recipe);
    if (!status)
        status = passdoku_series_new(context, series, &own);
    for (int i = 0; !status && i < passdoku_series_stages(*series); i++)
        set_easy_clues((passdoku_recipe *)passdoku_series_recipe(*series, i));
    return status;
}

/* It has twelve digits, so it is neither a date nor one of the numbers that a series starts with.
 */
passdoku_status chapter_first_number(passdoku_context *context, uint64_t *first, const char *name)
{
    static const char label[] = "passdoku/1 chapter ";
    enum { LABEL_SIZE = sizeof label - 1 };

    passdoku_phrase normal;
    const passdoku_status status = passdoku_normalise_salt(context, &normal, name, strlen(name));
    if (status == PASSDOKU_BAD_ARGUMENT)
        return BAD(context,
                   "a chapter's name must be one line of at most %d bytes, in characters that "
                   "Unicode has assigned",
                   PASSDOKU_MAX_PHRASE);
    if (status)
        return status;

    char message[LABEL_SIZE + PASSDOKU_MAX_PHRASE];
    uint8_t hash[16];
    memcpy(message, label, LABEL_SIZE);
    memcpy(message + LABEL_SIZE, normal.bytes, normal.size);
    crypto_digest(hash, sizeof hash, message, LABEL_SIZE + normal.size);
    uint64_t word = 0;
    for (int i = 0; i < 4; i++)
        word |= (uint64_t)hash[i] << 8 * i;
    *first = (100000 + word % 900000) * 1000000 + 1;
    return PASSDOKU_OK;
}
