#include "exchange/write_any.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "exchange/json_layout.h"
#include "grid/variant.h"
#include "platform/unicode.h"
#include "text/write.h"

bool program_accepts(char flaw[FLAW_SIZE], enum notation notation, int size, unsigned variant)
{
    if (!is_foreign(notation))
        return true;
    const char *name = notation == NOTATION_SOLO   ? "Solo"
                       : notation == NOTATION_LINK ? "Sudoku Exchange"
                                                   : "OpenSudoku";
    if (variant)
        snprintf(flaw, FLAW_SIZE, "%s would take this variant for a plain sudoku; use grid or json",
                 name);
    else if (notation == NOTATION_SOLO && size > MAX_SOLO_SIZE)
        snprintf(flaw, FLAW_SIZE, "Solo has no size %d, only up to %d; use csv or json", size,
                 MAX_SOLO_SIZE);
    else if (notation != NOTATION_SOLO && size && size != 9)
        snprintf(flaw, FLAW_SIZE, "%s has no size %d, only 9; use csv or json", name, size);
    else
        return true;
    return false;
}

bool notation_holds(char flaw[FLAW_SIZE], enum notation notation, const struct layout *layout)
{
    if (notation != NOTATION_SS || (layout->boxed && !(layout->variant & VARIANT_JIGSAW)))
        return program_accepts(flaw, notation, layout->symbols, layout->variant);
    snprintf(flaw, FLAW_SIZE, "this format cannot hold this layout; use grid or json");
    return false;
}

bool style_holds(char flaw[FLAW_SIZE], struct style style, const struct layout *layout)
{
    const int n = layout->symbols;
    if (!notation_holds(flaw, style.notation, layout))
        return false;
    if (is_compact(style.notation) && style.symbols.count < n)
        snprintf(flaw, FLAW_SIZE,
                 "this format has %d symbols, too few for size %d; use csv or json",
                 style.symbols.count, n);
    else if (is_compact(style.notation) && !symbols_are_characters(style.symbols, n))
        snprintf(flaw, FLAW_SIZE, "this format needs symbols of one character; use grid or csv");
    else if (is_compact(style.notation) && !symbols_stay_apart(style.symbols, n))
        snprintf(flaw, FLAW_SIZE, "these symbols would merge in this format; use grid or csv");
    else
        return true;
    return false;
}

void write_joint(struct buffer *text, enum notation before, enum notation after)
{
    if (before == NOTATION_OPENSUDOKU && after != before)
        buffer_add_text(text, "</opensudoku>\n");
    if (before && after && (is_tall(before) || is_tall(after)))
        buffer_add_char(text, '\n');
    if (after == NOTATION_OPENSUDOKU && after != before)
        buffer_add_text(text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n"
                              "  <name>passdoku</name>\n");
}

static json_t *box_unless_squarest(struct box box)
{
    return box_is_squarest(box) ? NULL : json_sprintf("%dx%d", box.rows, box.columns);
}

static void add_json(struct buffer *text, struct position position, const uint8_t *solution)
{
    const struct layout *layout = position.layout;
    struct puzzle clues = {.layout = layout};
    for (int cell = 0; cell < layout->cells; cell++)
        clues.kept[cell] = position.cells[cell];
    /* clang-format off */
    json_t *object = json_pack("{si so* si so so* so}",
        "size", layout->symbols,
        "box", box_unless_squarest(layout->box),
        "clues", position_clues(&position),
        "puzzle", json_of_cells(position.cells, layout->cells),
        "solution", solution ? json_of_cells(solution, layout->cells) : NULL,
        "mask", json_of_mask(&clues));
    /* clang-format on */
    json_add_layout(object, layout);
    write_json_line(text, object);
    json_decref(object);
}

static void add_digits(struct buffer *text, const char *before, struct position position,
                       const char *after)
{
    buffer_add_text(text, before);
    for (int cell = 0; cell < position.layout->cells; cell++)
        buffer_add_number(text, position.cells[cell]);
    buffer_add_text(text, after);
}

void write_any(struct buffer *text, struct position position, const uint8_t *solution,
               struct style style)
{
    const struct position shown =
        solution ? (struct position){position.layout, solution, NULL} : position;
    if (style.notation == NOTATION_JSON)
        add_json(text, position, solution);
    else if (style.notation == NOTATION_OPENSUDOKU)
        add_digits(text, "  <game data=\"", shown, "\"/>\n");
    else if (style.notation == NOTATION_LINK)
        add_digits(text, "https://sudokuexchange.com/play/?s=", shown, "\n");
    else
        write_position(text, shown, style);
}

static bool starts_formula(const char *at, const char *end)
{
    return strchr("=+@", *at) || (*at == '-' && (end - at < 2 || at[1] != '1' ||
                                                 (end - at > 2 && !strchr(",;\t\n\" ", at[2]))));
}

/* No control character may reach a terminal, and no formula a spreadsheet. */
static void add_source(struct buffer *text, struct span source)
{
    const char *at = (const char *)source.bytes, *end = at + source.size;
    bool field_starts = true;
    for (size_t used; at < end; at += MAX(used, 1)) {
        int32_t code;
        used = utf8_decode(&code, at, (size_t)(end - at));
        if (field_starts && starts_formula(at, end))
            buffer_add_char(text, '\'');
        if (used && (!unicode_is_control(code) || code == '\t' || code == '\n'))
            buffer_add(text, at, used);
        else
            buffer_add_char(text, '?');
        field_starts = strchr(",;\t\n", *at) || (field_starts && strchr("\" ", *at));
    }
    if (end[-1] != '\n')
        buffer_add_char(text, '\n');
}

void write_unreadable(struct buffer *text, const struct entry *entry, enum notation notation)
{
    if (entry->source.size && entry->style.notation == notation)
        add_source(text, entry->source);
    else if (notation == NOTATION_JSON)
        buffer_printf(text, "{\"error\":\"nothing for line %" PRIu64 "\"}\n", entry->line);
    else if (notation == NOTATION_OPENSUDOKU)
        buffer_printf(text, "  <!-- nothing for line %" PRIu64 " -->\n", entry->line);
    else
        buffer_printf(text, "# nothing for line %" PRIu64 "\n", entry->line);
}
