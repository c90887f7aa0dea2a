/*
 * Puzzles whose layout is known before they are read, and need be no n×n: there is no searching
 * for the grid, but each line must fit the next row. Gaps may be left out, or written as empty.
 */
#ifndef READ_LAID_H
#define READ_LAID_H

#include "read/intake.h"
#include "read/row.h"

/* Set `intake`, and zero the rest. */
struct laid {
    struct intake *intake;
    struct layout *layout; /* of the puzzle that has begun, or NULL */
    int next;              /* its rows so far, of all layers */
    bool failed;           /* lines are passed over up to the next gap */
    struct entry entry;
    struct buffer source, border;
    struct buffer canvas; /* a token for every spot */
    struct laid_row {
        struct row row;
        struct buffer border; /* the line above it, if that is one */
    } rows[MAX_LINES];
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
