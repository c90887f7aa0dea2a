/* The words of a printed text, with what typesetting and copying did to them undone. */
#ifndef SEED_PRINTED_WORD_H
#define SEED_PRINTED_WORD_H

#include "base/buffer.h"
#include "seed/recipe.h"

/* Spaces, "#" and "·" part words, and a colon ends one. */
struct printed_word {
    char text[RECIPE_LINE_SIZE]; /* in plain form, cut short if need be; empty after the last */
    const char *start, *end;     /* in the printed text */
    int breaks;                  /* how many lines end before it */
    bool commented;              /* a "#" stands right before it */
};

/* The first at or after a place. */
struct printed_word printed_word_at(const char *text);

/*
 * Reads the salt after its name, in the manner of base/scan.h. It is quoted, and may then go on
 * over lines; or it is bare, up to the end of the line or the next setting.
 */
bool scan_printed_salt(const char **text, struct buffer *salt);

#endif
