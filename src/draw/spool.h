/* Diagrams that wait for the back of a book: in a file, so that memory stays flat, or in memory. */
#ifndef DRAW_SPOOL_H
#define DRAW_SPOOL_H

#include <sys/types.h>

#include "draw/diagram.h"
#include "draw/failure.h"

/* Set the file, or not, and zero the rest. */
struct spool {
    FILE *file;
    off_t start; /* in the file, which an earlier book may have used */
    struct buffer memory;
    struct span unread; /* of the memory */
    uint64_t count;
};

void spool_add(struct failure *failure, struct spool *spool, const struct diagram *diagram);

/* Ends the adding. */
void spool_rewind(struct failure *failure, struct spool *spool);

/* The next one, for the caller to free. NULL on failure. */
struct diagram *spool_take(struct failure *failure, struct spool *spool);

/* Leaves the file open. */
void spool_free(struct spool *spool);

#endif
