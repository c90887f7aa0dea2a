/* Puzzles as SVG. */
#include "module.h"

/* A book of one, since only that shows a tier or the answer. Also tells if the title is left out.
 */
FUNCTION(draw_puzzle)
{
    const passdoku_puzzle *puzzle;
    const char *tier_name;
    int solved;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&sp", to_puzzle, &puzzle, &tier_name, &solved) ||
        !call_begin(&call))
        return NULL;
    passdoku_book *book = NULL;
    passdoku_tier tier;
    passdoku_status status = passdoku_tier_parse(call.context, &tier, tier_name);
    if (!status)
        status = passdoku_book_new(call.context, &book, call_writer(&call),
                                   &(passdoku_book_options){.format = PASSDOKU_SVG});
    if (!status)
        status = passdoku_book_add(call.context, book, puzzle, 0, tier,
                                   solved ? passdoku_puzzle_get_parts(puzzle).solution : NULL);
    if (!status)
        status = passdoku_book_finish(call.context, book);
    const bool untitled = !status && passdoku_book_get_warnings(book).untitled;
    passdoku_book_free(book);
    return call_end(&call, status, "O&O", output_of, &call, untitled ? Py_True : Py_False);
}

FUNCTION(draw_mask)
{
    const passdoku_puzzle *puzzle;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&", to_puzzle, &puzzle) || !call_begin(&call))
        return NULL;
    return call_end_output(
        &call, passdoku_draw_mask(call.context, call_writer(&call), puzzle, PASSDOKU_SVG));
}

PyMethodDef draw_functions[] = {{ENTRY(draw_puzzle)}, {ENTRY(draw_mask)}, {0}};
