#include "read/flat.h"

#include <string.h>

#include "read/decode.h"
#include "read/regions.h"

enum { CELLS = 9 * 9 };

bool is_nine_digits(const char *text, size_t size)
{
    return size == CELLS && strspn(text, ".0123456789") >= CELLS;
}

/* What `decode` would make of them, many times faster. */
static void read_nine_digits(struct intake *intake, struct entry entry, const char *text)
{
    uint8_t cells[CELLS];
    for (int cell = 0; cell < CELLS - 1; cell++) /* 80 is a whole number of vectors */
        cells[cell] = (uint8_t)(MAX(text[cell], '0') - '0');
    cells[CELLS - 1] = (uint8_t)(MAX(text[CELLS - 1], '0') - '0');
    if (!memchr(text, '.', CELLS) && memchr(text, '0', CELLS))
        entry.style.empty[0] = '0';
    entry.position.cells = cells;
    put_grid(intake, entry, 9, (struct box){0});
}

/* Nine places for each cell, with each candidate in its own. Returns false if it is not that. */
static bool read_candidates(struct intake *intake, struct entry entry, const struct row *row)
{
    uint8_t cells[CELLS];
    uint64_t marks[CELLS] = {0};
    if (row->count != 9 * CELLS || intake->size == 27)
        return false;
    for (int i = 0; i < row->count; i++) {
        if (row->tokens[i].kind == TOKEN_NUMBER && row->tokens[i].value == i % 9 + 1)
            marks[i / 9] |= bit(i % 9);
        else if (!seems_empty(&row->tokens[i]))
            return false;
    }
    int marked = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        marked += marks[cell] != 0;
        cells[cell] = count_bits(marks[cell]) == 1 ? (uint8_t)(lowest(marks[cell]) + 1) : 0;
    }
    if (marked < 9) /* a few clues of a 27×27 may lie so by chance */
        return false;
    entry.style = style_of(NOTATION_GRID);
    entry.position = (struct position){NULL, cells, marks};
    intake_put(intake, entry, 9, (struct box){0});
    return true;
}

static void refuse_count(struct intake *intake, struct entry entry, const struct row *row)
{
    _Static_assert(MAX_WIDTH == 72, "the message names it");
    const int count = row->count;
    const bool wide = row->separator && count > MAX_WIDTH;
    int near = intake->size ? intake->size : MIN_SYMBOLS;
    for (int size = near + 1; !intake->size && size <= MAX_SYMBOLS; size++)
        if (is_grid_size(size) && size * size - count < count - near * near)
            near = size;
    intake_fail(intake, entry, entry.line, ": %d cells, but %dx%d on one line is %d%s%s", count,
                near, near, near * near, wide ? ", and a row of a grid at most 72" : "",
                shape_advice(intake, 0, count));
}

void read_flat(struct intake *intake, struct entry entry, const struct row *row)
{
    /* Words at either end are ids or comments, and a last separator ends no cell. */
    int first = 0, end = row->count;
    while (row->separator && end <= MAX_TOKENS && first < end &&
           !intake_size_of(intake, (size_t)(end - first))) {
        if (is_strange(&row->tokens[first]))
            first++;
        else if (is_strange(&row->tokens[end - 1]) ||
                 (end == row->count && row->tokens[end - 1].kind == TOKEN_BLANK))
            end--;
        else
            break;
    }

    if (row->separator) {
        entry.style = style_of(NOTATION_FLAT);
        entry.style.separator = row->separator;
    }
    const int n = intake_size_of(intake, (size_t)(end - first));
    if (!n)
        refuse_count(intake, entry, row);
    else if (!read_candidates(intake, entry, row))
        decode(intake, &(struct sheet){entry, row->tokens + first, n, .before = first});
}

void read_characters(struct intake *intake, struct entry entry, const char *text, size_t size,
                     struct row *scratch)
{
    const struct symbols list = intake_symbols(intake);
    if (!list.count && is_nine_digits(text, size)) {
        read_nine_digits(intake, entry, text);
        return;
    }
    row_cut(scratch, text, size, list, CHARACTERS);
    intake->out_of_memory |= row_failed(scratch);
    read_flat(intake, entry, scratch);
}
