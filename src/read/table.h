/* Lines that may hold a grid, seen as rows and columns. */
#ifndef READ_TABLE_H
#define READ_TABLE_H

#include "read/decode.h"
#include "read/row.h"

enum { MAX_ROWS = 2 * MAX_LINES + MAX_WIDTH }; /* the tallest layout, with a rule above each row */

struct table {
    struct intake *intake;
    const struct layout *shape; /* if the layout is known, and no n×n */
    bool titled;                /* a spreadsheet's row of text came just before */
    bool continued;             /* or a grid did */
    bool more;                  /* rows follow that have not been read */
    bool complete;              /* none can join these, even after an empty line */

    /* The rest is filled in by table_fill. */
    struct row *rows[MAX_ROWS];
    int count;
    int width, height; /* that a grid's rows have, and so many of them if it is no wider */
    bool cut;          /* each row ends with its last clue */
    bool croppable;    /* empty cells are blank, so that whole edges may be left out */
    bool rare;         /* most rows have a rare mark */
    bool spaced;       /* empty cells are guessed from spaces, with no bars to go by */
};

/* Where a grid may lie in it. It may reach one row or column beyond each edge. */
struct window {
    int top, left, size;
};

static inline int window_height(const struct table *table, struct window window)
{
    return table->shape ? table->height : window.size;
}

/* Takes the rows among these lines. Rules are left out, but for those that are empty rows. */
void table_fill(struct table *table, struct row *lines, int count);

/* Cuts its rows anew by where the clues stand, if spaces may be its empty cells. */
bool table_cut_by_place(struct table *table);

/* Undoes that. */
void table_cut_anew(struct table *table);

/* A blank one beyond the edges. */
const struct token *table_token(const struct table *table, int row, int column);

/* Fills in the cells and boxes of a sheet. Returns the first row that does not fit, or NULL. */
struct row *table_lay(struct sheet *sheet, struct token *cells, uint64_t *lines,
                      const struct table *table, struct window window);

#endif
