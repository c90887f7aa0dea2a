#include "cli/options/parser.h"

#include "cli/options/shape.h"

static const char *const wordings[] = {
    [PASSDOKU_ADVICE_SIZE] = "say --size",
    [PASSDOKU_ADVICE_NEEDS_SIZE] = "needs --size",
    [PASSDOKU_ADVICE_BOX] = "say --box",
    [PASSDOKU_ADVICE_VARIANT] = "say --variant {}",
    [PASSDOKU_ADVICE_KNOWN_VARIANTS] = "--help lists them",
    [PASSDOKU_ADVICE_SYMBOLS] = "--symbols takes others",
    [PASSDOKU_ADVICE_ZERO] = "say --symbols {} or --symbols {}",
    [PASSDOKU_ADVICE_LAYOUT] = "give that file with --layout",
    [PASSDOKU_ADVICE_PIECES] = "add a map, or use grid, json or --layout",
    [PASSDOKU_ADVICE_OTHER_BOX] = "--box asks for others",
    [PASSDOKU_ADVICE_OTHER_VARIANT] = "--variant asks for another",
    [PASSDOKU_ADVICE_OTHER_LAYOUT] = "--layout asks for another",
};

passdoku_parser *call_parser(const struct call *call)
{
    passdoku_context *context = call->context;
    passdoku_symbols *symbols = call_symbols(call);
    const int size = call_size(call, symbols);
    const passdoku_box box =
        given(call, OPT_BOX) ? call_box(call, (passdoku_box){0}) : (passdoku_box){0};
    const struct variant variant = call_variant(call);
    passdoku_layout *layout = call_own_layout(call, size);

    /* Symbols that no file can have are only for a picture. */
    const bool readable = symbols && passdoku_symbols_check(context, symbols) == PASSDOKU_OK;
    const passdoku_parser_options options = {size, box, variant.names, layout,
                                             readable ? symbols : NULL};
    passdoku_parser *parser;
    must(context, passdoku_parser_new(context, &parser, &options), NULL);
    for (passdoku_advice advice = 0; advice < COUNT(wordings); advice++)
        must(context, passdoku_parser_set_advice(context, parser, advice, wordings[advice]), NULL);
    passdoku_layout_free(layout);
    passdoku_symbols_free(symbols);
    return parser;
}
