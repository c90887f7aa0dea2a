/* What `count grids --explain` adds to a count. */
#ifndef CLI_GRID_STEPS_H
#define CLI_GRID_STEPS_H

#include <jansson.h>

#include "sudoku/count/count.h"

/* A string, since many readers round a large number. */
json_t *json_of_big(const mpz_t number);

void say_grid_steps(struct buffer *text, const struct grid_count *count, enum up_to up_to);

void add_grid_steps(json_t *object, const struct grid_count *count);

#endif
