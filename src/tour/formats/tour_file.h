/* A whole text in memory, taken line by line. It holds tours or a verse. */
#ifndef TOUR_FORMATS_TOUR_FILE_H
#define TOUR_FORMATS_TOUR_FILE_H

#include "base/buffer.h"
#include "tour/chessboard.h"

enum { MAX_PAGE_MIB = 256 };

struct page {
    struct buffer text; /* UTF-8, with LF after each line and then a NUL */
    const char *line;   /* the one in hand */
    int number;         /* of that line, from 1 */
};

/* Takes any encoding and line ends that a file may have. Free it even if this fails. */
passdoku_status page_read(passdoku_context *context, struct page *page, passdoku_reader reader);

void page_free(struct page *page);

static inline bool page_has_line(const struct page *page)
{
    return *page->line;
}

/* Goes on to a place ahead. */
void page_go_to(struct page *page, const char *place);

void page_next_line(struct page *page);

/* Whether a line is empty or a comment. One of tabs is a row of empty cells. */
bool is_idle_line(const char *line);

/* What follows a row's label, such as "8 |" or "r12 |". NULL if the line has none. */
const char *after_label(const char *line);

/* Counts a row that was read into a board, which starts as {0}, if it is as long as the others. */
passdoku_status add_board_row(passdoku_context *context, struct chessboard *board, int cells);

#endif
