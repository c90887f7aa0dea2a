/* What a JSON object says about the rules of the puzzles in it. Each is used or refused. */
#ifndef EXCHANGE_JSON_RULES_H
#define EXCHANGE_JSON_RULES_H

#include <jansson.h>

#include "read/declaration.h"

/* {0} says nothing. It points into the objects that have been heeded. */
struct json_rules {
    struct declaration named; /* by "variant" or "recipe" */
    unsigned variant;         /* by other members */
    struct box box;
    json_t *layout;      /* the object that has "regions" */
    json_t *map;         /* of a jigsaw's pieces */
    const char *charset; /* these two as in ipuz */
    const json_t *empty;
    char refusal[256];
};

/* Takes a member of the object that holds no puzzle. Returns whether it is about rules. */
bool heed_member(struct json_rules *rules, json_t *object, const char *name, json_t *value);

/* Takes the name that puzzles go by, such as "killer" or "Diagonal Sudoku". The same return. */
bool heed_kind(struct json_rules *rules, const char *name);

/* Takes a member that parts the grid into pieces. */
void heed_map(struct json_rules *rules, const char *name, json_t *map);

/* Whether a grid of this name, such as "cages", is a rule however much it looks like clues. */
bool names_rule(const char *name);

/* Whether a member of a cell's object bears on the solution. */
bool is_rule_of_cell(const char *name, json_t *value);

#endif
