#include "read/lettering.h"

#include <stdio.h>
#include <string.h>

#include "base/scan.h"
#include "read/fields.h"
#include "text/tour.h"

struct form {
    bool labelled; /* a grid, where only lines with a label are rows */
    char delimiter;
};

/* NULL if the line is no row. A "#" may be a letter, so only "# " starts a comment. */
static const char *row_of(const char *line, struct form form)
{
    if (form.labelled)
        return after_label(line);
    const bool is_remark = strncmp(line, "# ", 2) == 0 ||
                           (strncmp(line, "sep=", 4) == 0 && line[4] != '\n' && line[5] == '\n');
    return is_remark || line[strspn(line, " ")] == '\n' ? NULL : line;
}

/* How many cells the narrowest row has. */
static int fewest_cells(struct page page, struct form form)
{
    int fewest = 0;
    for (int rows = 0; rows <= MAX_BOARD_SIDE && page_has_line(&page); page_next_line(&page)) {
        const char *row = row_of(page.line, form);
        rows += row != NULL;
        const int cells = row ? count_fields(row, form.delimiter) : fewest;
        fewest = fewest ? MIN(fewest, cells) : cells;
    }
    return fewest;
}

/* Any delimiter may be a letter too, but the true one parts every row most. */
static struct form form_of(const struct page *page)
{
    struct form best = {true, ' '};
    if (fewest_cells(*page, best))
        return best;
    int most = 0;
    for (const char *delimiter = ",;\t "; *delimiter; delimiter++) {
        const int cells = fewest_cells(*page, (struct form){false, *delimiter});
        if (cells > most) {
            most = cells;
            best = (struct form){false, *delimiter};
        }
    }
    return best;
}

static passdoku_status add_cell(passdoku_context *context, struct verse *pieces, const char *cell,
                                char delimiter)
{
    const size_t blanks = strspn(cell, " ");
    cell += cell[blanks] ? blanks : blanks - (blanks > 0);
    if (delimiter != ' ')
        cell += *cell == '\'' && needs_apostrophe(cell);
    else if (needs_backslash(cell))
        cell = *cell == '\\' ? cell + 1 : strcmp(cell, SHOWN_SPACE) == 0 ? " " : "";
    size_t size = strlen(cell);
    while (size > 1 && cell[size - 1] == ' ')
        size--;
    return verse_add(context, pieces, cell, size);
}

static passdoku_status fill_up(passdoku_context *context, struct verse *pieces, int count)
{
    passdoku_status status = PASSDOKU_OK;
    while (pieces->count < count && !status)
        status = verse_add(context, pieces, "", 0);
    return status;
}

static passdoku_status take_row(passdoku_context *context, struct lettering *lettering,
                                struct chessboard *found, const char *row, char delimiter)
{
    const int cells = MAX(count_fields(row, delimiter), lettering->board.columns);
    passdoku_status status = add_board_row(context, found, cells);
    struct buffer cell = {0};
    for (struct field field; !status && next_field(&field, &row, delimiter);)
        status = add_cell(context, &lettering->pieces, field_text(&cell, field), delimiter);
    if (cell.failed)
        status = FAIL_NO_MEMORY(context);
    buffer_free(&cell);
    return status ? status : fill_up(context, &lettering->pieces, board_squares(*found));
}

static void take_remark(char *value, size_t size, const char *line, const char *name)
{
    if (!scan_literal(&line, name))
        return;
    size_t length = strcspn(line, "\n");
    while (length && line[length - 1] == ' ')
        length--;
    snprintf(value, size, "%.*s", (int)MIN(length, size), line);
}

static passdoku_status take_rows(passdoku_context *context, struct lettering *lettering,
                                 struct chessboard *found, struct page *page)
{
    const struct form form = form_of(page);
    for (int gap = 0, spacing = 0; page_has_line(page); page_next_line(page)) {
        const char *row = row_of(page->line, form);
        take_remark(lettering->recipe, sizeof lettering->recipe, page->line, "# recipe: ");
        take_remark(lettering->key_check, sizeof lettering->key_check, page->line, "# key-check: ");
        if (!row) {
            gap += found->rows > 0;
            continue;
        }
        spacing = found->rows == 1 ? gap : spacing;
        if (gap > spacing)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a second board begins; give one");
        if (!form.labelled && form.delimiter == ' ' && strncmp(row, "| ", 2) == 0)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "bars could be letters; part the squares by spaces or commas");
        const passdoku_status status = take_row(context, lettering, found, row, form.delimiter);
        if (status)
            return status;
        gap = 0;
    }
    return PASSDOKU_OK;
}

passdoku_status read_lettering(passdoku_context *context, struct lettering *lettering,
                               struct page *page)
{
    struct chessboard found = {0};
    const passdoku_status status = take_rows(context, lettering, &found, page);
    if (status)
        return status;
    if (!found.rows)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no board in it");
    found.rows = MAX(found.rows, lettering->board.rows);
    lettering->board = found;
    return fill_up(context, &lettering->pieces, board_squares(found));
}

passdoku_status lettering_follow(passdoku_context *context, struct verse *verse,
                                 const struct lettering *lettering, const struct route *tour)
{
    passdoku_status status = PASSDOKU_OK;
    for (int i = 0; i < tour->count && !status; i++) {
        const char *piece = verse_piece(&lettering->pieces, tour->squares[i]);
        if (*piece && verse->count < i)
            return FAIL(context, PASSDOKU_NO_TOUR,
                        "the text does not lie along this tour, whose move %d, %s, is empty",
                        verse->count + 1,
                        square_name(tour->board, tour->squares[verse->count]).text);
        if (*piece)
            status = verse_add(context, verse, piece, strlen(piece));
    }
    return status;
}
