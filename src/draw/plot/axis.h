/* Axes: their range, where a value lies on them, and their ticks and labels. */
#ifndef DRAW_PLOT_AXIS_H
#define DRAW_PLOT_AXIS_H

#include "draw/canvas.h"
#include "draw/plot/figure.h"

enum { NUMBER_SIZE = 32 };

/* An axis as it lies on the canvas, with its low end at `from` and its high end at `to`. */
struct placed_axis {
    struct axis axis;
    double from, to;
};

/* The axis, widened to hold all of the curves, with some air if it is linear. */
struct axis axis_fitted(struct axis axis, const struct curve *curves, size_t count);

void axis_spell(char text[NUMBER_SIZE], const struct axis *axis, double value, int digits);

double axis_position(const struct placed_axis *placed, double value);

/* Draws numbers and the label below a plot, and a faint line across the plot at each number. */
void draw_axis_below(struct canvas *canvas, const struct placed_axis *placed,
                     struct rectangle plot);

/* The same, to the left of the plot. */
void draw_axis_left(struct canvas *canvas, const struct placed_axis *placed, struct rectangle plot);

#endif
