/*
 * HoDoKu's library lines, ":technique:candidate:cells:struck candidates:" and then the next step.
 * A + marks a digit that was placed and is no given, and "436" strikes 4 from r3c6.
 */
#include "sudoku/formats/hodoku.h"

#include <string.h>

#include "base/scan.h"
#include "sudoku/formats/emit.h"

const char *find_hodoku(const char *line)
{
    const char *first = line + strspn(line, " \t\"");
    for (const char *at = line; (at = strchr(at, ':')); at++) {
        const char *second =
            at == first || strspn(at + 1, DIGITS) == 4 ? strchr(at + 1, ':') : NULL;
        const char *third = second ? strchr(second + 1, ':') : NULL;
        if (third && strspn(third + 1, "+." DIGITS) > CELLS_9X9 / 2)
            return third + 1;
    }
    return NULL;
}

void read_hodoku(passdoku_parser *parser, passdoku_entry entry, const char *at)
{
    uint8_t cells[CELLS_9X9];
    uint64_t marks[CELLS_9X9];
    int count = 0;
    for (; count < CELLS_9X9 && strspn(at += *at == '+', "." DIGITS); at++) {
        cells[count] = (uint8_t)(*at == '.' ? 0 : *at - '0');
        marks[count++] = first_bits(9);
    }
    if (count < CELLS_9X9 || !(scan_literal(&at, ":") || !*at)) {
        emit_error(parser, entry, entry.line, ", cell %d: HoDoKu's line needs 81 digits and dots",
                   count + 1);
        return;
    }
    for (; strspn(at += strspn(at, " "), "123456789") == 3; at += 3) {
        marks[9 * (at[1] - '1') + at[2] - '1'] &= ~bit(at[0] - '1');
        entry.puzzle.marks = marks;
        entry.puzzle.style = style_of(PASSDOKU_FORMAT_GRID);
    }
    entry.puzzle.clues = cells;
    if (*at && *at != ':')
        emit_error(parser, entry, entry.line, ": \"%.*s\" is no struck candidate, such as 436",
                   (int)MIN(strcspn(at, " :"), 40), at);
    else
        emit_square(parser, &entry, 9, (passdoku_box){0});
}
