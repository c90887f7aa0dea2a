/*
 * Users' text, in any script: pango shapes it and finds the fonts. It must be valid UTF-8, and is
 * never taken as markup. A character that no font has spoils the canvas.
 */
#ifndef DRAW_TEXT_RUN_H
#define DRAW_TEXT_RUN_H

#include "draw/glyph_batch.h"

struct text_run;

/* Loads pango, which the rest needs, unless that is done. */
passdoku_status load_pango(passdoku_context *context);

/* Refuses a text that is not UTF-8, and names its `source`. */
passdoku_status check_utf8(passdoku_context *context, const char *source, const char *text);

/* Fails unless a family, which may be NULL, is installed. pango would silently take another. */
passdoku_status check_font(passdoku_context *context, const char *family);

/* pango keeps its fonts for each thread. This is a set that belongs to none. */
void *font_map_new(void);
void font_map_free(void *font_map);

/* For text of this size. It keeps its last text shaped, so drawing that again is quick. */
struct text_run *text_run_new(struct canvas *canvas, double size, bool bold);

void text_run_free(struct text_run *run);

/* Spoils the canvas now if drawing it would, and names its `source`: NULL for text of our own. */
void text_run_check(struct text_run *run, const char *source, const char *text);

/* Whether the fonts have all its characters. */
bool text_run_covers(struct text_run *run, const char *text);

double text_run_width(struct text_run *run, const char *text);

/* For a glyph_batch. Its font lasts until the run is given another text. */
void text_run_shape(struct text_run *run, struct shaped_text *shaped, const char *text);

/* Draws in the canvas's colour, with the middle of the line at `y`. */
void text_run_draw(struct text_run *run, double x, double y, enum align align, const char *text);

/* The same from the left, and cut short with an ellipsis if it is wider than `width`. */
void text_run_draw_within(struct text_run *run, double x, double y, double width, const char *text);

/* Draws about a point, at a multiple of its size. */
void text_run_draw_scaled(struct text_run *run, double x, double y, double scale, const char *text);

/* The area that lines would take from `area`'s top, wrapped to its width. */
struct rectangle text_run_measure_paragraph(struct text_run *run, struct rectangle area,
                                            enum align align, const char *text);

/* How many bytes of a paragraph make the whole lines that fit into an area. */
size_t text_run_bytes_within(struct text_run *run, struct rectangle area, const char *text);

/* Draws all its lines from the top of an area. */
void text_run_draw_paragraph(struct text_run *run, struct rectangle area, enum align align,
                             const char *text);

/* Whether it has emoji, dingbats or other such signs. */
bool has_emoji(const char *text);

/* Whether a name is that of a colour, as in CSS. */
bool parse_colour(uint32_t *colour, const char *name);

#endif
