#include <string.h>

#include "sudoku/formats/text/one_line.h"
#include "sudoku/formats/text/table.h"

static uint8_t clue_of(char c)
{
    return (uint8_t)(c - '0') <= 9 ? (uint8_t)(c - '0') : 0;
}

bool is_nine_digits(const struct intake *intake, const char *text, size_t size)
{
    if (size != CELLS || intake_symbols(intake).count || intake_has_shape(intake))
        return false;
    if (strspn(text, ".0123456789") >= CELLS)
        return true;
    const char sign = text[strspn(text, "123456789")];
    int signs = 0, digits = 0;
    for (int cell = 0; cell < CELLS; cell++)
        signs += text[cell] == sign, digits += text[cell] >= '1' && text[cell] <= '9';
    return digits > 16 && signs > 9 && signs + digits == CELLS && sign > ' ' &&
           !strchr(",;|", sign);
}

void read_nine_digits(struct intake *intake, struct entry entry, const char *text)
{
    uint8_t cells[CELLS];
    for (int cell = 0; cell < CELLS - 1; cell++) /* 80 is a whole number of vectors */
        cells[cell] = clue_of(text[cell]);
    cells[CELLS - 1] = clue_of(text[CELLS - 1]);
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
    for (int cell = 0; cell < CELLS; marked += marks[cell++] != 0)
        cells[cell] = count_bits(marks[cell]) == 1 ? (uint8_t)(lowest(marks[cell]) + 1) : 0;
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

static int size_of(const struct intake *intake, int cells)
{
    return cells == intake->size * intake->size ? intake->size : grid_size_of((size_t)cells);
}

void read_flat(struct intake *intake, struct entry entry, const struct row *row)
{
    /* Words at either end are ids or comments, and a last separator ends no cell. */
    const struct token *tokens = row->tokens;
    int first = 0, end = row->count;
    while (row->separator && end <= MAX_TOKENS && first < end && !size_of(intake, end - first)) {
        if (tokens[first].kind >= TOKEN_DIGITS && !tokens[first].listed)
            first++;
        else if (is_strange(&tokens[end - 1]) || (end == row->count && !tokens[end - 1].size))
            end--;
        else
            break;
    }
    int full = end; /* a solution may follow */
    while (end <= MAX_TOKENS && full > first && !seems_empty(&tokens[full - 1]))
        full--;
    if ((end - first) % 2 == 0 && full > first && 2 * full <= first + end &&
        size_of(intake, (end - first) / 2))
        end = (first + end) / 2;
    if (first == 1)
        metadata_add(&intake->metadata, META_ID, tokens->text, tokens->size);
    if (row->separator) {
        entry.style = style_of(NOTATION_FLAT);
        entry.style.separator = row->separator;
    }

    struct token cells[MAX_CELLS];
    const struct layout *shape = intake_shape(intake);
    const int n = size_of(intake, end - first);
    if (shape && fit_shape(cells, shape, ALL_ROWS, row))
        decode(intake, &(struct sheet){entry, cells, shape->symbols, .layout = shape});
    else if (shape)
        refuse_misfit(intake, entry, ALL_ROWS, row);
    else if (!n)
        refuse_count(intake, entry, row);
    else if (!read_candidates(intake, entry, row))
        decode(intake, &(struct sheet){entry, tokens + first, n, .before = first});
}

void read_characters(struct intake *intake, struct entry entry, const char *text, size_t size,
                     struct row *scratch)
{
    if (is_nine_digits(intake, text, size)) {
        read_nine_digits(intake, entry, text);
        return;
    }
    row_cut(scratch, text, size, intake_symbols(intake), CHARACTERS);
    intake->out_of_memory |= row_failed(scratch);
    read_flat(intake, entry, scratch);
}
