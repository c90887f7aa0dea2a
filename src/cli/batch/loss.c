#include "cli/batch/loss.h"

#include <string.h>

#include "base/scan.h"
#include "base/text/quote.h"
#include "sudoku/grid/variant.h"

static void add_option(struct buffer *options, const char *name, const char *value)
{
    static const char harmless[] = LETTERS DIGITS ",./_-";
    buffer_printf(options, " --%s ", name);
    (value[strspn(value, harmless)] ? write_quoted : buffer_add_text)(options, value);
}

static bool starts_with(struct symbols list, struct symbols symbols, int n)
{
    for (int symbol = 1; symbol <= n; symbol++) {
        const char *name = symbol_name(symbols, symbol);
        if (symbols_find(list, name, strlen(name)) != symbol)
            return false;
    }
    return true;
}

/* Readers know letters from A, and hexadoku's symbols, besides the standard ones. */
static bool are_recognised(struct symbols symbols, int n)
{
    return symbols_are_standard(symbols, n) ||
           starts_with(symbols_characters('A', false), symbols, n) ||
           (n > 9 && starts_with(symbols_characters('0', false), symbols, n));
}

static void add_symbols(struct buffer *options, struct symbols symbols, int n)
{
    struct buffer list = {0};
    for (int symbol = 1; symbol <= n; symbol++)
        buffer_printf(&list, "%s%s", symbol > 1 ? "," : "", symbol_name(symbols, symbol));
    add_option(options, "symbols", buffer_string(&list));
    options->failed |= list.failed;
    buffer_free(&list);
}

/* The size of one grid shows, but a shape of several is taken to have 9 symbols. */
static bool needs_box(const passdoku_layout *layout, passdoku_format notation)
{
    return (!shows_box(notation) && !box_is_squarest(layout->box)) ||
           (layout->variant & VARIANT_SHAPES && layout->symbols != 9);
}

static void add_layout(struct buffer *options, const passdoku_layout *layout,
                       passdoku_format notation, struct layout_file file)
{
    const bool by_file = file.path && layout->variant;
    const unsigned variant = by_file ? file.extras : layout->variant;
    if (by_file)
        add_option(options, "layout", file.path);
    if (variant)
        add_option(options, "variant", variant_spell((char[VARIANT_TEXT_SIZE]){0}, variant));
    if (!by_file && needs_box(layout, notation))
        buffer_printf(options, " --box %dx%d", layout->box.rows, layout->box.columns);
}

static void say_options(struct buffer *text, const passdoku_layout *layout, struct style style,
                        struct layout_file file)
{
    const bool boxes_lost = needs_box(layout, style.format);
    const bool symbols_lost = !are_recognised(style.symbols, layout->symbols);
    if (!layout->variant && !boxes_lost && !symbols_lost)
        return;
    buffer_printf(text, "this format %s; read it with",
                  layout->variant ? "leaves out its layout"
                  : boxes_lost    ? "does not show the boxes"
                                  : "does not name the symbols");
    add_layout(text, layout, style.format, file);
    if (symbols_lost)
        add_symbols(text, style.symbols, layout->symbols);
}

void say_loss(struct buffer *text, const passdoku_layout *layout, struct style style,
              struct layout_file file)
{
    if (shows_layout(style.format))
        return;
    if (file.path || !(layout->variant & (VARIANT_JIGSAW | VARIANT_OWN)))
        say_options(text, layout, style, file);
    else if (layout->variant & VARIANT_JIGSAW)
        buffer_add_text(text,
                        "this format leaves out the jigsaw's pieces; grid and json have them");
    else
        buffer_add_text(text, "this format leaves out its layout, which has no name; only "
                              "--format json keeps that");
}
