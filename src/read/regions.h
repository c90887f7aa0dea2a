/* Regions that a file gives apart from the clues: boxes in a heading, or a jigsaw's pieces in a
 * map. */
#ifndef READ_REGIONS_H
#define READ_REGIONS_H

#include "read/intake.h"

/* Takes a line that is no part of a puzzle, and may have the sides of its boxes. */
void note_heading(struct intake *intake, const char *line);

/* As intake_put, but a map and its clues wait for each other. */
void put_grid(struct intake *intake, struct entry entry, int size, struct box box);

/* Hands in a jigsaw with these pieces, which may be NULL for none. They come `from` somewhere. */
void put_jigsaw(struct intake *intake, struct entry entry, int size, const uint16_t *pieces,
                const char *from);

/* Hands in a grid that has waited in vain. */
void end_waiting(struct intake *intake);

#endif
