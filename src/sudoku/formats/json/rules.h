/* What a JSON object says about the rules of the puzzles in it. Each is used or refused. */
#ifndef SUDOKU_FORMATS_JSON_RULES_H
#define SUDOKU_FORMATS_JSON_RULES_H

#include <jansson.h>
#include <stdio.h>

#include "sudoku/formats/declaration.h"

enum { MOST_LISTS = 4 };

/* {0} says nothing. */
struct json_rules {
    struct declaration named;
    unsigned of_recipe; /* the constraints that a recipe names */
    passdoku_box box;
    json_t *layout;                  /* the object that has "regions" */
    json_t *ipuz;                    /* the one that has "cages" in that format */
    json_t *marks;                   /* "given_marks" */
    json_t *constraints[MOST_LISTS]; /* the lists of that name, from the outside in */
    int lists;
    char refusal[256];
};

#define REFUSE(rules, ...) (void)snprintf((rules)->refusal, sizeof(rules)->refusal, __VA_ARGS__)

/* Takes a member that holds no puzzle. `object` is NULL if it is too long to be held. */
void apply_member(struct json_rules *rules, json_t *object, const char *name, json_t *value);

/* Takes a name that puzzles go by, such as "easy", "killer" or "Diagonal Sudoku". */
void apply_kind(struct json_rules *rules, const char *name);

/* Whether a member of this name, such as "cages", is a rule however much it looks like clues. */
bool names_rule(const char *name);

/* Whether a member is "constraints", or ipuz's "cages", whose lists of cells are no grids. */
bool lists_constraints(const json_t *object, const char *name);

/* Refuses a member that is passed over, if it has "constraints" of its own at any depth. */
void refuse_hidden_constraints(struct json_rules *rules, const char *name, json_t *value);

/* Programs save the rules that a puzzle lacks as false, 0 or an empty list. */
bool says_anything(json_t *value);

#endif
