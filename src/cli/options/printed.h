/* What --recipe says, when it is given as it was printed. */
#ifndef CLI_OPTIONS_PRINTED_H
#define CLI_OPTIONS_PRINTED_H

#include "cli/options/key_values.h"

/*
 * Reads it into `call->recipes`, for the caller to free, and fills in the options of the key from
 * it. The value of --recipe is then its first line. `values` must outlast `call`.
 */
void call_read_recipes(struct call *call, struct key_values *values);

/* How many puzzles or tours a recipe of these stands for, which --count may override. */
uint64_t call_recipe_count(const struct call *call, size_t index, uint64_t most);

#endif
