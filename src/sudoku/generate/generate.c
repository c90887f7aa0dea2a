/* Generating as include/passdoku.h offers it. */
#include "passdoku/generate.h"
#include "sudoku/generate/attempts.h"

passdoku_status passdoku_generate(passdoku_context *context, passdoku_puzzle **puzzle,
                                  const uint8_t key[PASSDOKU_KEY_SIZE], const char *recipe)
{
    *puzzle = NULL;
    struct making making = {context, .key = key, .fallback = context->fallback};
    passdoku_status status = recipe_parse(context, &making.recipe, recipe);
    if (status)
        return status;
    passdoku_layout *layout;
    if ((status = recipe_layout(context, &layout, &making.recipe, NULL)))
        return status;

    making.layout = layout;
    status = make_puzzle(&making);
    uint8_t clues[MAX_CELLS], solution[MAX_CELLS];
    if (!status) {
        passdoku_puzzle view = masked_grid_view(clues, &making.puzzle, VIEW_PUZZLE);
        view.solution = masked_grid_view(solution, &making.puzzle, VIEW_SOLUTION).clues;
        status = passdoku_puzzle_copy(context, puzzle, &view);
    }
    passdoku_wipe(clues, sizeof clues);
    passdoku_wipe(solution, sizeof solution);
    making_end(&making);
    passdoku_layout_free(layout);
    passdoku_wipe(&making, sizeof making);
    return status;
}
