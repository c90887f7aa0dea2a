/* A line, cut into what may be cells. */
#ifndef READ_ROW_H
#define READ_ROW_H

#include "grid/layout.h"
#include "read/token.h"

enum {
    MAX_WIDTH = MAX_SYMBOLS + 8, /* with labels and margins */
    MAX_TOKENS = MAX_CELLS + 8   /* further ones are only counted */
};

/* {0} is ready for use. Splitting it again uses its memory again. */
struct row {
    struct buffer text, store;
    uint64_t line;
    const struct token *tokens;
    int count;

    char separator; /* of fields; a space between words; 0 if each character is a cell */
    bool barred;

    /* What it looks like. */
    bool blank;    /* nothing but separators */
    bool counting; /* like a header: 1 2 3, 0 1 2 or A B C */
    bool odd;      /* some token can hardly be a cell */
    bool prose;    /* most cannot */
    bool narrow;   /* it could be a whole 4×4, 6×6 or 8×8 */
    bool repeats;  /* some symbol comes twice */
    bool likely;   /* it is a row of a grid, far rather than a number or a date */

    /* Where it stands. */
    bool after_rule; /* a border or a blank line */
    bool stray;      /* in a list of puzzles, where one should be */
};

/* Cuts a line in whichever way it asks for. Each of these returns false if memory ran out. */
bool row_split(struct row *row, const char *line, size_t size, struct symbols list);

/* In one way: at a separator of fields, into words for a space, or into characters for 0. */
bool row_split_at(struct row *row, const char *line, size_t size, struct symbols list,
                  char separator);

bool row_split_characters(struct row *row, const char *text, size_t size, struct symbols list);

/* The separator of a line's fields, or 0 if it has fewer than `fewest`. */
char field_separator(const char *line, int fewest, int *fields);

/* Whether a token is so many steps on in a count that starts at 0, 1 or A. */
static inline bool follows(const struct token *token, const struct token *first, int steps)
{
    const int value = first->value + steps;
    if (first->kind == TOKEN_NUMBER && token->kind == TOKEN_LETTER) /* 9, A, B */
        return first->value <= 1 && token->value == value - 9;
    const bool skips_i = token->kind == TOKEN_LETTER && value == 9 && token->value == 10;
    return token->kind == first->kind && token->kind >= TOKEN_NUMBER && first->value <= 1 &&
           (token->value == value || skips_i);
}

void row_free(struct row *row);

#endif
