/*
 * Puzzles whose layout is known before they are read, and need be no n×n. There is no searching for
 * the grid: lines are gathered until they are as many as the layout has rows.
 */
#ifndef READ_LAID_H
#define READ_LAID_H

#include "read/intake.h"
#include "read/row.h"

struct laid_line {
    struct buffer text;
    struct buffer border; /* the line above it, if that is one, with spaces for tabs */
    uint64_t number;
    struct row row;
};

/* Set `intake`, and zero the rest. */
struct laid {
    struct intake *intake;
    struct layout *layout; /* of the lines that have been gathered, or NULL */
    bool failed;           /* there is no layout, so lines are passed over up to the next gap */
    struct buffer canvas;  /* a token for every spot */
    int count;
    struct laid_line lines[MAX_LINES + 2];
};

/* Whether the intake's next puzzle has to be read in this way. */
bool laid_is_needed(const struct intake *intake);

/* Takes any line but a comment, or a blank one. */
void laid_add(struct laid *laid, const char *line, uint64_t number);

/* A blank line, which may also lie between the bands of a puzzle. */
void laid_gap(struct laid *laid);

/* Something that no puzzle goes on past. */
void laid_end(struct laid *laid);

void laid_free(struct laid *laid);

#endif
