/* Puzzles as SVG. */
#include "module.h"

/* A book of one, since only that has a caption and can show the answer. */
static passdoku_status draw_book(struct call *call, const passdoku_puzzle *puzzle, uint64_t number,
                                 passdoku_tier tier, const uint8_t *solution)
{
    passdoku_book *book;
    passdoku_status status = passdoku_book_new(call->context, &book, call_writer(call),
                                               &(passdoku_book_options){.format = PASSDOKU_SVG});
    if (!status)
        status = passdoku_book_add(call->context, book, puzzle, number, tier, solution);
    if (!status)
        status = passdoku_book_finish(call->context, book);
    passdoku_book_free(book);
    return status;
}

FUNCTION(draw_puzzle)
{
    const passdoku_puzzle *puzzle;
    unsigned long long number;
    const char *tier_name;
    int solved;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&Kzp", to_puzzle, &puzzle, &number, &tier_name, &solved) ||
        !call_begin(&call))
        return NULL;
    passdoku_tier tier = PASSDOKU_TIER_NONE;
    passdoku_status status =
        tier_name ? passdoku_tier_parse(call.context, &tier, tier_name) : PASSDOKU_OK;
    if (!status)
        status = draw_book(&call, puzzle, number, tier,
                           solved ? passdoku_puzzle_get_parts(puzzle).solution : NULL);
    return call_end_output(&call, status);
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
