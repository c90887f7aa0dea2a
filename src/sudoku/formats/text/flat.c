#include "sudoku/formats/text/flat.h"

#include <string.h>

#include "sudoku/formats/text/decode.h"
#include "sudoku/formats/text/shape.h"

static uint8_t clue_of(char c)
{
    return (uint8_t)(c - '0') <= 9 ? (uint8_t)(c - '0') : 0;
}

bool is_nine_digits(const passdoku_parser *parser, const char *text, size_t size)
{
    if (size != CELLS_9X9 || parser_symbols(parser).count || parser_has_shape(parser))
        return false;
    if (strspn(text, ".0123456789") >= CELLS_9X9)
        return true;
    const char sign = text[strspn(text, "123456789")];
    int signs = 0, digits = 0;
    for (int cell = 0; cell < CELLS_9X9; cell++)
        signs += text[cell] == sign, digits += text[cell] >= '1' && text[cell] <= '9';
    return digits > 16 && signs > 9 && signs + digits == CELLS_9X9 && sign > ' ' &&
           !strchr(",;|", sign);
}

void read_nine_digits(passdoku_parser *parser, passdoku_entry *entry, const char *text)
{
    uint8_t cells[CELLS_9X9];
    for (int cell = 0; cell < CELLS_9X9 - 1; cell++) /* 80 is a whole number of vectors */
        cells[cell] = clue_of(text[cell]);
    cells[CELLS_9X9 - 1] = clue_of(text[CELLS_9X9 - 1]);
    if (!memchr(text, '.', CELLS_9X9) && memchr(text, '0', CELLS_9X9))
        entry->puzzle.style.empty[0] = '0';
    entry->puzzle.clues = cells;
    emit_grid(parser, entry, 9, (passdoku_box){0});
}

/* Nine places for each cell, with each candidate in its own. Returns false if it is not that. */
static bool read_candidates(passdoku_parser *parser, passdoku_entry entry, const struct row *row)
{
    uint8_t cells[CELLS_9X9];
    uint64_t marks[CELLS_9X9] = {0};
    if (row->count != 9 * CELLS_9X9 || parser->size == 27)
        return false;
    for (int i = 0; i < row->count; i++) {
        if (row->tokens[i].kind == TOKEN_NUMBER && row->tokens[i].value == i % 9 + 1)
            marks[i / 9] |= bit(i % 9);
        else if (!seems_empty(&row->tokens[i]))
            return false;
    }
    int marked = 0;
    for (int cell = 0; cell < CELLS_9X9; marked += marks[cell++] != 0)
        cells[cell] = count_bits(marks[cell]) == 1 ? (uint8_t)(lowest(marks[cell]) + 1) : 0;
    if (marked < 9) /* a few clues of a 27×27 may lie so by chance */
        return false;
    entry.puzzle = (passdoku_puzzle){NULL, cells, marks, .style = style_of(PASSDOKU_FORMAT_GRID)};
    emit_square(parser, &entry, 9, (passdoku_box){0});
    return true;
}

static void refuse_count(passdoku_parser *parser, passdoku_entry entry, const struct row *row)
{
    _Static_assert(MAX_WIDTH == 72, "the message names it");
    const int count = row->count;
    const bool wide = row->separator && count > MAX_WIDTH;
    int near = parser->size ? parser->size : MIN_SYMBOLS;
    for (int size = near + 1; !parser->size && size <= MAX_SYMBOLS; size++)
        if (is_grid_size(size) && size * size - count < count - near * near)
            near = size;
    emit_error(parser, entry, entry.line, ": %d cells, but %dx%d on one line is %d%s%s", count,
               near, near, near * near, wide ? ", and a row of a grid at most 72" : "",
               shape_advice(parser, 0, count));
}

static int size_of(const passdoku_parser *parser, int cells)
{
    return cells == parser->size * parser->size ? parser->size : grid_size_of((size_t)cells);
}

void read_flat(passdoku_parser *parser, passdoku_entry entry, const struct row *row)
{
    /* Words at either end are ids or comments, and a last separator ends no cell. */
    const struct token *tokens = row->tokens;
    int first = 0, end = row->count;
    while (row->separator && end <= MAX_TOKENS && first < end && !size_of(parser, end - first)) {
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
        size_of(parser, (end - first) / 2))
        end = (first + end) / 2;
    if (first == 1)
        metadata_add(&parser->metadata, META_ID, tokens->text, tokens->size);
    if (row->separator) {
        entry.puzzle.style = style_of(PASSDOKU_FORMAT_FLAT);
        entry.puzzle.style.separator = row->separator;
    }

    struct token cells[MAX_CELLS];
    const passdoku_layout *shape = parser_shape(parser);
    const int n = size_of(parser, end - first);
    if (shape && fit_shape(cells, shape, ALL_ROWS, row))
        decode(parser, &(struct token_grid){entry, cells, shape->symbols, .layout = shape});
    else if (shape)
        refuse_misfit(parser, entry, ALL_ROWS, row);
    else if (!n)
        refuse_count(parser, entry, row);
    else if (!read_candidates(parser, entry, row))
        decode(parser, &(struct token_grid){entry, tokens + first, n, .before = first});
}

void read_characters(passdoku_parser *parser, passdoku_entry entry, const char *text, size_t size,
                     struct row *scratch)
{
    if (is_nine_digits(parser, text, size)) {
        read_nine_digits(parser, &entry, text);
        return;
    }
    row_split(scratch, text, size, parser_symbols(parser), CHARACTERS);
    parser->out_of_memory |= row_failed(scratch);
    read_flat(parser, entry, scratch);
}
