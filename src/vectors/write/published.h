/* The files of vectors/. A published vector never changes, so new ones go into new files. */
#ifndef VECTORS_WRITE_PUBLISHED_H
#define VECTORS_WRITE_PUBLISHED_H

#include "vectors/write/suite.h"

#define PUBLISHED_PASSPHRASE "correct horse battery staple"

/* Most vectors use this cost, so that checking them is quick. */
#define KDF_CHEAP ((passdoku_kdf){32, 1, 1})

/* The key of that passphrase under the default salt and cost. */
extern const uint8_t published_key[KEY_SIZE];

/* The name of a file, or NULL after the last. */
const char *published_name(size_t index);

passdoku_status published_write(passdoku_context *context, struct buffer *text, size_t index);

/* Add the tests of docs/format.md, sections 6 and 7. */
void add_keystreams(json_t *tests);
void add_encryptions(json_t *tests);
void add_whitened_encryptions(json_t *tests);

/* Add the "decrypt" tests: files that are valid, and one for each way to be invalid. */
passdoku_status add_tampered_files(passdoku_context *context, json_t *tests);
passdoku_status add_tampered_whitened_files(passdoku_context *context, json_t *tests);

/* For a recipe that is only parsed. */
#define SOME_LAYOUT "layout=000102030405060708090a0b0c0d0e0f"

/* A recipe under the published key. */
struct example {
    const char *flag, *comment, *box;
    int number;
    const char *options;
};

void add_examples(json_t *tests, const struct example *examples, size_t count);

/* Add the tests of the options of docs/format.md, section 8. */
void add_option_recipes(json_t *tests);
void add_option_digs(json_t *tests);

/* And those of section 9. */
void add_variant_recipes(json_t *tests);
void add_variant_digs(json_t *tests);
void add_layout_digs(json_t *tests);

/* And of sections 10 and 11. */
void add_tours(json_t *tests);
void add_disguises(json_t *tests);

/* And of section 12. */
void add_constraint_recipes(json_t *tests);
void add_constraint_digs(json_t *tests);

/* And of section 13. */
void add_designs(json_t *tests);

/* And of section 14. */
void add_books(json_t *tests);

#endif
