/* How the pieces of a hidden text are written, so that they can be read back. */
#ifndef TOUR_FORMATS_WRITE_H
#define TOUR_FORMATS_WRITE_H

#include <stdbool.h>

/* How a grid shows a space, and a square that the text does not reach. */
#define SHOWN_SPACE u8"␣"
#define SHOWN_UNUSED u8"·"

/* A grid puts one more backslash before such a piece, lest it be taken for one of those. */
bool needs_backslash(const char *piece);

/* CSV puts one more apostrophe before such a piece, lest it pass for a formula or a date. */
bool needs_apostrophe(const char *piece);

#endif
