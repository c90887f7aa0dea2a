/*
 * The values of a vector, as jansson holds them. This room does not check each small allocation:
 * the program gives jansson an allocator that does not return empty-handed.
 */
#ifndef VECTORS_JSON_VALUES_H
#define VECTORS_JSON_VALUES_H

#include <jansson.h>

#include "sudoku/generate/mask.h"

/* Unless there was enough memory, ends the program as that allocator does. */
void json_must_have_memory(bool enough);

json_t *json_of_text(struct buffer *text);
json_t *json_of_bytes(const void *bytes, size_t size); /* in hex */
json_t *json_of_cells(const uint8_t *cells, int count);
json_t *json_of_list(struct list list);
json_t *json_of_view(const struct masked_grid *grid, enum view view);
json_t *json_of_mask(const struct masked_grid *grid);
json_t *json_of_constraints(struct span constraints);

/* Adds a value for people to read: indented, but a list of scalars or a constraint is one line. */
void write_json_indented(struct buffer *text, json_t *value);

#endif
