/* What is printed with a puzzle so that the owner of its passphrase can make it again. */
#ifndef TEXT_ORIGIN_H
#define TEXT_ORIGIN_H

#include "base/buffer.h"

/* The settings of a key. A default is left out: NULL for the salt, 0 for a cost. */
struct origin {
    char key_check[PASSDOKU_KEY_CHECK_SIZE]; /* empty if a file has left it out */
    const char *salt;                        /* valid UTF-8 */
    passdoku_kdf kdf;
};

/* Adds lines, each with a short `lead` and then named for the option that takes its value. */
void write_origin(struct buffer *text, const struct origin *origin, const char *recipe,
                  const char *lead);

/* The same but for the recipe, with `between` them and nothing after the last. */
void write_key_settings(struct buffer *text, const struct origin *origin, const char *between);

#endif
