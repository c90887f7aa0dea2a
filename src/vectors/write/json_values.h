/*
 * A vector's input, as jansson holds it. This folder does not check each small allocation:
 * the program gives jansson an allocator that does not return empty-handed.
 */
#ifndef VECTORS_WRITE_JSON_VALUES_H
#define VECTORS_WRITE_JSON_VALUES_H

#include <jansson.h>

#include "base/buffer.h"

/* Unless there was enough memory, ends the program as that allocator does. */
void json_must_have_memory(bool enough);

json_t *json_of_bytes(const void *bytes, size_t size);   /* in hex */
json_t *json_of_runs(const uint8_t *bytes, size_t size); /* see verify/runs.h */

/* Adds a value for people to read: indented, but a list of scalars or a constraint is one line. */
void write_json_indented(struct buffer *text, json_t *value);

#endif
