/*
 * Characters that would show as a box or as nothing, of which neither cairo nor pango tells.
 * `source` says where a user's text is from, and is NULL for our own.
 */
#ifndef DRAW_MISSING_GLYPHS_H
#define DRAW_MISSING_GLYPHS_H

#include <cairo/cairo.h>

#include "draw/failure.h"

enum { NOTDEF_GLYPH = 0 }; /* what a font shows for a character that it lacks */

/* The blocks that hold most emoji. */
static inline bool is_pictograph(int32_t code)
{
    return code >= 0x1f000 && code < 0x1fb00;
}

void fail_without_glyph(struct failure *failure, const char *source, int32_t code);

/* For a character that left no ink, which is how cairo draws a glyph that it cannot read. */
void check_blank(struct failure *failure, const char *source, int32_t code);

/* For text that cairo sets without pango, in one font and with no fallback. */
bool font_covers_label(cairo_scaled_font_t *font, const char *text);
void check_label(struct failure *failure, cairo_scaled_font_t *font, const char *text);

#endif
