/*
 * Sudoku Exchange's short links. Each character counts from 0 to 59, through the digits, the
 * capitals and the small letters. Its units are a cell, and its tens the empty cells after that.
 */
#include "sudoku/formats/link.h"

#include <string.h>

#include "base/scan.h"
#include "sudoku/formats/emit.h"

const char *find_link(const char *line)
{
    const char *at = strstr(line, "sudokuexchange.com/");
    while (at && *(at += strcspn(at, "?&; \t")) > ' ' && strncmp(++at, "s=", 2) != 0)
        continue;
    return at && scan_literal(&at, "s=") && strspn(at, DIGITS LETTERS ".") < CELLS_9X9 ? at : NULL;
}

void read_link(passdoku_parser *parser, passdoku_entry entry, const char *at)
{
    static const char codes[] = DIGITS UPPER_CASE "abcdefghijklmnopqrstuvwx";
    uint8_t cells[CELLS_9X9] = {0};
    int count = 0;
    for (const char *end = at + strspn(at, codes); at < end; at++) {
        const int code = (int)(strchr(codes, *at) - codes);
        if (count < CELLS_9X9)
            cells[count] = (uint8_t)(code % 10);
        count += 1 + code / 10;
    }
    entry.puzzle.clues = cells;
    if (count == CELLS_9X9)
        emit_square(parser, &entry, 9, (passdoku_box){0});
    else
        emit_error(parser, entry, entry.line, ": this link spells %d cells, and not 81", count);
}

void write_link(struct buffer *text, const passdoku_puzzle *puzzle)
{
    buffer_add_text(text, "https://sudokuexchange.com/play/?s=");
    for (int cell = 0; cell < CELLS_9X9; cell++)
        buffer_add_number(text, puzzle->clues[cell]);
    buffer_add_char(text, '\n');
}
