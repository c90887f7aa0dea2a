/* Figures as a picture. */
#ifndef DRAW_PLOT_FIGURES_H
#define DRAW_PLOT_FIGURES_H

#include "draw/plot/figure.h"
#include "passdoku/draw.h"

/* Each figure is below the one before, and then comes a footnote unless it is NULL. */
passdoku_status draw_figures(passdoku_context *context, passdoku_writer out,
                             passdoku_picture_format format, const struct figure *figures,
                             size_t count, const char *footnote);

#endif
