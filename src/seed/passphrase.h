/* The rules for passphrases and salt texts (docs/format.md, section 1). */
#ifndef SEED_PASSPHRASE_H
#define SEED_PASSPHRASE_H

#include "base/context.h"

enum {
    MAX_PHRASE = 4096, /* in normal form, so that every spelling of a text fares alike */
    MAX_PHRASE_INPUT = 4 * MAX_PHRASE /* NFC never shrinks a text to a quarter */
};

/* A checked text in normal form C. Wipe it after use. */
struct phrase {
    char bytes[MAX_PHRASE];
    size_t size;
};

passdoku_status passphrase_normalise(passdoku_context *context, struct phrase *phrase,
                                     const char *text, size_t size);

/* The same, except that a salt may be empty. */
passdoku_status salt_normalise(passdoku_context *context, struct phrase *phrase, const char *text,
                               size_t size);

#endif
