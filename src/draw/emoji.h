/* The glyphs of colour fonts, as images. In a PDF or SVG, cairo would give them a pixel a point. */
#ifndef DRAW_EMOJI_H
#define DRAW_EMOJI_H

#include "draw/canvas.h"

/* Those that were drawn before, so that a file holds each once. {0} is empty. */
struct emoji_cache {
    struct buffer entries;
};

/* A cache serves one canvas, and fonts of one size. */
void draw_emoji(struct canvas *canvas, struct emoji_cache *cache, cairo_scaled_font_t *font,
                double size, cairo_glyph_t glyph);

void emoji_cache_free(struct emoji_cache *cache);

#endif
