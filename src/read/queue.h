/* Gathers rows until it is clear which of them make a puzzle, and hands that in. */
#ifndef READ_QUEUE_H
#define READ_QUEUE_H

#include "read/intake.h"
#include "read/row.h"

#define NO_PUZZLE ": this is no puzzle; if it is a comment, start it with #"

enum { QUEUE_ROWS = 4 * MAX_WIDTH };

/* Set `intake`, and zero the rest. */
struct queue {
    struct intake *intake;
    struct row rows[QUEUE_ROWS];
    int count;
    int part;         /* the rows before the last gap, too few for a grid */
    int last_width;   /* of the last grid */
    bool continued;   /* that one ended just before these rows */
    bool among_lines; /* a puzzle on one line comes just before or after them */
};

/* Takes a row of at most MAX_WIDTH cells, and leaves a used one in its place. */
void queue_add(struct queue *queue, struct row *row);

/* Whether a grid has begun, and would go on with a row like this one. */
bool queue_expects(const struct queue *queue, const struct row *row);

/* A blank line or a comment, which may also lie between the bands of a grid. */
void queue_gap(struct queue *queue);

/* Something that no grid goes on past. */
void queue_end(struct queue *queue);

void queue_free(struct queue *queue);

#endif
