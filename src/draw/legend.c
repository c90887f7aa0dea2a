#include "draw/legend.h"

#include "draw/colour.h"
#include "sudoku/grid/names.h"

enum { SHADE = 0x27496d };

/* ---- Shades and letters ---- */

/* Pale colours that go round the hues by the golden angle, so that neighbours differ. */
static uint32_t tint(int index)
{
    uint32_t colour = 0;
    for (int primary = 0; primary < 3; primary++)
        colour = colour << 8 | (uint32_t)lround(229 + 26 * cos(2.4 * index - 2.094 * primary));
    return colour;
}

uint32_t field_ground(const struct field *field)
{
    uint32_t colour = field->within & IN_PLACE ? tint(field->place) : PAPER;
    for (int i = 0; i < MAX_TAGS && field->tags[i]; i++)
        colour = blend(colour, tint(field->tags[i] - 1), 1.0 / (i + 1));
    if (field->within & IN_WINDOW)
        colour = blend(colour, SHADE, 0.16);
    if (field->within & IN_DIAGONAL)
        colour = blend(colour, SHADE, 0.16);
    return colour;
}

bool diagram_has_strokes(const struct diagram *diagram)
{
    return diagram->within & IN_DIAGONAL && diagram->within & (IN_WINDOW | IN_PLACE | IN_TAGGED);
}

struct tag_name tag_name(int tag)
{
    const char last = (char)('a' + (tag - 1) % 26);
    struct tag_name name = tag > 26 ? tag_name((tag - 1) / 26) : (struct tag_name){""};
    name.text[strlen(name.text)] = last;
    return name;
}

/* ---- Sentences ---- */

static void say_regions(struct buffer *text, const struct diagram *diagram)
{
    static const struct {
        unsigned flags;
        const char *words;
    } phrases[] = {
        {IN_ROW, "in a row"},
        {IN_COLUMN, "in a column"},
        {IN_TILE, "within a thick border"},
        {IN_DIAGONAL, "along a shaded diagonal"},
        {IN_WINDOW, "in a shaded window"},
        {IN_PLACE, "at the same place in two boxes"},
        {IN_PILLAR, "at the same place in two grids"},
        {IN_TAGGED, "in cells with the same small letter"},
    };
    buffer_add_text(text, "No symbol repeats");
    unsigned left = diagram->within;
    for (size_t i = 0; i < COUNT(phrases); i++) {
        if (!(left & phrases[i].flags))
            continue;
        const bool first = left == diagram->within;
        left &= ~phrases[i].flags;
        buffer_printf(text, "%s%s", first ? " " : left ? ", " : ", or ", phrases[i].words);
    }
    buffer_add_char(text, '.');
}

static void say_grids(struct buffer *text, const struct diagram *diagram)
{
    const int n = diagram->symbols.count;
    buffer_printf(text, u8" That holds in each %d×%d grid on its own", n, n);
    for (int i = 0; i < diagram->grids; i++)
        buffer_printf(text, "%sr%dc%d",
                      i ? list_joint(i, diagram->grids, " and ") : "; they start at ",
                      diagram->corners[i].row + 1, diagram->corners[i].column + 1);
    buffer_add_char(text, '.');
}

void say_rules(struct buffer *text, const struct diagram *diagram)
{
    const struct symbols symbols = diagram->symbols;
    if (diagram->is_variant)
        say_regions(text, diagram);
    if (diagram->grids)
        say_grids(text, diagram);
    if (!symbols_are_standard(symbols, symbols.count)) {
        buffer_add_text(text, diagram->is_variant ? "\nSymbols:" : "Symbols:");
        for (int i = 0; i < symbols.count; i++)
            buffer_printf(text, " %s", symbols.names[i]);
    } else if (diagram->is_variant) {
        buffer_printf(text, " The symbols are 1 to %s.", symbol_name(symbols, symbols.count));
    }
}
