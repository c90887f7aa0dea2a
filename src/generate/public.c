/* Generating as include/passdoku.h offers it. */
#include "grid/public.h"
#include "generate/make.h"

passdoku_status passdoku_generate(passdoku_context *context, passdoku_puzzle **puzzle,
                                  const uint8_t key[PASSDOKU_KEY_SIZE], const char *recipe)
{
    *puzzle = NULL;
    struct making making = {context, .key = key};
    passdoku_status status = recipe_parse(context, &making.recipe, recipe);
    if (status)
        return status;
    passdoku_puzzle *made = public_puzzle_new(making.recipe.box);
    if (!made)
        return FAIL_NO_MEMORY(context);

    making.layout = made->layout;
    status = make_puzzle(&making);
    if (status) {
        passdoku_puzzle_free(made);
    } else {
        puzzle_position(made->clues, &making.puzzle, VIEW_PUZZLE);
        puzzle_position(made->solution, &making.puzzle, VIEW_SOLUTION);
        *puzzle = made;
    }
    passdoku_wipe(&making, sizeof making);
    return status;
}
