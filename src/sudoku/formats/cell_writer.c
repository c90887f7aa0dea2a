#include "sudoku/formats/cell_writer.h"

#include <string.h>

#include "platform/unicode.h"

static uint64_t cell_marks(const struct cell_writer *writer, int cell)
{
    return writer->marks && !writer->cells[cell] ? writer->marks[cell] : 0;
}

static bool is_one_byte(const char *name)
{
    return name[0] && !name[1];
}

static int name_width(const char *name)
{
    return is_one_byte(name) ? 1 : utf8_width(name, strlen(name));
}

void align_cells(struct cell_writer *writer)
{
    const passdoku_layout *layout = writer->layout;
    writer->width = name_width(writer->style.empty);
    for (int symbol = 1; symbol <= MIN(layout->symbols, writer->style.symbols.count); symbol++)
        writer->width = MAX(writer->width, name_width(symbol_name(writer->style.symbols, symbol)));
    for (int cell = 0; writer->marks && cell < layout->cells; cell++)
        writer->width = MAX(writer->width, count_bits(cell_marks(writer, cell)));
}

bool cells_are_bytes(const struct cell_writer *writer, char bytes[MAX_SYMBOLS + 1])
{
    const int symbols = MIN(writer->layout->symbols, writer->style.symbols.count);
    bool all = !writer->marks && is_one_byte(writer->style.empty);
    bytes[0] = writer->style.empty[0];
    for (int symbol = 1; symbol <= symbols; symbol++) {
        const char *name = symbol_name(writer->style.symbols, symbol);
        bytes[symbol] = name[0];
        all &= is_one_byte(name);
    }
    return all;
}

void write_repeated(const struct cell_writer *writer, char c, int count)
{
    char *room = count > 0 ? buffer_extend(writer->text, (size_t)count) : NULL;
    if (room)
        memset(room, c, (size_t)count);
}

static const char *cell_name(const struct cell_writer *writer, int cell)
{
    if (writer->marks && !writer->cells[cell])
        return NO_CANDIDATE;
    /* No branch, since no processor can guess which cells are empty. */
    const int symbol = writer->cells[cell];
    const char *const names[] = {writer->style.empty,
                                 symbol_name(writer->style.symbols, MAX(symbol, 1))};
    return names[symbol > 0];
}

void write_cell(const struct cell_writer *writer, int cell)
{
    uint64_t marks = cell == NO_CELL ? 0 : cell_marks(writer, cell);
    const char *name = cell == NO_CELL || marks ? "" : cell_name(writer, cell);
    if (is_one_byte(name) && writer->width <= 1) { /* most cells of most grids */
        buffer_add_char(writer->text, name[0]);
        return;
    }
    if (writer->width)
        write_repeated(writer, ' ', writer->width - (marks ? count_bits(marks) : name_width(name)));
    buffer_add_text(writer->text, name);
    while (marks)
        buffer_add_number(writer->text, (uint64_t)take_lowest(&marks) + 1);
}

void end_trimmed_line(const struct cell_writer *writer)
{
    while (writer->text->size && writer->text->bytes[writer->text->size - 1] == ' ')
        writer->text->size--;
    buffer_add_char(writer->text, '\n');
}

void write_symbol_list(struct buffer *text, struct symbols symbols, int n)
{
    for (int symbol = 1; symbol <= n; symbol++)
        buffer_printf(text, "%s%s", symbol > 1 ? "," : "", symbol_name(symbols, symbol));
}
