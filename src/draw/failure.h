/*
 * A picture is right or is not written. pango's errors come through GLib's log, on any thread and
 * with no way back to a caller, so whatever would spoil a picture goes to one handler.
 */
#ifndef DRAW_FAILURE_H
#define DRAW_FAILURE_H

#include "base/macros.h"

/* Gets one line that says why and what to do. It must not return. */
typedef void failure_handler(const char *message);

/* Call it before any drawing, and before any thread. */
void draw_on_failure(failure_handler *handler);

PRINTF_LIKE(1) void draw_fail(const char *format, ...);

/*
 * Fails if errno, which the caller has cleared, tells of a failed allocation. Nothing else does:
 * HarfBuzz goes on with the wrong glyphs, and cairo 1.16 leaves a PDF's fonts out.
 */
void check_allocations(void);

/* cairo gives the same status for a font that it cannot read as for a lack of memory. */
#define FONT_FAILURE                                                                               \
    "a font cannot be read, or memory ran out; check the font files, and run fc-cache -f"

#endif
