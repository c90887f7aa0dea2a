#include "cli/options/parser.h"

#include "cli/options/shape.h"

void take_hints(struct intake *intake, const struct call *call, struct symbol_list *list)
{
    intake->symbols = call_symbols(call, list);
    intake->size = call_size(call, intake->symbols);
    if (given(call, OPT_BOX))
        intake->box = call_box(call, intake->box);
    const unsigned variant = call_variant(call);
    struct layout *own = call_own_layout(call, intake->size);
    if (own) {
        must(call->context, extras_check(call->context, box_squarest(own->symbols), variant), NULL);
        must(call->context, layout_with_extras(call->context, &intake->layout, own, variant), NULL);
        intake->size = own->symbols;
    } else {
        const struct box box = call_box(call, box_squarest(intake->size ? intake->size : 9));
        must(call->context, variant_check(call->context, box, variant), NULL);
        intake->variant = variant;
    }
    layout_free(own);
}
