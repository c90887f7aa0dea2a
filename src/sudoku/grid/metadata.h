/* What a file says about a puzzle besides its cells. It is packed, so that one copy keeps it. */
#ifndef SUDOKU_GRID_METADATA_H
#define SUDOKU_GRID_METADATA_H

#include "base/buffer.h"
#include "passdoku/key.h"

/* From META_RECIPE on, they say how to make the puzzle again. */
enum meta {
    META_TITLE,
    META_ID,
    META_RECIPE,
    META_KEY_CHECK,
    META_SALT,
    META_KDF_MEMORY,
    META_KDF_PASSES,
    META_KDF_LANES,
    METAS,
    META_SOLUTION = METAS /* no text, and in no comment: a byte from 1 to n for each cell */
};

/* As comments spell them. */
extern const char *const meta_names[METAS];

/* Adds a value up to any NUL in it, with U+FFFD for what is not UTF-8. An empty one adds nothing.
 */
void metadata_add(struct buffer *metadata, enum meta name, const char *value, size_t size);

void metadata_add_key_settings(struct buffer *metadata, const passdoku_key_settings *settings);

/* The value that was added last under this name, or NULL. */
const char *metadata_get(struct span metadata, enum meta name);

/*
 * Adds the value of a line such as "# title: Monday" or "# salt: 'Week 1'", and returns whether it
 * is one. Give it the line as the file has it, since a salt must keep every character.
 */
bool metadata_from_comment(struct buffer *metadata, const char *comment);

#endif
