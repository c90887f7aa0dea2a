/* Users' text, in any script: pango shapes it and finds the fonts. It is never taken as markup. */
#ifndef DRAW_SCRIPT_H
#define DRAW_SCRIPT_H

#include "draw/canvas.h"

struct script;

/* Loads pango, which the rest needs. Returns NULL, or why it cannot. Call it before any thread. */
const char *script_load(void);

/* For text of this size. A `pen` of NULL only measures. */
struct script *script_open(cairo_t *pen, double size);

/* Returns whether the machine's fonts had every character. */
bool script_close(struct script *script);

double script_width(struct script *script, const char *text);

/* Writes in the pen's colour, with the middle of the line at `y`. */
void script_write(struct script *script, double x, double y, enum align align, const char *text);

/* Writes lines from `area`'s top left, wrapped to its width. Returns the area that they take. */
struct rectangle script_paragraph(struct script *script, struct rectangle area, const char *text);

#endif
