/* What a file says about a puzzle besides its cells. It is packed, so that one copy keeps it. */
#ifndef TEXT_METADATA_H
#define TEXT_METADATA_H

#include "base/buffer.h"

/* From META_RECIPE on, they say how to make the puzzle again. */
enum meta {
    META_TITLE,
    META_ID,
    META_RECIPE,
    META_KEY_CHECK,
    META_SALT,
    META_KDF_MEMORY,
    META_KDF_PASSES,
    META_KDF_LANES,
    METAS
};

/* Adds a value in UTF-8, up to any NUL in it. An empty one adds nothing. */
void metadata_add(struct buffer *metadata, enum meta name, const char *value, size_t size);

/* The value that was added last under this name, or NULL. */
const char *metadata_get(struct span metadata, enum meta name);

#endif
