/* The lists of what a search has found are short, so a scan finds a repeat. */
#ifndef LAB_CRACK_LISTED_H
#define LAB_CRACK_LISTED_H

#include <string.h>

#include "base/buffer.h"

/* All items of the list have this size. */
static inline bool is_listed(const struct buffer *list, const void *item, size_t size)
{
    for (size_t at = 0; at < list->size; at += size)
        if (memcmp(list->bytes + at, item, size) == 0)
            return true;
    return false;
}

#endif
