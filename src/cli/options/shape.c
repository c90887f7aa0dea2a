#include "cli/options/shape.h"

#include <string.h>

#include "base/bits.h"
#include "base/scan.h"
#include "cli/io/infile.h"
#include "cli/options/choices.h"
#include "cli/options/format.h"

/* A layout of the user's own needs no boxes, so its size may be prime. */
static passdoku_box box_of_count(const struct call *call, uint64_t size, const char *where)
{
    passdoku_box box;
    if (given(call, OPT_LAYOUT) && size >= PASSDOKU_MIN_SYMBOLS && size <= PASSDOKU_MAX_SYMBOLS)
        return passdoku_box_squarest((int)size);
    must(call->context, passdoku_box_of_size(call->context, &box, size), where);
    return box;
}

passdoku_box call_box(const struct call *call, passdoku_box fallback)
{
    call_excludes(call, OPT_SIZE, (enum option[]){OPT_BOX, OPT_END});
    const char *size_text = call->values[OPT_SIZE], *box_text = call->values[OPT_BOX];
    passdoku_box box = fallback;
    uint64_t size;
    if (size_text) {
        if (!scan_number(&size_text, &size) || *size_text)
            die(EXIT_TROUBLE, "--size needs a number of symbols, such as 9 or 49, not \"%s\"",
                call->values[OPT_SIZE]);
        box = box_of_count(call, size, NULL);
    }
    if (box_text) {
        if (passdoku_box_parse(call->context, &box, box_text))
            die(EXIT_TROUBLE, "--box needs rows and columns, such as 3x4, not \"%s\"",
                call->values[OPT_BOX]);
        must(call->context, passdoku_box_check(call->context, box), NULL);
    }
    return box;
}

passdoku_symbols *call_symbols(const struct call *call)
{
    if (!given(call, OPT_SYMBOLS))
        return NULL;
    passdoku_symbols *symbols;
    must(call->context, passdoku_symbols_parse(call->context, &symbols, call->values[OPT_SYMBOLS]),
         "--symbols");
    if (!call_names_picture(call))
        must(call->context, passdoku_symbols_check(call->context, symbols), "--symbols");
    box_of_count(call, (uint64_t)passdoku_symbols_count(symbols), "--symbols");
    return symbols;
}

void must_have_symbols_for(const passdoku_symbols *symbols, int size)
{
    const int count = passdoku_symbols_count(symbols);
    if (count && count != size)
        die(EXIT_TROUBLE, "--symbols lists %d, but size %d needs %d", count, size, size);
}

int call_size(const struct call *call, const passdoku_symbols *symbols)
{
    call_excludes(call, OPT_LAYOUT, (enum option[]){OPT_BOX, OPT_END});
    const passdoku_box box = call_box(call, (passdoku_box){0});
    if (!box.rows)
        return passdoku_symbols_count(symbols);
    must_have_symbols_for(symbols, box.rows * box.columns);
    return box.rows * box.columns;
}

static struct variant choose_variant(const struct call *call, struct choices names)
{
    uint64_t chosen = 0;
    for (const char *list = call->values[OPT_VARIANT]; list;)
        chosen |= bit(call_next_choice(call, OPT_VARIANT, names.words, &list));

    struct variant variant = {""};
    for (char *end = variant.names; chosen;)
        end = stpcpy(stpcpy(end, *variant.names ? "," : ""), names.words[take_lowest(&chosen)]);
    return variant;
}

struct variant call_variant(const struct call *call)
{
    return choose_variant(call, choices_of(OPT_VARIANT));
}

struct variant call_layout_variant(const struct call *call)
{
    return choose_variant(call, layout_choices());
}

passdoku_layout *call_own_layout(const struct call *call, int size)
{
    if (!given(call, OPT_LAYOUT))
        return NULL;
    struct infile in;
    passdoku_layout *layout;
    infile_open(&in, call->values[OPT_LAYOUT]);
    must(call->context, passdoku_read_layout(call->context, &layout, infile_reader(&in), size),
         in.name);
    if (size && passdoku_layout_size(layout) != size)
        die(EXIT_TROUBLE, "%s: it has %d symbols, but the options ask for size %d", in.name,
            passdoku_layout_size(layout), size);
    infile_close(&in);
    return layout;
}
