/* The files and moves that the tour command reads. Whatever is unreadable ends the program. */
#ifndef CLI_TOUR_INPUT_H
#define CLI_TOUR_INPUT_H

#include "cli/options/call.h"
#include "tour/formats/json.h"

/* From --board, or {0} if it is not given. */
struct chessboard given_board(const struct call *call);

/* Reads a file, and returns its name for messages. */
const char *read_page_file(const struct call *call, struct page *page, const char *path);

/* Dies of a status other than PASSDOKU_NO_TOUR, with the page's line. */
void must_read(const struct call *call, passdoku_status status, const char *name,
               const struct page *page);

/* The route of --start and --route, which is empty without them. `board` may be {0}. */
struct route call_route(const struct call *call, struct chessboard board);

#endif
