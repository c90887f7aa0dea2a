/* The kinds of figure. Each is drawn from the origin down, below its title. */
#ifndef DRAW_PLOT_PLOT_H
#define DRAW_PLOT_PLOT_H

#include "draw/plot/axis.h"

enum { FIGURE_WIDTH = 800, FIGURE_MARGIN = 24, LEGEND_HEIGHT = 26, AXIS_HEIGHT = 56 };

uint32_t tone_colour(enum tone tone);

/* Names the curves, on one line. */
void draw_legend(struct canvas *canvas, const struct curve *curves);

int lines_height(void);
void draw_lines(struct canvas *canvas, const struct lines *lines);

int bars_height(const struct bars *bars);
void draw_bars(struct canvas *canvas, const struct bars *bars);

int maps_height(const struct maps *maps);
void draw_maps(struct canvas *canvas, const struct maps *maps);

#endif
