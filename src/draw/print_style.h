/* What a printer asks of a picture. Zeros ask nothing, and suit a screen. */
#ifndef DRAW_PRINT_STYLE_H
#define DRAW_PRINT_STYLE_H

#include <math.h>
#include <stdbool.h>

struct print_style {
    const char *font; /* a family that check_font has passed, or NULL for sans-serif */
    bool grey;        /* black and grey only */

    /* In points. Notes are sums, tags, letters, pencil marks and the names of layers. */
    double least_symbol, least_note, least_line;

    const char *layer_name; /* with {} for its number, or NULL for "grid {}" */
};

/* A length in cells of this side, raised to `points`, and a hair more since a file rounds it. */
static inline double at_least(double length, double points, double cell_side)
{
    return fmax(length, 1.0005 * points / cell_side);
}

#endif
