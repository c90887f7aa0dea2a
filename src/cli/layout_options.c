#include "cli/layout_options.h"

#include <stdio.h>

#include "cli/infile.h"
#include "exchange/read_layout.h"

unsigned call_variant(const struct call *call)
{
    unsigned variant = 0;
    for (const char *text = call->values[OPT_VARIANT]; text;) {
        const size_t size = strcspn(text, ", +");
        char name[VARIANT_TEXT_SIZE];
        snprintf(name, sizeof name, "%.*s", (int)MIN(size, sizeof name), text);
        struct call one = *call;
        one.values[OPT_VARIANT] = name;
        variant |= 1U << call_choice(&one, OPT_VARIANT, variant_names, 0);
        text = text[size] ? text + size + strspn(text + size, ", +") : NULL;
    }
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
