/* The templates that a file may have been before an editor saved it. */
#ifndef LAB_CRACK_READINGS_H
#define LAB_CRACK_READINGS_H

#include "base/buffer.h"
#include "lab/report/pool.h"

struct template_reading {
    struct span text;
    const char *changes; /* such as "with LF line ends"; empty for the file as it is */
};

enum { MAX_READINGS = 2 * 3 * 3 }; /* the encoding, the line ends, and the final one */

struct readings {
    struct template_reading items[MAX_READINGS];
    size_t count;
};

/*
 * First those that are as long as the message. Shorter ones follow, which would be its start,
 * unless the file itself is that long.
 */
struct readings readings_of(struct pool *pool, struct span file, size_t message_size);

#endif
