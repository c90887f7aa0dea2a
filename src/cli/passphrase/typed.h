/* A passphrase as it was given, before any check. */
#ifndef CLI_PASSPHRASE_TYPED_H
#define CLI_PASSPHRASE_TYPED_H

#include <string.h>

#include "base/macros.h"
#include "passdoku.h"

/* One byte more than the library reads is enough to have a longer one refused. */
struct typed {
    char bytes[PASSDOKU_MAX_PHRASE_INPUT + 1];
    size_t size;
};

static inline void typed_set(struct typed *typed, const char *text, size_t size)
{
    typed->size = MIN(size, sizeof typed->bytes);
    if (size)
        memcpy(typed->bytes, text, typed->size);
}

#endif
