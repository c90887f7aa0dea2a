/* A line, split into what may be cells. */
#ifndef SUDOKU_FORMATS_TEXT_ROW_H
#define SUDOKU_FORMATS_TEXT_ROW_H

#include "sudoku/formats/text/token.h"
#include "sudoku/grid/layout.h"

enum {
    MAX_WIDTH = MAX_SYMBOLS + 8, /* with labels and margins */
    MAX_TOKENS = MAX_CELLS + 8   /* further ones are only counted */
};

/* The ways to split a line, besides at a separator of fields. */
enum { GUESS_SEPARATOR = -1, CHARACTERS = 0, WORDS = ' ' };

/* What its tokens alone tell of a row. */
struct row_features {
    bool blank;    /* nothing but separators */
    bool counting; /* like a header: 1 2 3, 0 1 2 or A B C */
    bool odd;      /* some token can hardly be a cell */
    bool prose;    /* most cannot */
    bool narrow;   /* it could be a whole 4×4, 6×6 or 8×8 */
    bool repeats;  /* some symbol comes twice */
    bool likely;   /* it is a row of a grid, far rather than a number or a date */
    bool gapped;   /* some field has nothing in it */
    bool sparse;   /* all but the first two, as beside a number that is a title */
    bool marked;   /* some cell has a mark for empty, */
    bool rare;     /* or a rare one */
};

/* {0} is ready for use. Splitting it again uses its memory again. */
struct row {
    struct buffer copy, store;
    const struct token *tokens;
    int count;
    char separator; /* or CHARACTERS, or WORDS */
    bool barred;
    struct row_features features;

    /* Of one that waits in a block. */
    struct buffer text;
    uint64_t line;
    bool rule;         /* it is a border or an empty line, unless it turns out to be a row */
    bool stray;        /* it stands in a list of puzzles, where one should be */
    bool placed;       /* it has been split by the places of its clues */
    const char *above; /* the rule before it, or NULL */
};

/* It has no tokens if memory ran out. */
void row_split(struct row *row, const char *line, size_t size, struct symbols list, int way);

static inline bool row_has_fields(const struct row *row)
{
    return row->separator != CHARACTERS && row->separator != WORDS;
}

static inline bool row_failed(const struct row *row)
{
    return row->copy.failed || row->store.failed || row->text.failed;
}

void row_free(struct row *row);

#endif
