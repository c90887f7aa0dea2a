/*
 * A test vector (docs/vectors.md) is an input, and the output that its type computes from it.
 * Writing and verifying both go through that one computation. It spells the output as JSON text,
 * so that a lack of memory is checked for once, at the end.
 */
#ifndef VECTORS_VERIFY_VECTOR_H
#define VECTORS_VERIFY_VECTOR_H

#include <jansson.h>

#include "base/json.h"
#include "seed/key.h"
#include "sudoku/generate/recipe.h"

/* One computation. Its first failure sticks in `status`, and later reads of the input fail. */
struct vector {
    passdoku_context *context;
    passdoku_kdf limit;
    const json_t *input;
    struct buffer output; /* its members, without the braces */
    bool valid;           /* false if the format says to refuse this input */
    passdoku_status status;
};

/* Each returns whether all is well so far. */
bool vector_ok(struct vector *vector, passdoku_status status);
bool vector_has_memory(struct vector *vector, bool enough);
bool vector_bad_input(struct vector *vector, const char *name, const char *expected);
bool vector_number(struct vector *vector, uint32_t *number, const char *name, uint32_t most);
bool vector_text(struct vector *vector, const char **text, const char *name);
bool vector_bytes(struct vector *vector, struct buffer *bytes, const char *name);
bool vector_fixed_bytes(struct vector *vector, uint8_t *bytes, size_t size, const char *name);
bool vector_box(struct vector *vector, passdoku_box *box);
bool vector_kdf(struct vector *vector, passdoku_kdf *kdf);
bool vector_recipe(struct vector *vector, struct recipe *recipe);

/* Makes the vector an invalid one, and drops its output so far. */
void vector_refuse(struct vector *vector);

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

/* Makes an object with the "result" and "output" of an input, unless that costs over `limit`. */
passdoku_status vector_compute(passdoku_context *context, json_t **outcome, const char *type,
                               const json_t *input, passdoku_kdf limit);

#endif
