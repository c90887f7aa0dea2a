#include "cli/options/shape.h"

#include <limits.h>

#include "base/scan.h"
#include "cli/io/infile.h"
#include "cli/options/format.h"
#include "sudoku/formats/read_layout.h"

/* A layout of the user's own needs no boxes, so its size may be prime. */
static passdoku_box box_of_count(const struct call *call, uint64_t size, const char *where)
{
    passdoku_box box;
    if (given(call, OPT_LAYOUT) && size >= MIN_SYMBOLS && size <= MAX_SYMBOLS)
        return box_squarest((int)size);
    must(call->context, box_of_size(call->context, &box, size), where);
    return box;
}

/* Not scan_box, which takes only the spelling of a recipe. */
static bool read_box(passdoku_box *box, const char *text)
{
    uint64_t rows, columns;
    if (!scan_number(&text, &rows) || !scan_times(&text) || !scan_number(&text, &columns) ||
        *text || MAX(rows, columns) > INT_MAX)
        return false;
    *box = (passdoku_box){(int)rows, (int)columns};
    return true;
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
        if (!read_box(&box, box_text))
            die(EXIT_TROUBLE, "--box needs rows and columns, such as 3x4, not \"%s\"",
                call->values[OPT_BOX]);
        must(call->context, box_check(call->context, box), NULL);
    }
    return box;
}

struct symbols call_symbols(const struct call *call, passdoku_symbols *list)
{
    if (!given(call, OPT_SYMBOLS))
        return (struct symbols){0};
    must(call->context, symbols_parse_any(call->context, list, call->values[OPT_SYMBOLS]),
         "--symbols");
    if (!call_names_picture(call))
        must(call->context, symbols_must_read_back(call->context, symbols_of(list)), "--symbols");
    box_of_count(call, (uint64_t)list->count, "--symbols");
    return symbols_of(list);
}

void must_have_symbols_for(struct symbols symbols, passdoku_box box)
{
    if (symbols.count && symbols.count != box_symbols(box))
        die(EXIT_TROUBLE, "--symbols lists %d, but size %d needs %d", symbols.count,
            box_symbols(box), box_symbols(box));
}

int call_size(const struct call *call, struct symbols symbols)
{
    call_excludes(call, OPT_LAYOUT, (enum option[]){OPT_BOX, OPT_END});
    const passdoku_box box = call_box(call, (passdoku_box){0});
    if (box.rows)
        must_have_symbols_for(symbols, box);
    return box.rows ? box_symbols(box) : symbols.count;
}

unsigned call_variant(const struct call *call)
{
    unsigned variant = 0;
    for (const char *list = call->values[OPT_VARIANT]; list;)
        variant |= 1U << call_next_choice(call, OPT_VARIANT, variant_names, &list);
    return variant;
}

passdoku_layout *call_own_layout(const struct call *call, int size)
{
    if (!given(call, OPT_LAYOUT))
        return NULL;
    struct infile in;
    passdoku_layout *layout;
    infile_open(&in, call->values[OPT_LAYOUT]);
    must(call->context, read_layout(call->context, &layout, infile_reader(&in), size), in.name);
    if (size && layout->symbols != size)
        die(EXIT_TROUBLE, "%s: it has %d symbols, but the options ask for size %d", in.name,
            layout->symbols, size);
    infile_close(&in);
    return layout;
}
