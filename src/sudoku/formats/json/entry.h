/* From a grid that was found in JSON, and the rules around it, to an entry. */
#ifndef EXCHANGE_JSON_ENTRY_H
#define EXCHANGE_JSON_ENTRY_H

#include "sudoku/formats/json/grid.h"
#include "sudoku/formats/json/rules.h"
#include "sudoku/formats/parser.h"
#include "sudoku/formats/text/row.h"

/* Set `intake` and the grid's list, and zero the rest. */
struct json_intake {
    struct intake *intake;
    struct json_grid grid;
    struct row row;
    json_t *previous;      /* the last object with regions, */
    struct layout *layout; /* and their layout, which the next one is likely to have too */
};

/* Hands in the puzzle, or what is wrong with it. `object` is NULL, or about this puzzle alone. */
void json_intake_put(struct json_intake *to, struct entry entry, const struct json_rules *rules,
                     json_t *object, const char *name, json_t *value);

void json_intake_free(struct json_intake *to);

#endif
