/* Tours as plain text. With a verse, a square shows its piece of that and not its number. */
#ifndef TOUR_FORMATS_WRITE_H
#define TOUR_FORMATS_WRITE_H

#include "tour/formats/hidden_text.h"
#include "tour/tour.h"

/* How a grid shows a space, and a square that a verse does not reach. */
#define SHOWN_SPACE u8"␣"
#define SHOWN_UNUSED u8"·"

/* A grid puts one more backslash before such a piece, lest it be taken for one of those. */
bool needs_backslash(const char *piece);

/* CSV puts one more apostrophe before such a piece, lest a spreadsheet take it for a formula or
 * date. */
bool needs_apostrophe(const char *piece);

void write_tour_grid(struct buffer *text, const struct route *tour, const struct verse *verse);
void write_tour_csv(struct buffer *text, const struct route *tour, const struct verse *verse);

/* The squares' names, with `joint` between them. */
void write_tour_moves(struct buffer *text, const struct route *tour, const char *joint);

/* As in "closed tour of 8x8, from a1 to b3". */
void write_tour_summary(struct buffer *text, const struct route *tour);

#endif
