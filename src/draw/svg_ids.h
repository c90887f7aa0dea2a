/*
 * Ids of its own for each SVG. cairo gives all pictures the same ones, so two in one web page or
 * notebook would show each other's glyphs. It also counts some of them through the whole process,
 * so a picture would not come out the same twice.
 */
#ifndef DRAW_SVG_IDS_H
#define DRAW_SVG_IDS_H

#include "base/buffer.h"

/* Numbers the ids of cairo's SVG in order, after a digest of the picture. */
void svg_rename_ids(struct buffer *svg);

#endif
