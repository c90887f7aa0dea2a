/* What a format does not show of a puzzle, and the settings with which it still reads back. */
#include "base/text/choice.h"
#include "sudoku/formats/cell_writer.h"
#include "sudoku/formats/write_style.h"
#include "sudoku/grid/layout_identity.h"
#include "sudoku/grid/variant.h"

/* Whether the settings that read the original would not give a parser this layout. */
static bool is_reshaped(const passdoku_puzzle *original, const passdoku_layout *layout)
{
    if (!layout->variant)
        return layout->box.rows != original->layout->box.rows;
    return layout != original->layout && !layouts_agree(layout, original->layout);
}

/* Whether its file told what other formats may not, or there never was a file. */
static bool may_need_settings(const passdoku_puzzle *original, const passdoku_layout *layout)
{
    if (!original->style.format || original->layout_stated)
        return true;
    return shows_box(original->style.format) &&
           !(layout->variant & (VARIANT_OWN | VARIANT_JIGSAW)) && !box_is_squarest(layout->box);
}

/* The size of one grid shows, but a shape of several is taken to have 9 symbols. */
static bool needs_box(const passdoku_layout *layout, passdoku_format format)
{
    return (!shows_box(format) && !box_is_squarest(layout->box)) ||
           (layout->variant & VARIANT_SHAPES && layout->symbols != 9);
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

/* Parsers know letters from A, and hexadoku's symbols, besides the standard ones. */
static bool are_recognised(struct symbols symbols, int n)
{
    return symbols.count < n /* a mask */ || symbols_are_standard(symbols, n) ||
           starts_with(symbols_characters('A', false), symbols, n) ||
           (n > 9 && starts_with(symbols_characters('0', false), symbols, n));
}

static passdoku_status name_settings(passdoku_context *context, passdoku_loss *loss,
                                     const passdoku_layout *layout, struct style style)
{
    struct buffer *text = context_text(context);
    buffer_add_text(text, variant_spell((char[VARIANT_TEXT_SIZE]){0}, layout->variant));
    buffer_add_char(text, '\0');
    if (!are_recognised(style.symbols, layout->symbols))
        write_symbol_list(text, style.symbols, layout->symbols);
    const char *variant;
    const passdoku_status status = context_lend(context, &variant);
    if (status)
        return status;
    const char *symbols = variant + strlen(variant) + 1;
    loss->variant = *variant ? variant : NULL;
    loss->symbols = *symbols ? symbols : NULL;
    if (needs_box(layout, style.format))
        loss->box = layout->box;
    return PASSDOKU_OK;
}

passdoku_status passdoku_write_loss(passdoku_context *context, passdoku_loss *loss,
                                    const passdoku_puzzle *puzzle,
                                    const passdoku_write_options *options)
{
    options = or_defaults(options);
    const passdoku_layout *layout = puzzle->layout;
    const passdoku_puzzle *original = original_of(puzzle, options);
    const bool reshaped = original != puzzle && is_reshaped(original, layout);
    const bool needs_settings = reshaped || may_need_settings(original, layout);
    *loss = (passdoku_loss){0};
    if (!needs_settings && !puzzle->marks)
        return PASSDOKU_OK;

    struct style style;
    const passdoku_status status = choose_style(context, &style, puzzle, options);
    if (status)
        return status;
    const bool own = layout->variant == VARIANT_OWN;
    loss->marks = puzzle->marks && options->show == PASSDOKU_SHOW_PUZZLE &&
                  !shows_marks(&style, layout->symbols);
    loss->new_layout = reshaped && own && style.format != PASSDOKU_FORMAT_JSON &&
                       !is_fpuzzles_format(style.format);
    if (shows_rules(style.format) || !needs_settings)
        return PASSDOKU_OK;
    loss->pieces = layout->variant & VARIANT_JIGSAW;
    loss->regions = own;
    return name_settings(context, loss, layout, style);
}

static void say_settings(struct buffer *text, const passdoku_loss *loss)
{
    const int count = !!loss->variant + !!loss->box.rows + !!loss->symbols;
    int said = 0;
    buffer_add_text(text, count ? "this format does not show " : "");
    if (loss->variant)
        buffer_printf(text, "%sthe variant %s", list_joint(said++, count, " or "), loss->variant);
    if (loss->box.rows)
        buffer_printf(text, "%sthe box %dx%d", list_joint(said++, count, " or "), loss->box.rows,
                      loss->box.columns);
    if (loss->symbols)
        buffer_printf(text, "%sthe symbols %s", list_joint(said, count, " or "), loss->symbols);
    buffer_add_text(text, count ? ", which its reader must be told" : "");
}

static void say_loss(struct buffer *text, const passdoku_loss *loss)
{
    if (loss->pieces)
        buffer_add_text(text,
                        "this format leaves out the jigsaw's pieces; grid and json have them");
    else if (loss->regions || loss->new_layout)
        buffer_add_text(text, "this format leaves out its layout, which has no name; json has it");
    else
        say_settings(text, loss);
    if (loss->marks)
        buffer_printf(text, "%s leaves out the pencil marks",
                      text->size ? "; it also" : "this format");
}

passdoku_status passdoku_loss_text(passdoku_context *context, const char **text,
                                   const passdoku_loss *loss)
{
    say_loss(context_text(context), loss);
    return context_lend(context, text);
}
