/* Puzzles as text. */
#include "module.h"
#include "show.h"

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
    const char *format, *show, *loss = "";
    passdoku_write_options options = {0};
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&zsO&", to_puzzle, &puzzle, &format, &show, to_symbols,
                          &options.symbols) ||
        !call_begin(&call))
        return NULL;
    struct shown shown;
    passdoku_status status =
        format ? passdoku_format_parse(call.context, &options.format, format) : PASSDOKU_OK;
    if (!status && !(status = choose_shown(call.context, &shown, puzzle, show))) {
        const bool is_hex = options.format == PASSDOKU_FORMAT_HEX;
        options.show = is_hex && !shown.show ? PASSDOKU_SHOW_MASK : shown.show;
        options.solution = shown.solution;
        status = passdoku_write_file(call.context, call_writer(&call), puzzle, &options);
    }
    if (!status && options.show != PASSDOKU_SHOW_MASK)
        status = tell_loss(call.context, &loss, puzzle, &options);
    return call_end(&call, status, "O&s", output_of, &call, loss);
}

PyMethodDef write_functions[] = {{ENTRY(write_puzzle)}, {0}};
