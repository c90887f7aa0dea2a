/* The pictures that can be drawn. Each is added to a buffer, or fails as in failure.h. */
#ifndef DRAW_PICTURE_H
#define DRAW_PICTURE_H

#include "base/buffer.h"
#include "draw/plot/figure.h"
#include "sudoku/generate/mask.h"

enum picture_format { PICTURE_PNG, PICTURE_SVG, PICTURE_PDF };

/* Fails now if there is no font for the labels of figures and boards. */
void check_label_font(void);

/* Kept cells are dark and erased ones white, with lines round cells and boxes. */
void draw_mask(struct buffer *out, enum picture_format format, const struct masked_grid *puzzle);

/* One picture, with each figure below the one before, and then a footnote unless it is NULL. */
void draw_figures(struct buffer *out, enum picture_format format, const struct figure *figures,
                  size_t count, const char *footnote);

#endif
