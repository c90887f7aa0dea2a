/* The line that names what a key is to make (docs/format.md, section 2). */
#ifndef SEED_RECIPE_H
#define SEED_RECIPE_H

#include "grid/box.h"

enum { RECIPE_LINE_SIZE = 96 };

enum recipe_kind { RECIPE_SUDOKU, RECIPE_KEYSTREAM };
enum base { BASE_MIXED, BASE_STANDARD };

struct recipe {
    enum recipe_kind kind;
    struct box box;
    uint64_t number;
    enum base base;
};

/* The recipe of one mask of a keystream. */
struct recipe keystream_recipe(struct box box, uint64_t number);

void recipe_spell(char line[RECIPE_LINE_SIZE], const struct recipe *recipe);

/* Accepts only what recipe_spell writes, since another spelling would have another seed. */
passdoku_status recipe_parse(passdoku_context *context, struct recipe *recipe, const char *line);

#endif
