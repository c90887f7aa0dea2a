/* What a file says about the layout and the variant of the puzzles that follow. */
#ifndef SUDOKU_FORMATS_DECLARATION_H
#define SUDOKU_FORMATS_DECLARATION_H

#include "sudoku/grid/layout_identity.h"
#include "sudoku/grid/variant.h"

/* {0} says nothing. */
struct declaration {
    bool made;                       /* about the layout */
    unsigned variant;                /* 0 for plain; VARIANT_OWN if it takes a layout's file */
    passdoku_box box;                /* or zeros */
    char unknown[VARIANT_TEXT_SIZE]; /* the name, if that is none of ours */
    bool hashed;
    uint8_t hash[LAYOUT_HASH_SIZE]; /* of a layout of the user's own */
    unsigned named;                 /* constraints, as in named_constraints.h */
};

/* From names as people write them, such as "Diagonal, Jigsaw" or "classic sudoku". */
struct declaration declaration_of(const char *names);

/* The names in a recipe's line, which may be NULL, and need not be valid in all else. */
struct declaration declaration_of_recipe(const char *line);

/* Takes a comment, and returns whether that was "# variant:", "# layout:" or "# box:". */
bool declare_by_comment(struct declaration *declaration, const char *comment);

#endif
