#include "read/shape.h"

#include <stdio.h>
#include <string.h>

#include "read/fields.h"

/* A run of spots: one row, or all of them. Rows count through all layers. */
struct stretch {
    const int16_t *cell_on;
    int spots, cells;
};

static struct stretch stretch_of(const struct layout *shape, int first, int rows)
{
    struct stretch stretch = {shape->cell_on + first * shape->columns, rows * shape->columns, 0};
    for (int i = 0; i < stretch.spots; i++)
        stretch.cells += stretch.cell_on[i] != NO_CELL;
    return stretch;
}

/* The row of the layout that a line is, or the number of lines if there is none. */
static int row_at(const struct layout *shape, const struct row *first, int index, bool count)
{
    int row = 0, lines = 0;
    for (; row < shape->layers * shape->rows && lines <= index; row++)
        lines += row_has_fields(first) || stretch_of(shape, row, 1).cells;
    return count ? lines : row - 1;
}

int shape_height(const struct layout *shape, const struct row *first)
{
    return row_at(shape, first, MAX_LINES, true);
}

/* Between two bars of a drawing, nothing may be a gap. */
static bool fit_cells(struct token *cells, struct stretch stretch, const struct row *row, bool gaps)
{
    int at = 0, taken = 0;
    for (int i = 0; i < row->count; i++) {
        if (gaps && row->tokens[i].kind == TOKEN_BLANK)
            continue;
        if (taken++ == stretch.cells)
            return false;
        while (stretch.cell_on[at] == NO_CELL)
            at++;
        cells[stretch.cell_on[at++]] = row->tokens[i];
    }
    return taken == stretch.cells;
}

/* A spreadsheet may add blanks at the end. */
static bool fit_spots(struct token *cells, struct stretch stretch, const struct row *row)
{
    for (int i = 0; i < MAX(row->count, stretch.spots); i++) {
        const struct token *token = i < row->count ? &row->tokens[i] : NULL;
        const int cell = i < stretch.spots ? stretch.cell_on[i] : NO_CELL;
        if (cell != NO_CELL && token)
            cells[cell] = *token;
        else if (cell != NO_CELL || (token && token->kind != TOKEN_BLANK &&
                                     (i >= stretch.spots || !(seems_empty(token) || token->rare))))
            return false;
    }
    return true;
}

static bool fit(struct token *cells, struct stretch stretch, struct row *row, struct span text,
                struct symbols list, int way)
{
    row_cut(row, (const char *)text.bytes, text.size, list, way);
    return row->count <= MAX_TOKENS &&
           (fit_cells(cells, stretch, row, false) ||
            (row->barred ? fit_cells(cells, stretch, row, true) : fit_spots(cells, stretch, row)));
}

/* If it does not fit, it is left as it looks. */
static bool fit_line(struct token *cells, struct stretch stretch, struct row *row, const char *line,
                     struct symbols list)
{
    const struct span text = span_of(line, strlen(line));
    const char separator = strchr(line, '|') ? 0 : find_separator(line, 2);
    return fit(cells, stretch, row, text, list, separator ? separator : WORDS) ||
           (!separator && (fit(cells, stretch, row, text, list, CHARACTERS) ||
                           fit(cells, stretch, row, text, list, AS_IT_LOOKS)));
}

struct row *lay_shape(struct token *cells, uint64_t *lines, const struct intake *intake,
                      const struct layout *shape, struct row *const *rows)
{
    const bool fields = row_has_fields(*rows);
    for (int r = 0; r < shape->layers * shape->rows; r++) {
        const struct stretch stretch = stretch_of(shape, r, 1);
        struct row *row = fields || stretch.cells ? *rows++ : NULL;
        lines[r] = row ? row->line : 0;
        if (row &&
            !fit_line(cells, stretch, row, buffer_string(&row->text), intake_symbols(intake)))
            return row;
    }
    return NULL;
}

bool lay_shape_line(struct token *cells, const struct intake *intake, const struct layout *shape,
                    struct row *row, const char *line)
{
    const struct stretch all = stretch_of(shape, 0, shape->layers * shape->rows);
    const struct symbols list = intake_symbols(intake);
    if (strlen(line) + 1 >= (size_t)all.cells && fit_line(cells, all, row, line, list)) {
        int end = row->count;
        while (end > 0 && row->tokens[end - 1].kind == TOKEN_BLANK)
            end--;
        return end == row->count || end > shape->columns; /* else it is a padded row */
    }
    for (size_t size; *line; line += size + !!line[size]) {
        size = strcspn(line, " \t,;:\"");
        if (size >= (size_t)all.cells &&
            fit(cells, all, row, span_of(line, size), list, CHARACTERS))
            return true;
    }
    return false;
}

void refuse_misfit(struct intake *intake, struct entry entry, const struct layout *shape,
                   const struct row *row, int index)
{
    const int r = index < 0 ? 0 : row_at(shape, row, index, false);
    const struct stretch stretch =
        stretch_of(shape, r, index < 0 ? shape->layers * shape->rows : 1);
    int cells = 0;
    for (int i = 0; i < row->count; i++)
        cells += !row->barred || i >= MAX_TOKENS || row->tokens[i].kind != TOKEN_BLANK;
    char part[32] = "this layout", more[48] = "";
    if (index >= 0)
        snprintf(part, sizeof part, "row %d of this layout", r % shape->rows + 1);
    if (row->barred && cells < stretch.cells)
        strcpy(more, "; write . in an empty one");
    else if (index >= 0 && stretch.cells < stretch.spots)
        snprintf(more, sizeof more, ", or %d with its gaps left empty", stretch.spots);
    intake_fail(intake, entry, index < 0 ? entry.line : row->line, ": %d cells, but %s has %d%s%s",
                cells, part, stretch.cells, more, size_advice(intake));
}
