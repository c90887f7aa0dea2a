/* Whether a format holds the puzzles of a recipe, which is known before there is a key. */
#include "sudoku/formats/fpuzzles/check.h"
#include "sudoku/formats/solo.h"
#include "sudoku/formats/write_style.h"
#include "sudoku/generate/recipe_check.h"

static unsigned named_by(const passdoku_recipe *recipe)
{
    unsigned variant, named;
    split_variants(passdoku_recipe_get_options(recipe).variant, &variant, &named);
    return named;
}

/* Generated cages are as Solo wants them, and lines and marks as SudokuPad can show them. */
static passdoku_status check_kinds(passdoku_context *context, passdoku_format format,
                                   const passdoku_puzzle *empty, unsigned named)
{
    if (format == PASSDOKU_FORMAT_SOLO && named == NAMED_KILLER)
        return solo_check_killer_size(context, empty->layout->symbols);
    if (!format || (shows_rules(format) && format != PASSDOKU_FORMAT_SOLO))
        return PASSDOKU_OK;
    const bool linked = !fpuzzles_check(context, empty);
    const bool solo =
        named == NAMED_KILLER && !solo_check_killer_size(context, empty->layout->symbols);
    char names[ALL_NAMES_SIZE];
    return BAD(context, "this format cannot hold the constraints of %s; use %s",
               join_variants(names, 0, named),
               !linked ? "grid or json"
               : solo  ? "grid, json, solo, fpuzzles or sudokupad"
                       : "grid, json, fpuzzles or sudokupad");
}

passdoku_status passdoku_write_check_recipe(passdoku_context *context,
                                            const passdoku_recipe *recipe,
                                            const passdoku_write_options *options)
{
    static const uint8_t no_clues[MAX_CELLS];
    const passdoku_puzzle empty = {passdoku_recipe_layout(recipe), .clues = no_clues};
    if (!empty.layout)
        return BAD(context, NEEDS_OWN_LAYOUT);
    options = or_defaults(options);
    const unsigned named = named_by(recipe);
    if (named && needs_constraints(options->format, options->show) &&
        check_kinds(context, options->format, &empty, named))
        return PASSDOKU_BAD_ARGUMENT;
    return passdoku_write_check(context, &empty, options);
}
