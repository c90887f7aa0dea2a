/* Puzzles as include/passdoku.h offers them. */
#include <stdlib.h>

#include "generate/generate.h"

struct passdoku_puzzle {
    struct layout *layout;
    struct puzzle puzzle;
};

passdoku_status passdoku_generate(passdoku_context *context, passdoku_puzzle **puzzle,
                                  const uint8_t key[PASSDOKU_KEY_SIZE], const char *recipe)
{
    *puzzle = NULL;
    struct recipe parsed;
    const passdoku_status status = recipe_parse(context, &parsed, recipe);
    if (status)
        return status;

    passdoku_puzzle *made = malloc(sizeof *made);
    if (!made)
        return FAIL_NO_MEMORY(context);
    made->layout = layout_new(parsed.box);
    if (!made->layout || !generate(&made->puzzle, made->layout, key, &parsed)) {
        passdoku_puzzle_free(made);
        return FAIL_NO_MEMORY(context);
    }
    *puzzle = made;
    return PASSDOKU_OK;
}

int passdoku_puzzle_size(const passdoku_puzzle *puzzle)
{
    return puzzle->layout->symbols;
}

static int shown(const passdoku_puzzle *puzzle, enum view view, int cell)
{
    const bool exists = cell >= 0 && cell < puzzle->layout->cells;
    return exists ? puzzle_shows(&puzzle->puzzle, view, cell) : 0;
}

int passdoku_puzzle_clue(const passdoku_puzzle *puzzle, int cell)
{
    return shown(puzzle, VIEW_PUZZLE, cell);
}

int passdoku_puzzle_solution(const passdoku_puzzle *puzzle, int cell)
{
    return shown(puzzle, VIEW_SOLUTION, cell);
}

void passdoku_puzzle_free(passdoku_puzzle *puzzle)
{
    if (puzzle)
        layout_free(puzzle->layout);
    wipe_and_free(puzzle, sizeof *puzzle);
}
