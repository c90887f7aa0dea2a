/*
 * Users' text, in any script: pango shapes it and finds the fonts. It must be valid UTF-8, and is
 * never taken as markup. A character that no font has is a failure, as in failure.h.
 */
#ifndef DRAW_TEXT_RUN_H
#define DRAW_TEXT_RUN_H

#include "draw/canvas.h"

struct script;

/* Loads pango, which the rest needs. Returns NULL, or why not. Call it once, before any thread. */
const char *script_load(void);

/* For text of this size. It keeps its last text shaped, so writing that again is quick. */
struct script *script_open(double size, bool bold);

void script_close(struct script *script);

/* Fails now if drawing it would, and names its `source`. That is NULL for text of our own. */
void script_check(struct script *script, const char *source, const char *text);

/* Whether the fonts have all its characters. */
bool script_covers(struct script *script, const char *text);

double script_width(struct script *script, const char *text);

/* Writes in the pen's colour, with the middle of the line at `y`. */
void script_write(struct script *script, cairo_t *pen, double x, double y, enum align align,
                  const char *text);

/* The same from the left, and cut short with an ellipsis if it is wider than `width`. */
void script_write_within(struct script *script, cairo_t *pen, double x, double y, double width,
                         const char *text);

/* Writes about a point, at a multiple of its size. */
void script_stamp(struct script *script, cairo_t *pen, double x, double y, double scale,
                  const char *text);

/*
 * Writes lines from `area`'s top, wrapped to its width, and returns the area that they take.
 * A `pen` of NULL only measures.
 */
struct rectangle script_paragraph(struct script *script, cairo_t *pen, struct rectangle area,
                                  enum align align, const char *text);

/* Whether it has emoji, dingbats or other such signs. */
bool has_pictures(const char *text);

/* Whether a name is that of a colour, as in CSS. */
bool script_colour(uint32_t *colour, const char *name);

#endif
