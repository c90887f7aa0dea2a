/* Puzzles as text. */
#include "native/puzzle.h"

static passdoku_status check_symbols(struct call *call)
{
    const int count = passdoku_symbols_count(call->symbols);
    const int size = passdoku_puzzle_size(call->puzzle);
    if (count != size)
        return refuse(call, "there are %d symbols, but the layout needs %d", count, size);
    return passdoku_symbols_check(call->context, call->symbols);
}

/* Also makes the call's puzzle. */
static passdoku_status take_options(struct call *call, passdoku_write_options *options)
{
    const char *text;
    *options = (passdoku_write_options){.solution = bytes_of(call, "solution").bytes};
    TRY(take_puzzle(call));
    if ((text = text_of(call, "format")))
        TRY(passdoku_format_parse(call->context, &options->format, text));
    if ((text = text_of(call, "show")))
        TRY(passdoku_show_parse(call->context, &options->show, text));
    TRY(take_symbols(call));
    options->symbols = call->symbols;
    return call->symbols ? check_symbols(call) : PASSDOKU_OK;
}

static void write_joint(passdoku_writer out, passdoku_format before, passdoku_format after)
{
    const struct span joint = span_of_string(passdoku_format_joint(before, after));
    out.write(out.user, joint.bytes, joint.size);
}

CALL(write)
{
    const passdoku_writer out = call_output(call);
    passdoku_write_options options;
    TRY(take_options(call, &options));
    const passdoku_format format =
        options.format ? options.format : passdoku_puzzle_format(call->puzzle);
    write_joint(out, PASSDOKU_FORMAT_NONE, format);
    TRY(passdoku_write_puzzle(call->context, out, call->puzzle, &options));
    write_joint(out, format, PASSDOKU_FORMAT_NONE);
    return PASSDOKU_OK;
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
