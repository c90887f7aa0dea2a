#include "passdoku/parts.h"

#include "base/context.h"
#include "sudoku/grid/layout_identity.h"
#include "sudoku/grid/metadata.h"
#include "sudoku/grid/puzzle.h"
#include "sudoku/grid/variant_layout.h"

enum { LAST_FORMAT = PASSDOKU_FORMAT_SUDOKUPAD };

passdoku_puzzle_parts passdoku_puzzle_get_parts(const passdoku_puzzle *puzzle)
{
    const bool sound = passdoku_puzzle_key_settings(puzzle, &(passdoku_key_settings){0});
    passdoku_puzzle_parts parts = {
        .clues = puzzle->clues,
        .marks = puzzle->marks,
        .solution = puzzle->solution,
        .recipe = sound ? passdoku_puzzle_recipe(puzzle) : NULL,
        .box = puzzle->layout->box,
        .variant = passdoku_layout_variant(puzzle->layout),
        .format = puzzle->style.format,
        .separator = puzzle->style.separator,
        .box_assumed = puzzle->box_assumed,
        .layout_stated = puzzle->layout_stated,
    };
    memcpy(parts.empty, puzzle->style.empty, sizeof parts.empty);
    return parts;
}

static passdoku_status check_solution(passdoku_context *context, const passdoku_puzzle *puzzle)
{
    const int n = puzzle->layout->symbols;
    for (int cell = 0; puzzle->solution && cell < puzzle->layout->cells; cell++)
        if (puzzle->solution[cell] < 1 || puzzle->solution[cell] > n)
            return BAD(context, "a solution has the symbols 1 to %d", n);
    return PASSDOKU_OK;
}

static passdoku_status check_style(passdoku_context *context, const passdoku_puzzle_parts *parts)
{
    if ((unsigned)parts->format > LAST_FORMAT)
        return BAD(context, "there is no such format");
    if (!memchr(parts->empty, '\0', sizeof parts->empty))
        return BAD(context, "the text of an empty cell is too long");
    if (has_fields(parts->format) && !parts->separator)
        return BAD(context, "this format needs a separator");
    return PASSDOKU_OK;
}

static bool has_name(const passdoku_layout *layout, passdoku_box box, const char *variant)
{
    const char *own = passdoku_layout_variant(layout);
    return own && strcmp(own, variant) == 0 && memcmp(&layout->box, &box, sizeof box) == 0;
}

/* Makes a layout of that name, which must have the regions of `like`. The caller frees it. */
static passdoku_status name_layout(passdoku_context *context, passdoku_layout **layout,
                                   const passdoku_layout *like, passdoku_box box,
                                   const char *variant)
{
    if (!variant || has_name(like, box, variant)) {
        *layout = layout_share(like);
        return PASSDOKU_OK;
    }
    const passdoku_status status = passdoku_layout_new(context, layout, box, variant);
    if (status)
        return status;
    if ((*layout)->variant & VARIANT_JIGSAW && like->variant != VARIANT_OWN &&
        layouts_share_cells(*layout, like)) {
        passdoku_layout *boxed = *layout;
        *layout = layout_with_pieces(boxed, (const uint16_t *)like->tile);
        passdoku_layout_free(boxed);
    }
    if (!*layout)
        return FAIL_NO_MEMORY(context);
    return layouts_agree(*layout, like) ? PASSDOKU_OK
                                        : BAD(context, "this box and variant have other regions");
}

static passdoku_status copy_with_recipe(passdoku_context *context, passdoku_puzzle **copy,
                                        passdoku_puzzle view, const char *recipe)
{
    struct buffer metadata = {0};
    buffer_add(&metadata, view.metadata.bytes, view.metadata.size);
    metadata_add(&metadata, META_RECIPE, recipe, recipe ? strlen(recipe) : 0);
    view.metadata = buffer_span(&metadata);
    const passdoku_status status =
        metadata.failed ? FAIL_NO_MEMORY(context) : passdoku_puzzle_copy(context, copy, &view);
    buffer_free(&metadata);
    return status;
}

passdoku_status passdoku_puzzle_of_parts(passdoku_context *context, passdoku_puzzle **puzzle,
                                         const passdoku_puzzle *like,
                                         const passdoku_puzzle_parts *parts,
                                         const passdoku_symbols *symbols)
{
    *puzzle = NULL;
    passdoku_puzzle view = {
        like->layout,
        parts->clues,
        parts->marks,
        parts->solution,
        like->constraints,
        .style = {parts->format, parts->separator,
                  .symbols = symbols ? symbols_of(symbols) : like->style.symbols},
        .metadata = like->metadata,
        .box_assumed = parts->box_assumed,
        .layout_stated = parts->layout_stated,
    };
    memcpy(view.style.empty, parts->empty, sizeof parts->empty);
    if (puzzle_check(context, &view, symbols) || check_solution(context, &view) ||
        check_style(context, parts))
        return PASSDOKU_BAD_ARGUMENT;

    passdoku_layout *layout = NULL;
    passdoku_status status =
        name_layout(context, &layout, like->layout, parts->box, parts->variant);
    view.layout = layout;
    if (!status)
        status = copy_with_recipe(context, puzzle, view, parts->recipe);
    passdoku_layout_free(layout);
    return status;
}
