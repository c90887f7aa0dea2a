#include "sudoku/formats/cell_writer.h"

#include <string.h>

#include "platform/unicode.h"

static uint64_t cell_marks(const struct scribe *scribe, int cell)
{
    return scribe->puzzle.marks && !scribe->puzzle.clues[cell] ? scribe->puzzle.marks[cell] : 0;
}

static bool is_one_byte(const char *name)
{
    return name[0] && !name[1];
}

static int name_width(const char *name)
{
    return is_one_byte(name) ? 1 : utf8_width(name, strlen(name));
}

void scribe_align(struct scribe *scribe)
{
    const passdoku_layout *layout = scribe->puzzle.layout;
    scribe->width = name_width(scribe->style.empty);
    for (int symbol = 1; symbol <= MIN(layout->symbols, scribe->style.symbols.count); symbol++)
        scribe->width = MAX(scribe->width, name_width(symbol_name(scribe->style.symbols, symbol)));
    for (int cell = 0; scribe->puzzle.marks && cell < layout->cells; cell++)
        scribe->width = MAX(scribe->width, count_bits(cell_marks(scribe, cell)));
}

bool scribe_bytes(const struct scribe *scribe, char bytes[MAX_SYMBOLS + 1])
{
    const int symbols = MIN(scribe->puzzle.layout->symbols, scribe->style.symbols.count);
    bool all = !scribe->puzzle.marks && is_one_byte(scribe->style.empty);
    bytes[0] = scribe->style.empty[0];
    for (int symbol = 1; symbol <= symbols; symbol++) {
        const char *name = symbol_name(scribe->style.symbols, symbol);
        bytes[symbol] = name[0];
        all &= is_one_byte(name);
    }
    return all;
}

void scribe_repeat(const struct scribe *scribe, char c, int count)
{
    char *room = count > 0 ? buffer_extend(scribe->text, (size_t)count) : NULL;
    if (room)
        memset(room, c, (size_t)count);
}

static const char *cell_name(const struct scribe *scribe, int cell)
{
    if (scribe->puzzle.marks && !scribe->puzzle.clues[cell])
        return NO_CANDIDATE;
    /* No branch, since no processor can guess which cells are empty. */
    const int symbol = scribe->puzzle.clues[cell];
    const char *const names[] = {scribe->style.empty,
                                 symbol_name(scribe->style.symbols, MAX(symbol, 1))};
    return names[symbol > 0];
}

void scribe_cell(const struct scribe *scribe, int cell)
{
    uint64_t marks = cell == NO_CELL ? 0 : cell_marks(scribe, cell);
    const char *name = cell == NO_CELL || marks ? "" : cell_name(scribe, cell);
    if (is_one_byte(name) && scribe->width <= 1) { /* most cells of most grids */
        buffer_add_char(scribe->text, name[0]);
        return;
    }
    if (scribe->width)
        scribe_repeat(scribe, ' ', scribe->width - (marks ? count_bits(marks) : name_width(name)));
    buffer_add_text(scribe->text, name);
    while (marks)
        buffer_add_number(scribe->text, (uint64_t)take_lowest(&marks) + 1);
}

void scribe_end_line(const struct scribe *scribe)
{
    while (scribe->text->size && scribe->text->bytes[scribe->text->size - 1] == ' ')
        scribe->text->size--;
    buffer_add_char(scribe->text, '\n');
}

void write_symbol_list(struct buffer *text, struct symbols symbols, int n)
{
    for (int symbol = 1; symbol <= n; symbol++)
        buffer_printf(text, "%s%s", symbol > 1 ? "," : "", symbol_name(symbols, symbol));
}
