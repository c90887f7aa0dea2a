/* The cells of a JSON value, in whichever shape a program has saved its grid. */
#ifndef EXCHANGE_JSON_GRID_H
#define EXCHANGE_JSON_GRID_H

#include <jansson.h>

#include "grid/layout.h"
#include "read/token.h"

enum { KEY_STRANGE = UINT8_MAX };

/* It points into the value. */
struct json_grid {
    struct symbols list; /* the user's, which the caller sets */
    const char *name;
    int count, size;  /* of cells, of which there may be too many to hold; and n if that is n² */
    const char *text; /* the string, if it has just a character for each cell */
    bool in_rows;
    char flaw[128]; /* why it cannot be read although it may be a puzzle, or empty */

    int clues, strange, letters;
    int symbols, top; /* how many keys there are, and the greatest */
    int repeats;      /* of a key within a row */
    struct token cells[MAX_CELLS];
    uint8_t keys[MAX_CELLS]; /* 0 for empty, and the same for 10 as for A */
};

/* Returns false if the value has too few cells, or too many. */
bool json_grid_read(struct json_grid *grid, const char *name, json_t *value);

/* Empties the cells for which `given` is negative, or zero while it is positive for others. */
void json_grid_keep(struct json_grid *grid, const int8_t *given);

/* Whether it looks like a sudoku, damaged or not, rather than a hash or a table of scores. */
bool json_grid_is_puzzle(const struct json_grid *grid);

/* Whether it parts an n×n into n pieces of n cells, as no solution does. */
bool json_grid_is_map(const struct json_grid *grid);

/* Whether it has all the clues of the other. */
bool json_grid_extends(const struct json_grid *grid, const struct json_grid *other);

#endif
