/*
 * Short texts that were shaped once, and are drawn many at a time. A PDF spends far more on each
 * call than on each glyph.
 */
#ifndef DRAW_GLYPH_BATCH_H
#define DRAW_GLYPH_BATCH_H

#include "draw/canvas.h"
#include "draw/point.h"
#include "platform/unicode.h"

enum { MAX_SHAPED = 8, MAX_BATCHED = 256 }; /* glyphs */

/* A glyph for each character, in order, placed about the middle of the text. */
struct shaped_text {
    cairo_scaled_font_t *font; /* NULL if the text is not as simple as that */
    int count;
    cairo_glyph_t glyphs[MAX_SHAPED];
};

struct text_look {
    double scale; /* of its font */
    uint32_t colour;
};

/* Glyphs that look alike, with their text, so that a reader can copy it. {0} is empty. */
struct glyph_batch {
    cairo_scaled_font_t *font;
    struct text_look look;
    int count, text_size;
    cairo_glyph_t glyphs[MAX_BATCHED];
    cairo_text_cluster_t clusters[MAX_BATCHED];
    char text[MAX_BATCHED * UTF8_MAX];
};

/* First draws what it holds, if that looks different. */
void glyph_batch_add(struct canvas *canvas, struct glyph_batch *batch, const char *text,
                     const struct shaped_text *shaped, struct point middle, struct text_look look);

/* Draws and empties it. The canvas's transformation must be that of each addition. */
void glyph_batch_flush(struct canvas *canvas, struct glyph_batch *batch);

#endif
