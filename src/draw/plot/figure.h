/* What a plot shows. It owns none of its texts and numbers, and leaves out a value that is NaN. */
#ifndef DRAW_PLOT_FIGURE_H
#define DRAW_PLOT_FIGURE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_CURVES = 5, MAX_PANELS = 3, MAX_SCORES = 5 };

/* A value and its interval, whose ends are NaN if it has none. */
struct estimate {
    double value, low, high;
};

/* A colour means the same in every figure. */
enum tone { TONE_MASK, TONE_SECOND, TONE_THIRD, TONE_FOURTH, TONE_CONTROL, TONE_THEORY };

struct axis {
    const char *label; /* with the unit */
    double low, high;  /* it shows at least this range, unless both are 0 */
    int log_base;      /* 0 if it is linear */
    bool percent;      /* shares are shown times 100 */
    bool whole;        /* it has no ticks between whole numbers */
};

struct curve {
    const char *name;
    enum tone tone;
    const struct estimate *values;
};

/* Curves of y by x. Those of TONE_THEORY are dashed, and a few points are each marked. */
struct lines {
    struct axis x, y;
    size_t count;
    const struct estimate *places;
    struct curve curves[MAX_CURVES + 1]; /* up to one without a name */
};

/* A group of level bars for each label. */
struct bars {
    struct axis x;
    const char *y_label;
    size_t count;
    const char *const *labels;
    struct curve curves[MAX_CURVES + 1];
};

struct panel {
    const char *name;
    const double *values; /* row by row */
};

/* Squares of coloured cells, side by side. */
struct maps {
    const char *x_label, *y_label;
    struct axis scale; /* blue to white to red; without a label, 0 is white and 1 is black */
    int columns, rows;
    struct panel panels[MAX_PANELS + 1];
};

/* A grey picture with its scores, and what an attacker makes of it. */
struct exhibit {
    const char *name, *scores[MAX_SCORES];
    const uint8_t *pixels;
    const double *histogram;  /* of the 256 greys */
    const uint8_t *recovered; /* or NULL */
    const char *caption;      /* beside the recovered picture, or in its place; or NULL */
};

/* Exhibits, each below the one before. Their pictures have one shape. */
struct gallery {
    int width, height;
    size_t count;
    const struct exhibit *exhibits;
};

struct figure {
    const char *title;
    enum { FIGURE_LINES, FIGURE_BARS, FIGURE_MAPS, FIGURE_GALLERY } kind;
    union {
        struct lines lines;
        struct bars bars;
        struct maps maps;
        struct gallery gallery;
    };
};

#endif
