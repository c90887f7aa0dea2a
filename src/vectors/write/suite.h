/* A suite is one file of test vectors, laid out in the manner of Wycheproof. */
#ifndef VECTORS_WRITE_SUITE_H
#define VECTORS_WRITE_SUITE_H

#include "vectors/verify/vector.h"
#include "vectors/write/json_values.h"

#define SCHEMA_FILE "schema.json"

/* Adds a test to a list, and takes over its input. `flags` is NULL or words from flags.c. */
void suite_add(json_t *tests, const char *flags, const char *comment, json_t *input);

/* The input of a "key" vector. */
json_t *key_input(const char *passphrase, size_t size, const char *salt_text, passdoku_kdf kdf);

/* The input of a "base_grid", "dig" or "tour" vector. */
json_t *recipe_input(const uint8_t key[KEY_SIZE], const char *recipe);

/* The input of a "puzzle" vector: a key's input, which this takes over, and a recipe. */
json_t *puzzle_input(json_t *key, const char *recipe);

/* Adds a user's layout, unless it is NULL, to either of those two, and returns the input. */
json_t *with_layout(json_t *input, const passdoku_layout *layout);

/* Completes the tests, and adds their suite as text. */
passdoku_status suite_write(passdoku_context *context, struct buffer *text, const char *type,
                            json_t *tests);

#endif
