/* A whole text in memory, taken line by line. It holds routes, or a board with a hidden text. */
#ifndef TOUR_FORMATS_TOUR_FILE_H
#define TOUR_FORMATS_TOUR_FILE_H

#include "passdoku/tour_formats.h"
#include "tour/chessboard.h"

enum { MAX_FILE_MIB = 256 };

struct passdoku_tour_file {
    struct buffer text; /* UTF-8, with LF after each line and then a NUL */
    const char *line;   /* the one in hand */
    int number;         /* of that line, from 1 */
};

static inline bool file_has_line(const passdoku_tour_file *file)
{
    return *file->line;
}

/* Goes on to a place ahead. */
void file_go_to(passdoku_tour_file *file, const char *place);

void file_next_line(passdoku_tour_file *file);

/* Whether a line is empty or a comment. One of tabs is a row of empty cells. */
bool is_idle_line(const char *line);

/* What follows a row's label, such as "8 |" or "r12 |". NULL if the line has none. */
const char *after_label(const char *line);

/* Counts a row that was read into a board, which starts as {0}, if it is as long as the others. */
passdoku_status add_board_row(passdoku_context *context, passdoku_board *board, int cells);

#endif
