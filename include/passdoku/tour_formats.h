/* Reading and writing knight's tours. docs/tours.md shows the formats. */
#ifndef PASSDOKU_TOUR_FORMATS_H
#define PASSDOKU_TOUR_FORMATS_H

#include "io.h"
#include "tour.h"

typedef enum {
    PASSDOKU_TOUR_GRID, /* each move's number on its square, below lines of comment */
    PASSDOKU_TOUR_CSV,
    PASSDOKU_TOUR_MOVES, /* the squares' names, on one line */
    PASSDOKU_TOUR_JSON
} passdoku_tour_format;

/* Reads "grid", "csv", "moves" or "json". */
passdoku_status passdoku_tour_format_parse(passdoku_context *context, passdoku_tour_format *format,
                                           const char *text);

typedef struct {
    passdoku_tour_format format;
    const passdoku_key_settings *key_settings; /* or NULL; they follow the recipe of a key's tour */
    bool shows_taken_back;                     /* in JSON */
} passdoku_tour_style;

/* Writes a whole tour, or the moves of any route. `style` may be NULL. */
passdoku_status passdoku_tour_write(passdoku_context *context, passdoku_writer out,
                                    const passdoku_tour *tour, const passdoku_tour_style *style);

/* Lends a whole tour's summary, such as "closed tour of 8x8, from a1 to b3". */
passdoku_status passdoku_tour_summary(passdoku_context *context, const char **summary,
                                      const passdoku_tour *tour);

/* The text of a file of routes, and how far it has been read. */
typedef struct passdoku_tour_file passdoku_tour_file;

/* Takes in all of a file of up to 256 MiB, in UTF-8, UTF-16 or Windows-1252. */
passdoku_status passdoku_tour_file_new(passdoku_context *context, passdoku_tour_file **file,
                                       passdoku_reader in);

/* Goes past empty lines and comments, and returns whether anything follows. */
bool passdoku_tour_file_more(passdoku_tour_file *file);

/* Returns the line that has been reached, from 1; but 0 at the end, or if there is only one. */
int passdoku_tour_file_line(const passdoku_tour_file *file);

/* Wipes and frees a file's text. NULL is allowed. */
void passdoku_tour_file_free(passdoku_tour_file *file);

/* What the caller knows of a route that is to be read. */
typedef struct {
    passdoku_board board; /* or zeros for the one that the route shows, or else 8x8 */
    const char *start;    /* or NULL; the name of a first square that a list may leave out */
    bool is_whole;        /* it is meant to be, so "a1" is on a board of one square */
} passdoku_tour_expected;

/*
 * Reads the next route: a list of squares, a grid of numbers, or JSON. `expected` may be NULL.
 * PASSDOKU_NO_TOUR names a wrong move, and the next route can still be read. After any other
 * failure, stop: the file stays at the faulty line. Needs jansson.
 */
passdoku_status passdoku_tour_read(passdoku_context *context, passdoku_tour **tour,
                                   passdoku_tour_file *file,
                                   const passdoku_tour_expected *expected);

/* Reads the one route in a file. The message for a faulty line, or a second route, names it. */
passdoku_status passdoku_tour_read_one(passdoku_context *context, passdoku_tour **tour,
                                       passdoku_reader in, const passdoku_tour_expected *expected);

#endif
