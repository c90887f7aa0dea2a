/* The text of one cell, before it is known which symbols the puzzle has. */
#ifndef SUDOKU_FORMATS_TEXT_TOKEN_H
#define SUDOKU_FORMATS_TEXT_TOKEN_H

#include "sudoku/grid/symbols.h"

enum token_kind {
    TOKEN_BLANK,
    TOKEN_EMPTY,  /* a mark other than 0 */
    TOKEN_NUMBER, /* up to 99 */
    TOKEN_LETTER, /* from 1 for A */
    TOKEN_DIGITS, /* three or more */
    TOKEN_SIGN,   /* any other single character */
    TOKEN_WORD
};

enum { RARE_MARKS = 12 };

struct token {
    const char *text;
    uint16_t size; /* or as much of it as fits */
    uint8_t kind;
    uint8_t value;
    uint8_t listed; /* its symbol in the user's list, or 0 */
    uint8_t rare;   /* from 1, for x, ? and such: empty only in a puzzle that has no other mark */
    bool opens;     /* it is the first of a group that is drawn apart */
};

struct token token_of(const char *text, size_t size, struct symbols list);

static inline bool is_zero(const struct token *token)
{
    return token->kind == TOKEN_NUMBER && token->value == 0;
}

/* Whether it is an empty cell, unless 0 turns out to be a symbol. */
static inline bool seems_empty(const struct token *token)
{
    return !token->listed && (token->kind <= TOKEN_EMPTY || is_zero(token));
}

/* Whether it is a cell in no puzzle. */
static inline bool is_strange(const struct token *token)
{
    return !token->listed && token->kind >= TOKEN_SIGN;
}

/* The smallest size of which it can be a cell, or over MAX_SYMBOLS. */
static inline int token_rank(const struct token *token)
{
    if (token->listed || token->rare)
        return token->listed;
    return token->kind >= TOKEN_DIGITS ? UINT8_MAX : token->value;
}

/* A number below 256 that tells clues apart, or 0 if it seems no clue. */
static inline int token_key(const struct token *token)
{
    const int value = token->value + (token->kind == TOKEN_LETTER) * 100;
    return token->listed ? 128 + token->listed : token->rare ? 0 : value;
}

/* Whether a token is so far on in a count that starts at 0, 1 or A. */
bool token_follows(const struct token *token, const struct token *first, int offset);

/* Its digits as a set from bit 0, if they are two or more different ones from 1 to n. Else 0. */
uint64_t token_marks(const struct token *token, int n);

#endif
