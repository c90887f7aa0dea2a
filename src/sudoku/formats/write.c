#include "sudoku/formats/write.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text/quote.h"
#include "sudoku/formats/json/tree.h"
#include "sudoku/formats/write_text.h"
#include "sudoku/grid/variant.h"

bool program_accepts(char flaw[FLAW_SIZE], passdoku_format format, int size, unsigned variant)
{
    if (!is_foreign(format))
        return true;
    const char *name = format == PASSDOKU_FORMAT_SOLO   ? "Solo"
                       : format == PASSDOKU_FORMAT_LINK ? "Sudoku Exchange"
                                                        : "OpenSudoku";
    if (variant)
        snprintf(flaw, FLAW_SIZE, "%s would take this variant for a plain sudoku; use grid or json",
                 name);
    else if (format == PASSDOKU_FORMAT_SOLO && size > MAX_SOLO_SIZE)
        snprintf(flaw, FLAW_SIZE, "Solo has no size %d, only up to %d; use csv or json", size,
                 MAX_SOLO_SIZE);
    else if (format != PASSDOKU_FORMAT_SOLO && size && size != 9)
        snprintf(flaw, FLAW_SIZE, "%s has no size %d, only 9; use csv or json", name, size);
    else
        return true;
    return false;
}

bool format_holds(char flaw[FLAW_SIZE], passdoku_format format, const passdoku_layout *layout)
{
    if (format != PASSDOKU_FORMAT_SS || (layout->boxed && !(layout->variant & VARIANT_JIGSAW)))
        return program_accepts(flaw, format, layout->symbols, layout->variant);
    snprintf(flaw, FLAW_SIZE, "this format cannot hold this layout; use grid or json");
    return false;
}

bool style_holds(char flaw[FLAW_SIZE], struct style style, const passdoku_layout *layout)
{
    const int n = layout->symbols;
    if (!format_holds(flaw, style.format, layout))
        return false;
    if (is_compact(style.format) && style.symbols.count < n)
        snprintf(flaw, FLAW_SIZE,
                 "this format has %d symbols, too few for size %d; use csv or json",
                 style.symbols.count, n);
    else if (is_compact(style.format) && !symbols_are_characters(style.symbols, n))
        snprintf(flaw, FLAW_SIZE, "this format needs symbols of one character; use grid or csv");
    else if (is_compact(style.format) && !symbols_stay_apart(style.symbols, n))
        snprintf(flaw, FLAW_SIZE, "these symbols would merge in this format; use grid or csv");
    else
        return true;
    return false;
}

void write_joint(struct buffer *text, passdoku_format before, passdoku_format after)
{
    if (before == PASSDOKU_FORMAT_OPENSUDOKU && after != before)
        buffer_add_text(text, "</opensudoku>\n");
    if (before && after && (is_tall(before) || is_tall(after)))
        buffer_add_char(text, '\n');
    if (after == PASSDOKU_FORMAT_OPENSUDOKU && after != before)
        buffer_add_text(text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n"
                              "  <name>passdoku</name>\n");
}

static void add_json(struct buffer *text, passdoku_puzzle puzzle, const uint8_t *solution)
{
    json_t *object = json_of_position(puzzle, solution);
    write_json_line(text, object);
    json_decref(object);
}

static void add_digits(struct buffer *text, const char *before, passdoku_puzzle puzzle,
                       const char *after)
{
    buffer_add_text(text, before);
    for (int cell = 0; cell < puzzle.layout->cells; cell++)
        buffer_add_number(text, puzzle.clues[cell]);
    buffer_add_text(text, after);
}

void write_any(struct buffer *text, passdoku_puzzle puzzle, const uint8_t *solution,
               struct style style)
{
    const passdoku_puzzle shown =
        solution ? (passdoku_puzzle){puzzle.layout, .clues = solution} : puzzle;
    if (style.format == PASSDOKU_FORMAT_JSON)
        add_json(text, puzzle, solution);
    else if (style.format == PASSDOKU_FORMAT_OPENSUDOKU)
        add_digits(text, "  <game data=\"", shown, "\"/>\n");
    else if (style.format == PASSDOKU_FORMAT_LINK)
        add_digits(text, "https://sudokuexchange.com/play/?s=", shown, "\n");
    else
        write_as_text(text, shown, style);
}

void write_unreadable(struct buffer *text, const passdoku_entry *entry, passdoku_format format)
{
    if (entry->source.size && entry->puzzle.style.format == format)
        write_inert(text, entry->source, "'");
    else if (format == PASSDOKU_FORMAT_JSON)
        buffer_printf(text, "{\"error\":\"nothing for line %" PRIu64 "\"}\n", entry->line);
    else if (format == PASSDOKU_FORMAT_OPENSUDOKU)
        buffer_printf(text, "  <!-- nothing for line %" PRIu64 " -->\n", entry->line);
    else
        buffer_printf(text, "# nothing for line %" PRIu64 "\n", entry->line);
}
