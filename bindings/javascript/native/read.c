/* Puzzles from text. */
#include "native/layout.h"
#include "native/puzzle.h"

static passdoku_status word_advice(struct call *call)
{
    static const char *const names[] = {
        [PASSDOKU_ADVICE_SIZE] = "advice.size",
        [PASSDOKU_ADVICE_NEEDS_SIZE] = "advice.needsSize",
        [PASSDOKU_ADVICE_BOX] = "advice.box",
        [PASSDOKU_ADVICE_VARIANT] = "advice.variant",
        [PASSDOKU_ADVICE_KNOWN_VARIANTS] = "advice.knownVariants",
        [PASSDOKU_ADVICE_SYMBOLS] = "advice.symbols",
        [PASSDOKU_ADVICE_ZERO] = "advice.zero",
        [PASSDOKU_ADVICE_LAYOUT] = "advice.layout",
        [PASSDOKU_ADVICE_PIECES] = "advice.pieces",
        [PASSDOKU_ADVICE_OTHER_BOX] = "advice.otherBox",
        [PASSDOKU_ADVICE_OTHER_VARIANT] = "advice.otherVariant",
        [PASSDOKU_ADVICE_OTHER_LAYOUT] = "advice.otherLayout",
    };
    for (size_t i = 0; i < COUNT(names); i++)
        if (is_given(call, names[i]))
            TRY(passdoku_parser_set_advice(call->context, call->parser, (passdoku_advice)i,
                                           text_of(call, names[i])));
    return PASSDOKU_OK;
}

/* A size alone leaves the shape of the boxes to the file. */
static passdoku_status take_parser(struct call *call)
{
    passdoku_parser_options options = {(int)number_of(call, "size", 0),
                                       .variant = text_of(call, "variant")};
    TRY(take_layout(call, &options.layout));
    if (is_given(call, "box"))
        TRY(take_box(call, &options.box));
    TRY(take_symbols(call));
    options.symbols = call->symbols;
    TRY(passdoku_parser_new(call->context, &call->parser, &options));
    return word_advice(call);
}

CALL(read)
{
    TRY(take_parser(call));
    TRY(passdoku_read_one(call->context, &call->puzzle, call->parser, call_input()));
    return put_puzzle(call);
}

struct reading {
    struct call *call;
    passdoku_status status;
};

static bool put_entry(void *user, const passdoku_entry *entry)
{
    struct reading *reading = user;
    struct buffer *json = &reading->call->reply;
    json_open(json, NULL, '{');
    json_put_integer(json, "line", (int64_t)passdoku_entry_line(entry));
    json_put_text(json, "error", passdoku_entry_error(entry));
    if (passdoku_entry_puzzle(entry))
        reading->status = put_packed(reading->call, passdoku_entry_puzzle(entry));
    json_close(json, '}');
    return !reading->status && !json->failed;
}

CALL(readEntries)
{
    struct reading reading = {call, PASSDOKU_OK};
    TRY(take_parser(call));
    json_open(&call->reply, "entries", '[');
    TRY((is_given(call, "strict") ? passdoku_read_puzzles : passdoku_read)(
        call->context, call->parser, call_input(), put_entry, &reading));
    json_close(&call->reply, ']');
    return reading.status;
}
