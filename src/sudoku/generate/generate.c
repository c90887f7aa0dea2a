/* Recipes and their puzzles, as a caller of the library sees them. */
#include "passdoku/generate.h"

#include <stdlib.h>

#include "base/text/choice.h"
#include "seed/key_settings.h"
#include "sudoku/generate/generator.h"
#include "sudoku/generate/prepared_recipe.h"
#include "sudoku/generate/recipe_check.h"
#include "sudoku/generate/recipe_parse.h"
#include "sudoku/grid/metadata.h"

static const passdoku_recipe_options default_options;

passdoku_status passdoku_base_parse(passdoku_context *context, bool *standard, const char *text)
{
    int choice;
    const passdoku_status status = parse_choice(context, &choice, "the base", text, base_names);
    *standard = choice == BASE_STANDARD;
    return status;
}

static passdoku_status check_ranges(passdoku_context *context,
                                    const passdoku_recipe_options *options)
{
    if (!passdoku_tier_name(options->difficulty))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no such difficulty");
    if (!passdoku_symmetry_name(options->symmetry))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no such symmetry");
    if (options->clues < 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "no puzzle has %d clues", options->clues);
    return PASSDOKU_OK;
}

static passdoku_box box_of(const passdoku_recipe_options *options)
{
    if (options->layout)
        return passdoku_box_squarest(options->layout->symbols);
    return options->box.rows || options->box.columns ? options->box : (passdoku_box){3, 3};
}

/* All of a line that passes its check, but the hash of a layout. */
static passdoku_status line_of_options(passdoku_context *context, struct recipe *line,
                                       const passdoku_recipe_options *options)
{
    *line = (struct recipe){
        .kind = options->keystream ? RECIPE_KEYSTREAM : RECIPE_SUDOKU,
        .box = box_of(options),
        .base = options->standard_base || options->keystream ? BASE_STANDARD : BASE_MIXED,
        .clues = options->clues,
        .difficulty = options->difficulty,
        .symmetry = options->symmetry,
        .minimal = options->minimal,
        .has_layout = options->layout,
    };
    if (check_ranges(context, options) ||
        parse_variants(context, &line->variant, &line->named, options->variant))
        return PASSDOKU_BAD_ARGUMENT;
    if (options->keystream && (!recipe_is_plain(line) || recipe_is_variant(line)))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the recipe of a keystream takes only a box");
    return recipe_check(context, line);
}

passdoku_status passdoku_recipe_check(passdoku_context *context,
                                      const passdoku_recipe_options *options)
{
    return line_of_options(context, &(struct recipe){0}, options ? options : &default_options);
}

passdoku_status passdoku_recipe_set_layout(passdoku_context *context, passdoku_recipe *recipe,
                                           const passdoku_layout *layout)
{
    passdoku_layout *whole;
    const passdoku_status status = recipe_layout(context, &whole, &recipe->line, layout);
    if (status)
        return status;
    passdoku_layout *before = (passdoku_layout *)recipe->options.layout;
    recipe->options.layout = layout ? layout_share(layout) : NULL;
    passdoku_layout_free(before);
    passdoku_layout_free(recipe->layout);
    recipe->layout = whole;
    return PASSDOKU_OK;
}

/* If the line names a layout, `own` may be NULL for now. */
static passdoku_status recipe_of_line(passdoku_context *context, passdoku_recipe **result,
                                      const struct recipe *line, const passdoku_layout *own)
{
    passdoku_recipe *recipe = calloc(1, sizeof *recipe);
    if (!recipe)
        return FAIL_NO_MEMORY(context);
    recipe->line = *line;
    recipe->options = (passdoku_recipe_options){
        .box = line->box,
        .variant = join_variants(recipe->variant, line->variant, line->named),
        .difficulty = line->difficulty,
        .symmetry = line->symmetry,
        .clues = line->clues,
        .minimal = line->minimal,
        .standard_base = line->base == BASE_STANDARD,
        .keystream = line->kind == RECIPE_KEYSTREAM,
    };
    const passdoku_status status =
        line->has_layout && !own ? PASSDOKU_OK : passdoku_recipe_set_layout(context, recipe, own);
    if (status)
        passdoku_recipe_free(recipe);
    else
        *result = recipe;
    return status;
}

passdoku_status passdoku_recipe_new(passdoku_context *context, passdoku_recipe **recipe,
                                    const passdoku_recipe_options *options)
{
    struct recipe line;
    *recipe = NULL;
    options = options ? options : &default_options;
    const passdoku_status status = line_of_options(context, &line, options);
    if (status)
        return status;
    if (options->layout && !layout_hash(line.layout, options->layout))
        return FAIL_NO_MEMORY(context);
    return recipe_of_line(context, recipe, &line, options->layout);
}

passdoku_status passdoku_recipe_parse(passdoku_context *context, passdoku_recipe **recipe,
                                      uint64_t *number, const char *line)
{
    struct recipe parsed;
    *recipe = NULL;
    const passdoku_status status = recipe_parse(context, &parsed, line);
    *number = parsed.number;
    return status ? status : recipe_of_line(context, recipe, &parsed, NULL);
}

passdoku_status passdoku_recipe_set_key_settings(passdoku_context *context, passdoku_recipe *recipe,
                                                 const passdoku_key_settings *settings)
{
    const passdoku_status status = check_key_settings(context, settings);
    if (status)
        return status;
    buffer_free(&recipe->key_settings);
    if (settings)
        metadata_add_key_settings(&recipe->key_settings, settings);
    if (!recipe->key_settings.failed)
        return PASSDOKU_OK;
    buffer_free(&recipe->key_settings);
    return FAIL_NO_MEMORY(context);
}

passdoku_recipe_options passdoku_recipe_get_options(const passdoku_recipe *recipe)
{
    return recipe->options;
}

bool passdoku_recipe_has_constraints(const passdoku_recipe *recipe)
{
    return recipe->line.named;
}

bool passdoku_recipe_fixes_rules(const passdoku_recipe *recipe)
{
    return !(recipe->line.variant & VARIANT_JIGSAW) &&
           !(recipe->line.named & ~(unsigned)NAMED_GRID_RULES);
}

const passdoku_layout *passdoku_recipe_layout(const passdoku_recipe *recipe)
{
    return recipe->layout;
}

char *passdoku_recipe_line(const passdoku_recipe *recipe, char line[PASSDOKU_RECIPE_SIZE],
                           uint64_t number)
{
    struct recipe numbered = recipe->line;
    numbered.number = number;
    recipe_spell(line, &numbered);
    return line;
}

void passdoku_recipe_free(passdoku_recipe *recipe)
{
    if (!recipe)
        return;
    passdoku_layout_free((passdoku_layout *)recipe->options.layout);
    passdoku_layout_free(recipe->layout);
    buffer_free(&recipe->key_settings);
    free(recipe);
}

static passdoku_status copy_result(passdoku_puzzle **puzzle, const struct generator *generator,
                                   const struct buffer *key_settings)
{
    char line[RECIPE_LINE_SIZE];
    recipe_spell(line, &generator->recipe);
    struct buffer *metadata = context_text(generator->context);
    metadata_add(metadata, META_RECIPE, line, sizeof line);
    buffer_add(metadata, key_settings->bytes, key_settings->size);
    if (metadata->failed)
        return FAIL_NO_MEMORY(generator->context);

    uint8_t clues[MAX_CELLS], solution[MAX_CELLS];
    passdoku_puzzle view = masked_grid_view(clues, &generator->grid, VIEW_PUZZLE);
    view.solution = masked_grid_view(solution, &generator->grid, VIEW_SOLUTION).clues;
    view.constraints = buffer_span(&generator->constraints);
    view.metadata = buffer_span(metadata);
    const passdoku_status status = passdoku_puzzle_copy(generator->context, puzzle, &view);
    passdoku_wipe(clues, (size_t)view.layout->cells);
    passdoku_wipe(solution, (size_t)view.layout->cells);
    return status;
}

passdoku_status passdoku_recipe_generate(passdoku_context *context, passdoku_puzzle **puzzle,
                                         int *order, const uint8_t key[PASSDOKU_KEY_SIZE],
                                         const passdoku_recipe *recipe, uint64_t number)
{
    *puzzle = NULL;
    if (!recipe->layout)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, NEEDS_OWN_LAYOUT);
    if (!number)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a recipe's number counts from 1");

    struct generator generator; /* no initialiser: zeroing the results would slow small grids */
    generator.context = context;
    generator.layout = recipe->layout;
    generator.key = key;
    generator.recipe = recipe->line;
    generator.recipe.number = number;
    generator.fallback = context->fallback;
    passdoku_status status = generator_run(&generator);
    if (!status)
        status = copy_result(puzzle, &generator, &recipe->key_settings);
    for (int i = 0; order && !status && i < recipe->layout->cells; i++)
        order[i] = generator.order[i];
    generator_end(&generator);
    return status;
}

passdoku_status passdoku_generate(passdoku_context *context, passdoku_puzzle **puzzle,
                                  const uint8_t key[PASSDOKU_KEY_SIZE], const char *recipe)
{
    passdoku_recipe *parsed;
    uint64_t number;
    *puzzle = NULL;
    passdoku_status status = passdoku_recipe_parse(context, &parsed, &number, recipe);
    if (!status)
        status = passdoku_recipe_generate(context, puzzle, NULL, key, parsed, number);
    passdoku_recipe_free(parsed);
    return status;
}
