/* A diagram that has waited in a spool for its page. */
#ifndef DRAW_SPOOLED_DIAGRAM_H
#define DRAW_SPOOLED_DIAGRAM_H

#include "base/spool.h"
#include "draw/diagram.h"
#include "draw/failure.h"

/* Reads one, for the caller to free. NULL on failure. */
struct diagram *spooled_diagram(passdoku_context *context, struct failure *failure,
                                struct spool *spool, struct spool_record record);

#endif
