/* Records that wait for their turn: in a file, so that memory stays flat, or in memory. */
#ifndef BASE_SPOOL_H
#define BASE_SPOOL_H

#include "base/context.h"

/* Set the file, or not, and zero the rest. What the file holds already stays. */
struct spool {
    FILE *file;
    struct buffer memory;
};

struct spool_record {
    uint64_t position;
    size_t size;
};

passdoku_status spool_add(passdoku_context *context, struct spool *spool,
                          struct spool_record *record, struct span bytes);

/* Reads all its bytes. */
passdoku_status spool_read(passdoku_context *context, struct spool *spool, void *bytes,
                           struct spool_record record);

/* Leaves the file open. */
void spool_free(struct spool *spool);

#endif
