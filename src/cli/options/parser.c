#include "cli/options/parser.h"

#include "cli/options/shape.h"
#include "sudoku/grid/variant.h"

void take_hints(struct parser *parser, const struct call *call, passdoku_symbols *list)
{
    passdoku_symbols *symbols = call_symbols(call);
    if (symbols)
        *list = *symbols;
    parser->symbols = symbols_of(symbols ? list : NULL);
    parser->size = call_size(call, symbols);
    passdoku_symbols_free(symbols);
    if (given(call, OPT_BOX))
        parser->box = call_box(call, parser->box);
    unsigned variant;
    variant_parse(call->context, &variant, call_variant(call).names);
    passdoku_layout *own = call_own_layout(call, parser->size);
    if (own) {
        must(call->context, extras_check(call->context, box_squarest(own->symbols), variant), NULL);
        must(call->context, layout_with_extras(call->context, &parser->layout, own, variant), NULL);
        parser->size = own->symbols;
    } else {
        const passdoku_box box = call_box(call, box_squarest(parser->size ? parser->size : 9));
        must(call->context, variant_check(call->context, box, variant), NULL);
        parser->variant = variant;
    }
    passdoku_layout_free(own);
}
