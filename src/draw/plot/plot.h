/* The kinds of figure. Each is drawn from the origin down, below its title. */
#ifndef DRAW_PLOT_PLOT_H
#define DRAW_PLOT_PLOT_H

#include "draw/plot/axis.h"

enum { FIGURE_WIDTH = 800, FIGURE_MARGIN = 24, LEGEND_HEIGHT = 26, AXIS_HEIGHT = 56 };

uint32_t tone_colour(enum tone tone);

/* Names the curves, on one line. */
void draw_legend(struct canvas *canvas, const struct curve *curves);

/* A grid of colours, counted row by row. */
struct cells {
    int columns, rows;
    uint32_t (*colour)(const void *user, int index);
    const void *user;
};

/* Fills an area of whole units, and frames it. */
void paint_cells(struct canvas *canvas, struct rectangle area, struct cells cells);

int lines_height(void);
void draw_lines(struct canvas *canvas, const struct lines *lines);

int bars_height(const struct bars *bars);
void draw_bars(struct canvas *canvas, const struct bars *bars);

int maps_height(const struct maps *maps);
void draw_maps(struct canvas *canvas, const struct maps *maps);

int gallery_height(const struct gallery *gallery);
void draw_gallery(struct canvas *canvas, const struct gallery *gallery);

#endif
