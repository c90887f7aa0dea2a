/* The first thing that spoiled a picture. Drawing goes on as cairo's does, and asks at the end. */
#ifndef DRAW_FAILURE_H
#define DRAW_FAILURE_H

#include "base/context.h"

/* {0} is none. */
struct failure {
    passdoku_status status;
    char message[512];
};

/* Keeps it, unless there is one already. */
PRINTF_LIKE(3)
void failure_set(struct failure *failure, passdoku_status status, const char *format, ...);

/* Keeps the status of a call, with the message that it left in the context, and returns it. */
passdoku_status failure_take(struct failure *failure, const passdoku_context *context,
                             passdoku_status status);

void failure_set_no_memory(struct failure *failure);

/* cairo gives the same status for a font that it cannot read as for a lack of memory. */
void failure_set_bad_font(struct failure *failure);

/*
 * Fails if errno, which the caller has cleared, tells of a failed allocation. Nothing else does:
 * HarfBuzz goes on with the wrong glyphs, and cairo 1.16 leaves a PDF's fonts out.
 */
void check_allocations(struct failure *failure);

/* Returns its status, and gives the context its message if it has one. */
passdoku_status failure_report(passdoku_context *context, const struct failure *failure);

#endif
