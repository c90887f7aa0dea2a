#include "tour/formats/text_board.h"

#include <stdio.h>
#include <string.h>

#include "base/scan.h"
#include "base/text/csv.h"
#include "tour/formats/write.h"

/* NULL if the line is no row. A "#" may be a letter, so only "# " starts a comment. */
static const char *row_of(const char *line, bool labelled)
{
    if (labelled)
        return after_label(line);
    const bool is_remark = strncmp(line, "# ", 2) == 0 ||
                           (strncmp(line, "sep=", 4) == 0 && line[4] != '\n' && line[5] == '\n');
    return is_remark || line[strspn(line, " ")] == '\n' ? NULL : line;
}

/* How many cells the narrowest row has. */
static int fewest_cells(struct page page, bool labelled, char delimiter)
{
    int fewest = 0;
    for (int rows = 0; rows <= MAX_BOARD_SIDE && page_has_line(&page); page_next_line(&page)) {
        const char *row = row_of(page.line, labelled);
        rows += row != NULL;
        const int cells = row ? count_fields(row, delimiter) : fewest;
        fewest = fewest ? MIN(fewest, cells) : cells;
    }
    return fewest;
}

/* Any delimiter may be a letter too, but the true one parts every row most. */
static char delimiter_of(const struct page *page)
{
    char best = ' ';
    int most = 0;
    for (const char *delimiter = ",;\t "; *delimiter; delimiter++) {
        const int cells = fewest_cells(*page, false, *delimiter);
        if (cells > most) {
            most = cells;
            best = *delimiter;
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

static passdoku_status take_row(passdoku_context *context, struct lettering *lettering,
                                const char *row, char delimiter, int fewest)
{
    const int cells = MAX(count_fields(row, delimiter), fewest);
    passdoku_status status = add_board_row(context, &lettering->board, cells);
    struct buffer cell = {0};
    for (int i = 0; i < cells && !status; i++) {
        struct field field;
        const char *text = next_field(&field, &row, delimiter) ? field_text(&cell, field) : "";
        status = cell.failed ? FAIL_NO_MEMORY(context)
                             : add_cell(context, &lettering->pieces, text, delimiter);
    }
    buffer_free(&cell);
    return status;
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

passdoku_status read_lettering(passdoku_context *context, struct lettering *lettering,
                               struct page *page)
{
    const bool labelled = fewest_cells(*page, true, ' '); /* a grid, whose rows all have labels */
    const char delimiter = (char)(labelled ? ' ' : delimiter_of(page));
    struct chessboard *board = &lettering->board, least = *board;
    *board = (struct chessboard){0};
    for (int gap = 0, spacing = 0; page_has_line(page); page_next_line(page)) {
        const char *row = row_of(page->line, labelled);
        take_remark(lettering->recipe, sizeof lettering->recipe, page->line, "# recipe: ");
        take_remark(lettering->key_check, sizeof lettering->key_check, page->line, "# key-check: ");
        if (!row) {
            gap += board->rows > 0;
            continue;
        }
        spacing = board->rows == 1 ? gap : spacing;
        if (gap > spacing)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a second board begins; give one");
        if (!labelled && delimiter == ' ' && strncmp(row, "| ", 2) == 0)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "bars could be letters; part the squares by spaces or commas");
        const passdoku_status status = take_row(context, lettering, row, delimiter, least.columns);
        if (status)
            return status;
        gap = 0;
    }
    if (!board->rows)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no board in it");
    board->rows = MAX(board->rows, least.rows); /* a verse is empty after its last piece */
    return PASSDOKU_OK;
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
