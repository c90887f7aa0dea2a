/* Generating as include/passdoku.h offers it. */
#include "sudoku/grid/public.h"
#include "sudoku/generate/attempts.h"

passdoku_status passdoku_generate(passdoku_context *context, passdoku_puzzle **puzzle,
                                  const uint8_t key[PASSDOKU_KEY_SIZE], const char *recipe)
{
    *puzzle = NULL;
    struct making making = {context, .key = key};
    passdoku_status status = recipe_parse(context, &making.recipe, recipe);
    if (status)
        return status;
    struct layout *layout;
    if ((status = recipe_layout(context, &layout, &making.recipe, NULL)))
        return status;

    making.layout = layout;
    status = make_puzzle(&making);
    if (!status && !(*puzzle = public_puzzle_new(making.puzzle.layout)))
        status = FAIL_NO_MEMORY(context);
    if (!status) {
        puzzle_position((*puzzle)->clues, &making.puzzle, VIEW_PUZZLE);
        puzzle_position((*puzzle)->solution, &making.puzzle, VIEW_SOLUTION);
    }
    making_end(&making);
    layout_free(layout);
    passdoku_wipe(&making, sizeof making);
    return status;
}
