/* Which of the grids in a JSON value are puzzles, and which only belong to one. */
#ifndef EXCHANGE_JSON_RECORD_H
#define EXCHANGE_JSON_RECORD_H

#include "exchange/json_grid.h"
#include "exchange/json_rules.h"

enum { MOST_GRIDS = 8 }; /* an object with more is a collection of puzzles */

/* What holds for a value because of those around it. */
struct json_scope {
    struct json_rules rules;
    bool solved; /* it lies under a name such as "solutions" */
    int depth;
};

/* Set `list` in each grid. */
struct json_record {
    int count;
    struct json_grid *puzzles[MOST_GRIDS]; /* each with its name, in the order of the file */
    json_t *rest; /* NULL, or the members with puzzles further down; the caller's to free */
    struct json_grid grids[MOST_GRIDS + 1], scratch;
};

/* Finds the puzzles that are the value or its members, and adds to the rules what it says. */
void find_puzzles(struct json_record *record, struct json_scope *scope, const char *name,
                  json_t *value);

/* Whether there is any, at whatever depth. */
bool holds_puzzle(struct json_grid *scratch, const char *name, json_t *value, bool solved);

#endif
