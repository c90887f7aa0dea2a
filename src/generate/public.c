/* Generating as include/passdoku.h offers it. */
#include "grid/public.h"
#include "generate/generate.h"

passdoku_status passdoku_generate(passdoku_context *context, passdoku_puzzle **puzzle,
                                  const uint8_t key[PASSDOKU_KEY_SIZE], const char *recipe)
{
    *puzzle = NULL;
    struct recipe parsed;
    const passdoku_status status = recipe_parse(context, &parsed, recipe);
    if (status)
        return status;

    struct puzzle dug;
    passdoku_puzzle *made = public_puzzle_new(parsed.box);
    if (made && generate(&dug, made->layout, key, &parsed)) {
        puzzle_position(made->clues, &dug, VIEW_PUZZLE);
        puzzle_position(made->solution, &dug, VIEW_SOLUTION);
        *puzzle = made;
    } else {
        passdoku_puzzle_free(made);
    }
    passdoku_wipe(&dug, sizeof dug);
    return *puzzle ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
}
