/* Each item is a byte for its name, and then its value as a string. */
#include "text/metadata.h"

#include <string.h>

void metadata_add(struct buffer *metadata, enum meta name, const char *value, size_t size)
{
    if (!(size = strnlen(value, size)))
        return;
    buffer_add_char(metadata, (char)name);
    buffer_add(metadata, value, size);
    buffer_add_char(metadata, '\0');
}

const char *metadata_get(struct span metadata, enum meta name)
{
    const char *items = (const char *)metadata.bytes, *value = NULL;
    for (size_t at = 0; at < metadata.size; at += 1 + strlen(items + at + 1) + 1)
        if (items[at] == (char)name)
            value = items + at + 1;
    return value;
}
