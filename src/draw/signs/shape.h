/*
 * The signs of constraints, such as cages, lines and dots, as a list of plain shapes. Lengths are
 * in cells, and points count from the top left corner of a layer.
 */
#ifndef DRAW_SIGNS_SHAPE_H
#define DRAW_SIGNS_SHAPE_H

#include <stddef.h>
#include <stdint.h>

#include "draw/point.h"

/* From the bottom up. Lines grow narrower, so one that runs along another leaves it in sight. */
enum pen {
    PEN_PARITY,
    PEN_THERMO,
    PEN_RENBAN,
    PEN_WHISPER,
    PEN_ARROW,
    PEN_CAGE, /* from here on, they lie over the lines of the grid */
    PEN_WHITE,
    PEN_BLACK,
    PEN_PATCH, /* of paper, behind a letter */
    PEN_FRAME, /* the same with an outline */
    PEN_SIGN,
    PEN_SUM,
    PENS
};

enum shape_type { SEGMENT, WAVE, RING, /* these are lines */ DISC, SQUARE, LABEL };

struct shape {
    struct point at, to; /* the middle, or both ends */
    double size;         /* the diameter, side or size of type; a line is as wide as its pen */
    int group;           /* a pen's shapes merge within one, and else pass over each other */
    uint8_t layer, pen, type;
    char text[5]; /* of a label */
};

/* Rows and columns of room round a layer. */
struct margins {
    int top, left, bottom, right;
};

#define NO_MARGINS ((struct margins){0})

/* What the signs of a puzzle ask of the rest of its picture. Zeros if it has none. */
struct signs {
    size_t count; /* of its shapes */
    struct margins margins;
    double top_padding; /* the top of a cell that a cage and its sum may take */
};

#endif
