#include "sudoku/formats/text/shape.h"

#include <stdio.h>

int shape_cells(const passdoku_layout *shape, int index)
{
    int cells = 0;
    for (int i = 0; index != ALL_ROWS && i < shape->columns; i++)
        cells += shape->cell_on[index * shape->columns + i] != NO_CELL;
    return index == ALL_ROWS ? shape->cells : cells;
}

/* A drawing may have a gap between two bars, and a spreadsheet may add blanks at the end. */
bool fit_shape(struct token *cells, const passdoku_layout *shape, int index, const struct row *row)
{
    const int16_t *cell = shape->cell_on + MAX(index, 0) * shape->columns;
    const int16_t *end =
        cell + (index == ALL_ROWS ? shape->layers * shape->rows : 1) * shape->columns;
    const bool exact = row->count == shape_cells(shape, index);
    for (int i = 0; i < MIN(row->count, MAX_TOKENS); i++) {
        const struct token *token = &row->tokens[i];
        while (cell < end && *cell == NO_CELL && (exact || row->barred))
            cell++;
        if (token->kind == TOKEN_BLANK && (cell == end || (row->barred && !exact)))
            continue;
        if (cell == end || (*cell == NO_CELL && !seems_empty(token) && !token->rare))
            return false;
        if (*cell++ != NO_CELL)
            cells[cell[-1]] = *token;
    }
    while (cell < end && *cell == NO_CELL)
        cell++;
    return cell == end && row->count <= MAX_TOKENS;
}

void refuse_misfit(passdoku_parser *parser, passdoku_entry entry, int index, const struct row *row)
{
    const passdoku_layout *shape = parser_shape(parser);
    const int wanted = shape_cells(shape, index);
    int cells = 0;
    for (int i = 0; i < row->count; i++)
        cells += !row->barred || i >= MAX_TOKENS || row->tokens[i].kind != TOKEN_BLANK;
    char part[32] = "", more[48] = "";
    if (index != ALL_ROWS)
        snprintf(part, sizeof part, "row %d of ", index % shape->rows + 1);
    if (index != ALL_ROWS && wanted < shape->columns)
        snprintf(more, sizeof more, ", or %d with its gaps left empty", shape->columns);
    emit_error(parser, entry, index == ALL_ROWS ? entry.line : row->line,
               ": %d cells, but %sthis layout has %d%s%s", cells, part, wanted,
               row->barred && cells < wanted ? "; write . in an empty one" : more,
               size_advice(parser));
}

const char *size_advice(passdoku_parser *parser)
{
    return parser->size || parser->file.declaration.made
               ? ""
               : advise(&parser->advice, "; if its size is not 9, ", PASSDOKU_ADVICE_SIZE, "");
}
