/* Sizes of paper, in points. */
#ifndef DRAW_PAPER_H
#define DRAW_PAPER_H

#include "base/context.h"

#define INCH 72.0
#define MM (INCH / 25.4)

/* Fails unless each side is one that a page can have. */
passdoku_status check_paper(passdoku_context *context, double width, double height);

#endif
