/* Puzzles as SVG. */
#include "module.h"
#include "show.h"

/* A book of one, since only that shows a tier or the answer. */
static passdoku_status draw_book(struct call *call, bool *untitled, const passdoku_puzzle *puzzle,
                                 const char *tier_name, const uint8_t *solution)
{
    passdoku_book *book = NULL;
    passdoku_tier tier;
    passdoku_status status = passdoku_tier_parse(call->context, &tier, tier_name);
    if (!status)
        status = passdoku_book_new(call->context, &book, call_writer(call),
                                   &(passdoku_book_options){.format = PASSDOKU_SVG});
    if (!status)
        status = passdoku_book_add(call->context, book, puzzle, 0, tier, solution);
    if (!status)
        status = passdoku_book_finish(call->context, book);
    *untitled = !status && passdoku_book_get_warnings(book).untitled;
    passdoku_book_free(book);
    return status;
}

FUNCTION(draw_puzzle)
{
    const passdoku_puzzle *puzzle;
    const char *show, *tier;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&ss", to_puzzle, &puzzle, &show, &tier) ||
        !call_begin(&call))
        return NULL;
    struct shown shown;
    bool untitled = false;
    passdoku_status status = choose_shown(call.context, &shown, puzzle, show);
    if (!status)
        status = shown.show == PASSDOKU_SHOW_MASK
                     ? passdoku_draw_mask(call.context, call_writer(&call), puzzle, PASSDOKU_SVG)
                     : draw_book(&call, &untitled, puzzle, tier, shown.solution);
    return call_end(&call, status, "O&O", output_of, &call, untitled ? Py_True : Py_False);
}

PyMethodDef draw_functions[] = {{ENTRY(draw_puzzle)}, {0}};
