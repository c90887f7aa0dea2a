/*
 * A test vector (docs/vectors.md) is an input, and the output that its type computes from it.
 * Writing and verifying both go through that one computation.
 */
#ifndef VECTORS_VECTOR_H
#define VECTORS_VECTOR_H

#include "seed/key.h"
#include "sudoku/generate/recipe.h"
#include "vectors/json_values.h"

/* One computation. The first failure sticks in `status`, and later reads of the input do nothing.
 */
struct vector {
    passdoku_context *context;
    passdoku_kdf limit;
    json_t *input, *output;
    bool valid; /* false if the format says to refuse this input */
    passdoku_status status;
};

/* Each returns whether all is well so far. */
bool vector_ok(struct vector *vector, passdoku_status status);
bool vector_bad_input(struct vector *vector, const char *name, const char *expected);
bool vector_number(struct vector *vector, uint32_t *number, const char *name, uint32_t most);
bool vector_text(struct vector *vector, const char **text, const char *name);
bool vector_bytes(struct vector *vector, struct buffer *bytes, const char *name);
bool vector_fixed_bytes(struct vector *vector, uint8_t *bytes, size_t size, const char *name);
bool vector_box(struct vector *vector, passdoku_box *box);
bool vector_kdf(struct vector *vector, passdoku_kdf *kdf);
bool vector_recipe(struct vector *vector, struct recipe *recipe);

/* Add to the output. The first takes over the value. */
void vector_put(struct vector *vector, const char *name, json_t *value);
void vector_put_bytes(struct vector *vector, const char *name, const void *bytes, size_t size);

/* The types. */
void compute_key(struct vector *vector);
void compute_recipe(struct vector *vector);
void compute_stream(struct vector *vector);
void compute_base_grid(struct vector *vector);
void compute_dig(struct vector *vector);
void compute_puzzle(struct vector *vector);
void compute_keystream(struct vector *vector);
void compute_design(struct vector *vector);
void compute_encrypt(struct vector *vector);
void compute_decrypt(struct vector *vector);
void compute_tour(struct vector *vector);
void compute_disguise(struct vector *vector);
void compute_book(struct vector *vector);

/* Sets a test's "result" and "output" from its "input", unless that costs over `limit`. */
passdoku_status vector_complete(passdoku_context *context, json_t *test, const char *type,
                                passdoku_kdf limit);

#endif
