/* The texts that stand for the symbols 1..n. */
#ifndef SUDOKU_GRID_SYMBOLS_H
#define SUDOKU_GRID_SYMBOLS_H

#include "base/buffer.h"
#include "passdoku/symbols.h"
#include "sudoku/grid/box.h"

enum { SYMBOL_SIZE = 32 };

/* It owns no memory. {0} is none. */
struct symbols {
    const char (*names)[SYMBOL_SIZE]; /* from that of symbol 1 */
    int count;
};

struct passdoku_symbols {
    char names[MAX_SYMBOLS][SYMBOL_SIZE];
    int count;
};

struct symbols symbols_numbers(void);

/* The digits and then the letters, from '0', '1' or 'A' on. */
struct symbols symbols_characters(char first, bool lower_case);

/* As passdoku_symbols_parse, into the caller's memory. */
passdoku_status symbols_parse(passdoku_context *context, passdoku_symbols *list, const char *text);

static inline struct symbols symbols_of(const passdoku_symbols *list)
{
    return list ? (struct symbols){list->names, list->count} : (struct symbols){0};
}

static inline const char *symbol_name(struct symbols symbols, int symbol)
{
    return symbols.names[symbol - 1];
}

/* The symbol of this name, else of this name in another case, else 0. */
int symbols_find(struct symbols symbols, const char *name, size_t size);

/* Whether the first n are 1, 2, 3 and so on, with or without letters after 9. */
bool symbols_are_standard(struct symbols symbols, int n);

/* Whether there are n, each of a single character. */
bool symbols_are_characters(struct symbols symbols, int n);

/* Whether n such characters are still the same side by side, unlike the halves of a flag. */
bool symbols_stay_apart(struct symbols symbols, int n);

#endif
