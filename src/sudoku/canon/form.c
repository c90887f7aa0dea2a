/* Which puzzles have a canonical form. minlex.c finds it. */
#include "sudoku/canon/minlex.h"
#include "sudoku/grid/puzzle.h"

passdoku_form_obstacle passdoku_find_form_obstacle(const passdoku_puzzle *puzzle)
{
    if (puzzle->layout->variant)
        return PASSDOKU_NO_FORM_VARIANT;
    if (puzzle->layout->symbols > MINLEX_SIDE)
        return PASSDOKU_NO_FORM_TOO_LARGE;
    if (puzzle->marks)
        return PASSDOKU_NO_FORM_MARKS;
    return puzzle_clashes(puzzle) ? PASSDOKU_NO_FORM_CLASH : PASSDOKU_HAS_FORM;
}

passdoku_status passdoku_canonical_form(passdoku_context *context, passdoku_form *form,
                                        const passdoku_puzzle *puzzle)
{
    static const char *const reasons[] = {
        [PASSDOKU_NO_FORM_VARIANT] = "only a plain sudoku has a canonical form, and no variant",
        [PASSDOKU_NO_FORM_TOO_LARGE] = "canonical forms stop at 9x9",
        [PASSDOKU_NO_FORM_MARKS] = "pencil marks have no canonical form",
        [PASSDOKU_NO_FORM_CLASH] = "clues that clash have no canonical form",
    };
    *form = (passdoku_form){0};
    const passdoku_form_obstacle obstacle = passdoku_find_form_obstacle(puzzle);
    if (obstacle)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "%s", reasons[obstacle]);
    const passdoku_box box = puzzle->layout->box;
    form->box_rows = (uint8_t)MIN(box.rows, box.columns);
    form->box_columns = (uint8_t)MAX(box.rows, box.columns);
    minlex(form->clues, puzzle->clues, box);
    return PASSDOKU_OK;
}
