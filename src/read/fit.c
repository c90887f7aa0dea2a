#include "read/fit.h"

#include <string.h>

struct stretch stretch_of(const struct layout *layout, struct token *canvas, struct symbols list,
                          int first_row, int rows)
{
    const int start = first_row * layout->columns;
    struct stretch stretch = {layout->cell_on + start, canvas + start, rows * layout->columns,
                              .list = list};
    for (int i = 0; i < stretch.spots; i++)
        stretch.cells += stretch.cell_on[i] != NO_CELL;
    return stretch;
}

/* Between two bars of a drawing, nothing is a gap. */
static bool fit_cells(struct stretch stretch, const struct row *row, bool skip_blanks)
{
    int at = 0, taken = 0;
    for (int i = 0; i < row->count; i++) {
        if (skip_blanks && row->tokens[i].kind == TOKEN_BLANK)
            continue;
        if (taken++ == stretch.cells)
            return false;
        while (stretch.cell_on[at] == NO_CELL)
            at++;
        stretch.tokens[at++] = row->tokens[i];
    }
    return taken == stretch.cells;
}

/* A spreadsheet may add blanks at the end. */
static bool fit_spots(struct stretch stretch, const struct row *row)
{
    for (int i = 0; i < MAX(row->count, stretch.spots); i++) {
        if (i < stretch.spots && stretch.cell_on[i] != NO_CELL) {
            if (i >= row->count)
                return false;
            stretch.tokens[i] = row->tokens[i];
        } else if (i < row->count && (i < stretch.spots ? !seems_empty(&row->tokens[i])
                                                        : row->tokens[i].kind != TOKEN_BLANK)) {
            return false;
        }
    }
    return true;
}

static bool fit_at(struct stretch stretch, struct row *row, const char *text, size_t size,
                   char separator)
{
    if (!row_split_at(row, text, size, stretch.list, separator) || row->count > MAX_TOKENS)
        return false;
    if (row->barred)
        return fit_cells(stretch, row, false) || fit_cells(stretch, row, true);
    return fit_cells(stretch, row, false) || fit_spots(stretch, row);
}

bool fit_line(struct stretch stretch, struct row *row, const char *line)
{
    const size_t size = strlen(line);
    const char separator = field_separator(line, 2, &(int){0});
    if (separator && !strchr(line, '|'))
        return fit_at(stretch, row, line, size, separator);
    return fit_at(stretch, row, line, size, ' ') || fit_at(stretch, row, line, size, 0);
}

bool fit_word(struct stretch stretch, struct row *row, const char *line)
{
    if (strlen(line) >= (size_t)stretch.cells && fit_line(stretch, row, line))
        return true;
    for (size_t size; *line; line += size + !!line[size]) {
        size = strcspn(line, " \t,;:\"");
        if (size >= (size_t)stretch.cells && fit_at(stretch, row, line, size, 0))
            return true;
    }
    return false;
}
