/* Sizes of paper, in points. */
#ifndef DRAW_PAPER_H
#define DRAW_PAPER_H

#include "base/context.h"

#define INCH 72.0
#define MM (INCH / 25.4)

struct paper {
    const char *name;
    double width, height;
};

/* From A0, the largest, to A6. */
struct paper a_paper(int number);

enum { SMALLEST_A_PAPER = 6 };

/* Fails unless each side is one that a page can have. */
passdoku_status check_paper(passdoku_context *context, double width, double height);

#endif
