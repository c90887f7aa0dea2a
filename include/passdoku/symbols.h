/* The texts that stand for the symbols 1..n. */
#ifndef PASSDOKU_SYMBOLS_H
#define PASSDOKU_SYMBOLS_H

#include "context.h"

typedef struct passdoku_symbols passdoku_symbols;

/* Reads "WORD", "0-F", "1-9A-G" or "red,green,blue,gold". It is NULL on failure. */
passdoku_status passdoku_symbols_parse(passdoku_context *context, passdoku_symbols **symbols,
                                       const char *text);

/* Fails, and says why, if a file that is written with these could not be read again. */
passdoku_status passdoku_symbols_check(passdoku_context *context, const passdoku_symbols *symbols);

/* Returns how many there are, which is 0 for NULL. */
int passdoku_symbols_count(const passdoku_symbols *symbols);

/* Returns the text of a symbol from 1, or NULL if there is no such symbol. */
const char *passdoku_symbols_name(const passdoku_symbols *symbols, int symbol);

/* Frees them. A puzzle or parser has its own copy. NULL is allowed. */
void passdoku_symbols_free(passdoku_symbols *symbols);

#endif
