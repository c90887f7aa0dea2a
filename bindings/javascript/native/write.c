/* Puzzles as text. */
#include "native/puzzle.h"

/* Also makes the call's puzzle. */
static passdoku_status take_options(struct call *call, passdoku_write_options *options)
{
    const char *text;
    *options = (passdoku_write_options){.hides_solution = true};
    TRY(take_puzzle(call));
    if ((text = text_of(call, "format")))
        TRY(passdoku_format_parse(call->context, &options->format, text));
    if ((text = text_of(call, "show")))
        TRY(passdoku_show_parse(call->context, &options->show, text));
    TRY(take_symbols(call));
    options->symbols = call->symbols;
    return PASSDOKU_OK;
}

CALL(write)
{
    passdoku_write_options options;
    uint8_t solution[PASSDOKU_MAX_CELLS];
    TRY(take_options(call, &options));
    if (options.show == PASSDOKU_SHOW_SOLUTION && !passdoku_puzzle_solution(call->puzzle, 0)) {
        TRY(passdoku_unique_solution(call->context, solution, call->puzzle));
        options.solution = solution;
    }
    return passdoku_write_file(call->context, call_output(call), call->puzzle, &options);
}

CALL(loss)
{
    passdoku_write_options options;
    passdoku_loss loss;
    const char *text;
    TRY(take_options(call, &options));
    TRY(passdoku_write_check(call->context, call->puzzle, &options));
    TRY(passdoku_write_loss(call->context, &loss, call->puzzle, &options));
    TRY(passdoku_loss_text(call->context, &text, &loss));
    json_put_text(&call->reply, "loss", text);
    return PASSDOKU_OK;
}
