/* The files and moves that the tour command reads. Whatever is unreadable ends the program. */
#ifndef CLI_TOUR_INPUT_H
#define CLI_TOUR_INPUT_H

#include "cli/options/call.h"

/* Reads a file, and sets its name for messages. */
passdoku_tour_file *load_tour_file(const struct call *call, const char **name, const char *path);

/* Dies of a status other than PASSDOKU_NO_TOUR, with the file's line. */
void must_read(const struct call *call, passdoku_status status, const char *name,
               const passdoku_tour_file *file);

/* The route of --start and --route, which is empty without them. `board` may be zeros. */
passdoku_tour *call_route(const struct call *call, passdoku_board board);

/* Writes and returns the name of the square of a move, counted from 1. */
const char *name_move(char name[PASSDOKU_SQUARE_NAME_SIZE], const passdoku_tour *route, int move);

#endif
