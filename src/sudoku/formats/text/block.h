/* Gathers lines until it is clear which of them make a grid, and emits that. */
#ifndef SUDOKU_FORMATS_TEXT_BLOCK_H
#define SUDOKU_FORMATS_TEXT_BLOCK_H

#include "sudoku/formats/text/table.h"

#define NO_PUZZLE ": this is no puzzle; if it is a comment, start it with #"

/* Set the table's `parser`, and zero the rest. */
struct block {
    struct table table;
    struct row lines[MAX_ROWS];
    int count, room;
    int part;            /* the lines before the last gap, too few for a grid */
    int last_width;      /* of the last grid */
    bool in_list;        /* a puzzle on one line comes just before or after them */
    struct buffer title; /* of the next grid */
};

/* Takes a row or a rule, with its text and line, and leaves a used one in its place. */
void block_add(struct block *block, struct row *row);

/* Whether a grid has begun, and would go on with a row like this one. */
bool block_expects(struct block *block, const struct row *row);

/* A blank line or a comment, which may also lie between the bands of a grid. */
void block_gap(struct block *block);

/* Something that no grid goes on past. */
void block_end(struct block *block);

void block_free(struct block *block);

#endif
