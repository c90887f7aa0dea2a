#include "cli/layout_options.h"

#include "cli/infile.h"
#include "exchange/read_layout.h"

unsigned call_variant(const struct call *call)
{
    unsigned variant = 0;
    for (const char *list = call->values[OPT_VARIANT]; list;)
        variant |= 1U << call_next_choice(call, OPT_VARIANT, variant_names, &list);
    return variant;
}

struct layout *call_own_layout(const struct call *call, int size)
{
    if (!given(call, OPT_LAYOUT))
        return NULL;
    struct infile in;
    struct layout *layout;
    infile_open(&in, call->values[OPT_LAYOUT]);
    must(call->context, read_layout(call->context, &layout, infile_reader(&in), size), in.name);
    if (size && layout->symbols != size)
        die(EXIT_TROUBLE, "%s: it has %d symbols, but the options ask for size %d", in.name,
            layout->symbols, size);
    infile_close(&in);
    return layout;
}
