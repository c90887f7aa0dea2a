#include "tour/formats/text_board.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/scan.h"
#include "base/text/csv.h"
#include "platform/unicode.h"
#include "tour/formats/write.h"
#include "tour/tour.h"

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
static int fewest_cells(passdoku_tour_file file, bool labelled, char delimiter)
{
    int fewest = 0;
    for (int rows = 0; rows <= MAX_BOARD_SIDE && file_has_line(&file); file_next_line(&file)) {
        const char *row = row_of(file.line, labelled);
        rows += row != NULL;
        const int cells = row ? count_fields(row, delimiter) : fewest;
        fewest = fewest ? MIN(fewest, cells) : cells;
    }
    return fewest;
}

/* Any delimiter may be a letter too, but the true one parts every row most. */
static char delimiter_of(const passdoku_tour_file *file)
{
    char best = ' ';
    int most = 0;
    for (const char *delimiter = ",;\t "; *delimiter; delimiter++) {
        const int cells = fewest_cells(*file, false, *delimiter);
        if (cells > most) {
            most = cells;
            best = *delimiter;
        }
    }
    return best;
}

static passdoku_status add_cell(passdoku_context *context, struct pieces *pieces, const char *cell,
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
    return pieces_add(context, pieces, cell, size);
}

static passdoku_status take_row(passdoku_context *context, passdoku_text_board *board,
                                const char *row, char delimiter, int fewest)
{
    const int cells = MAX(count_fields(row, delimiter), fewest);
    passdoku_status status = add_board_row(context, &board->size, cells);
    struct buffer cell = {0};
    for (int i = 0; i < cells && !status; i++) {
        struct field field;
        const char *text = next_field(&field, &row, delimiter) ? field_text(&cell, field) : "";
        status = cell.failed ? FAIL_NO_MEMORY(context)
                             : add_cell(context, &board->pieces, text, delimiter);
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

passdoku_status read_text_rows(passdoku_context *context, passdoku_text_board *board,
                               passdoku_tour_file *file, passdoku_board least)
{
    const bool labelled = fewest_cells(*file, true, ' '); /* a grid, whose rows all have labels */
    const char delimiter = (char)(labelled ? ' ' : delimiter_of(file));
    passdoku_board *size = &board->size;
    for (int gap = 0, spacing = 0; file_has_line(file); file_next_line(file)) {
        const char *row = row_of(file->line, labelled);
        take_remark(board->recipe, sizeof board->recipe, file->line, "# recipe: ");
        take_remark(board->key_check, sizeof board->key_check, file->line, "# key-check: ");
        if (!row) {
            gap += size->rows > 0;
            continue;
        }
        spacing = size->rows == 1 ? gap : spacing;
        if (gap > spacing)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a second board begins; give one");
        if (!labelled && delimiter == ' ' && strncmp(row, "| ", 2) == 0)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "bars could be letters; part the squares by spaces or commas");
        const passdoku_status status = take_row(context, board, row, delimiter, least.columns);
        if (status)
            return status;
        gap = 0;
    }
    if (!size->rows)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no board in it");
    size->rows = MAX(size->rows, least.rows); /* the squares after the last piece are empty */
    return PASSDOKU_OK;
}

passdoku_board passdoku_text_board_size(const passdoku_text_board *board)
{
    return board->size;
}

const char *passdoku_text_board_recipe(const passdoku_text_board *board)
{
    return *board->recipe ? board->recipe : NULL;
}

const char *passdoku_text_board_key_check(const passdoku_text_board *board)
{
    return *board->key_check ? board->key_check : NULL;
}

void passdoku_text_board_free(passdoku_text_board *board)
{
    if (board)
        pieces_free(&board->pieces);
    free(board);
}

passdoku_status passdoku_text_board_reveal(passdoku_context *context, const char **text,
                                           const passdoku_text_board *board,
                                           const passdoku_tour *tour, bool syllables)
{
    passdoku_status status;
    *text = "";
    if ((status = board_must_be(context, tour->board, board->size)) ||
        (status = passdoku_tour_check_whole(context, tour, false)))
        return status;

    int count = 0;
    for (int i = 0; i < tour->count; i++) {
        const char *piece = piece_at(&board->pieces, tour->squares[i]);
        if (!*piece)
            continue;
        if (count < i)
            return FAIL(context, PASSDOKU_NO_TOUR,
                        "the text does not lie along this tour, whose move %d, %s, is empty",
                        count + 1, square_name(tour->board, tour->squares[count]).text);
        count++;
        syllables |= utf8_grapheme(piece, strlen(piece)) < strlen(piece);
    }

    struct buffer *joined = context_text(context);
    for (int i = 0; i < count; i++) {
        const char *piece = piece_at(&board->pieces, tour->squares[i]);
        buffer_add_text(joined, piece);
        if (syllables && i + 1 < count && piece[strlen(piece) - 1] != '-')
            buffer_add_char(joined, ' ');
    }
    return context_lend(context, text);
}
