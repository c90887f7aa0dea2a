/* Knight's tours: finding, finishing, checking and counting them, and those of a key. */
#ifndef PASSDOKU_TOUR_H
#define PASSDOKU_TOUR_H

#include "key.h"

enum {
    PASSDOKU_MAX_BOARD_SIDE = 2000,
    PASSDOKU_NO_SQUARE = -1,
    PASSDOKU_SQUARE_NAME_SIZE = 24,
    PASSDOKU_KNIGHT_MOVES = 8
};

/* Its squares count row by row from 0 at the top left. */
typedef struct {
    int rows, columns;
} passdoku_board;

/* Reads "5x6", or "8" for 8x8, or returns false. The sides may be beyond the limits. */
bool passdoku_board_parse(passdoku_board *board, const char *text);

/* Fails as PASSDOKU_BAD_ARGUMENT unless both sides are from 1 to PASSDOKU_MAX_BOARD_SIDE. */
passdoku_status passdoku_board_check(passdoku_context *context, passdoku_board board);

/* Reads "e4" or "r5c5", or returns false. One that is off the board is PASSDOKU_NO_SQUARE. */
bool passdoku_square_parse(int *square, passdoku_board board, const char *name);

/* Writes and returns "e4", or "r5c5" on a board of over 26 columns, or "" for no square. */
const char *passdoku_square_name(char name[PASSDOKU_SQUARE_NAME_SIZE], passdoku_board board,
                                 int square);

/* Fails as PASSDOKU_NO_TOUR, with the reason, if there is none. `start` may be no square. */
passdoku_status passdoku_tour_exists(passdoku_context *context, passdoku_board board, bool closed,
                                     int start);

/* A knight's route on a board. It is a whole tour once it has every square. */
typedef struct passdoku_tour passdoku_tour;

/*
 * Finds a tour that begins with the `count` squares of `route`, or with as many of them as it can.
 * With none, `route` may be NULL, and it starts at the bottom left. With one or none, the tour is
 * the same in every release. Unless `closed`, it may be open or closed. It is NULL on failure.
 */
passdoku_status passdoku_tour_find(passdoku_context *context, passdoku_tour **tour, int rows,
                                   int columns, bool closed, const int *route, int count);

/*
 * Fails as PASSDOKU_NO_TOUR, and names the fault, unless a route is a tour (closed, if asked). A
 * closed one may end with its start again.
 */
passdoku_status passdoku_tour_check(passdoku_context *context, int rows, int columns, bool closed,
                                    const int *route, int count);

/* Makes a route of `count` squares, perhaps 0. A wrong move is named, as PASSDOKU_NO_TOUR. */
passdoku_status passdoku_tour_new(passdoku_context *context, passdoku_tour **tour,
                                  passdoku_board board, const int *route, int count);

/* Makes a route whole, as passdoku_tour_find does. A failure, or no need, leaves it as it was. */
passdoku_status passdoku_tour_finish(passdoku_context *context, passdoku_tour *tour, bool closed);

/* Fails as PASSDOKU_NO_TOUR, and names the fault, unless a route is whole (closed, if asked). */
passdoku_status passdoku_tour_check_whole(passdoku_context *context, const passdoku_tour *tour,
                                          bool closed);

typedef struct {
    int square;
    int onward; /* how many moves lead on from there */
} passdoku_knight_move;

/* Lists the legal moves after a route, if it has begun. Warnsdorff's rule takes the first. */
passdoku_status passdoku_tour_next_moves(passdoku_context *context,
                                         passdoku_knight_move moves[PASSDOKU_KNIGHT_MOVES],
                                         int *count, const passdoku_tour *tour);

/* Returns the board that it lies on. */
passdoku_board passdoku_tour_board(const passdoku_tour *tour);

/* Returns how many squares it has visited. */
int passdoku_tour_length(const passdoku_tour *tour);

/* Lends them in order, until it is finished or freed. `rows` and `columns` may be NULL. */
const int *passdoku_tour_squares(const passdoku_tour *tour, int *rows, int *columns);

/* Returns whether it is whole, and ends a knight's move from its start. */
bool passdoku_tour_is_closed(const passdoku_tour *tour);

/*
 * Returns how many moves of the route were dropped to finish it. `fewest`, unless it is NULL, tells
 * whether it is proved that no fewer would do.
 */
int passdoku_tour_taken_back(const passdoku_tour *tour, bool *fewest);

/* Wipes and frees a tour. NULL is allowed. */
void passdoku_tour_free(passdoku_tour *tour);

/* Makes the tour of a recipe such as "passdoku/1 tour board=8x8 number=1"; NULL on failure. */
passdoku_status passdoku_tour_generate(passdoku_context *context, passdoku_tour **tour,
                                       const uint8_t key[PASSDOKU_KEY_SIZE], const char *recipe);

/* The parts of such a recipe. */
typedef struct {
    passdoku_board board;
    uint64_t number; /* in the key's series, from 1 */
    bool closed;
    int start; /* 0 is the top left; PASSDOKU_NO_SQUARE lets the key choose */
} passdoku_tour_recipe;

/* Like passdoku_tour_generate, from the parts. */
passdoku_status passdoku_tour_of_key(passdoku_context *context, passdoku_tour **tour,
                                     const uint8_t key[PASSDOKU_KEY_SIZE],
                                     const passdoku_tour_recipe *recipe);

/* Lends the one spelling of a recipe. Fails as PASSDOKU_NO_TOUR if there is no such tour. */
passdoku_status passdoku_tour_recipe_spell(passdoku_context *context, const char **line,
                                           const passdoku_tour_recipe *recipe);

/* Reads a recipe, but only in that spelling, and only if there is such a tour. */
passdoku_status passdoku_tour_recipe_parse(passdoku_context *context, passdoku_tour_recipe *recipe,
                                           const char *line);

/* Takes the caller's word that a recipe made this tour, so that its files and pictures say so. */
passdoku_status passdoku_tour_set_recipe(passdoku_context *context, passdoku_tour *tour,
                                         const char *line);

/*
 * Counts a board's tours exactly, and lends the numbers in decimal. Open tours are all routes over
 * every square; closed ones are loops, with no start. Fails before any long work: as
 * PASSDOKU_NO_TOUR with the reason, as PASSDOKU_BAD_ARGUMENT if the board is out of reach, or as
 * PASSDOKU_NO_MEMORY if it takes over `memory` bytes. Progress is in bytes added up. Needs GMP.
 */
passdoku_status passdoku_count_tours(passdoku_context *context, const char **directed,
                                     const char **undirected, passdoku_board board, bool closed,
                                     uint64_t memory);

#endif
