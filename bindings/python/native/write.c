/* Puzzles as text. */
#include "module.h"

FUNCTION(parse_show)
{
    const char *text;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "s", &text) || !call_begin(&call))
        return NULL;
    passdoku_show show;
    const passdoku_status status = passdoku_show_parse(call.context, &show, text);
    return call_end(&call, status, "i", show);
}

static passdoku_status write_file(struct call *call, const passdoku_puzzle *puzzle,
                                  const passdoku_write_options *options)
{
    const passdoku_format format =
        options->format ? options->format : passdoku_puzzle_format(puzzle);
    call_write_text(call, passdoku_format_joint(PASSDOKU_FORMAT_NONE, format));
    const passdoku_status status =
        passdoku_write_puzzle(call->context, call_writer(call), puzzle, options);
    call_write_text(call, passdoku_format_joint(format, PASSDOKU_FORMAT_NONE));
    return status;
}

static passdoku_status tell_loss(passdoku_context *context, const char **text,
                                 const passdoku_puzzle *puzzle,
                                 const passdoku_write_options *options)
{
    passdoku_loss loss;
    const passdoku_status status = passdoku_write_loss(context, &loss, puzzle, options);
    return status ? status : passdoku_loss_text(context, text, &loss);
}

FUNCTION(write_puzzle)
{
    const passdoku_puzzle *puzzle;
    const char *format, *loss = "";
    passdoku_write_options options = {0};
    int show;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&ziO&", to_puzzle, &puzzle, &format, &show, to_symbols,
                          &options.symbols) ||
        !call_begin(&call))
        return NULL;
    options.show = (passdoku_show)show;
    passdoku_status status =
        format ? passdoku_format_parse(call.context, &options.format, format) : PASSDOKU_OK;
    if (!status)
        status = write_file(&call, puzzle, &options);
    if (!status && options.show != PASSDOKU_SHOW_MASK)
        status = tell_loss(call.context, &loss, puzzle, &options);
    return call_end(&call, status, "O&s", output_of, &call, loss);
}

PyMethodDef write_functions[] = {{ENTRY(parse_show)}, {ENTRY(write_puzzle)}, {0}};
