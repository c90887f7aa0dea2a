/* Puzzles from a key and a recipe (docs/format.md). */
#ifndef PASSDOKU_GENERATE_H
#define PASSDOKU_GENERATE_H

#include "key.h"
#include "puzzle.h"

/* Makes the puzzle of a recipe such as "passdoku/1 sudoku box=3x3 number=1"; NULL on failure. */
passdoku_status passdoku_generate(passdoku_context *context, passdoku_puzzle **puzzle,
                                  const uint8_t key[PASSDOKU_KEY_SIZE], const char *recipe);

/* The symmetry of the cells that have clues. */
typedef enum {
    PASSDOKU_SYMMETRY_NONE,
    PASSDOKU_SYMMETRY_ROTATE180,
    PASSDOKU_SYMMETRY_ROTATE90,
    PASSDOKU_SYMMETRY_MIRROR,
    PASSDOKU_SYMMETRY_DIAGONAL
} passdoku_symmetry;

/* Returns a name such as "mirror", or NULL after the last symmetry. */
const char *passdoku_symmetry_name(passdoku_symmetry symmetry);

/* Reads such a name, in any case. */
passdoku_status passdoku_symmetry_parse(passdoku_context *context, passdoku_symmetry *symmetry,
                                        const char *text);

/* Reads the name of a base grid: "mixed" or "standard". */
passdoku_status passdoku_base_parse(passdoku_context *context, bool *standard, const char *text);

/*
 * What a recipe asks for. All zeros, or NULL, is a plain 9x9 that singles solve.
 *
 * `variant` takes the names of passdoku_parser_variant_name. Up to three of them may be those of
 * constraints, such as "killer", which go with no `layout`, `clues` or `minimal`.
 */
typedef struct {
    passdoku_box box;
    const char *variant;           /* such as "diagonal,jigsaw" or "antiknight,thermo" */
    const passdoku_layout *layout; /* one's own, which stands in for the box */
    passdoku_tier difficulty;
    passdoku_symmetry symmetry;
    int clues;          /* exactly so many */
    bool minimal;       /* no clue can be spared */
    bool standard_base; /* the same solution for every key */
    bool keystream;     /* the puzzles behind the cipher's masks, which take only a box */
} passdoku_recipe_options;

/* A recipe but for its number, ready to make many puzzles. Once set up, threads may share it. */
typedef struct passdoku_recipe passdoku_recipe;

enum { PASSDOKU_RECIPE_SIZE = 256 };

/* Refuses options that do not go together. Whether they suit one's own layout shows only later. */
passdoku_status passdoku_recipe_check(passdoku_context *context,
                                      const passdoku_recipe_options *options);

/* Makes a recipe, or says why no puzzle can meet these options. It is NULL on failure. */
passdoku_status passdoku_recipe_new(passdoku_context *context, passdoku_recipe **recipe,
                                    const passdoku_recipe_options *options);

/* Reads a recipe and its number from a line. It is NULL on failure. */
passdoku_status passdoku_recipe_parse(passdoku_context *context, passdoku_recipe **recipe,
                                      uint64_t *number, const char *line);

/* A line names a layout of one's own only by its hash. This gives it, and refuses any other. */
passdoku_status passdoku_recipe_set_layout(passdoku_context *context, passdoku_recipe *recipe,
                                           const passdoku_layout *layout);

/* Has its puzzles carry a copy of these settings, so that files and pictures show them. */
passdoku_status passdoku_recipe_set_key_settings(passdoku_context *context, passdoku_recipe *recipe,
                                                 const passdoku_key_settings *settings);

/* Returns its options, with the box filled in. Their pointers last as long as it does. */
passdoku_recipe_options passdoku_recipe_get_options(const passdoku_recipe *recipe);

/* Lends the layout of its puzzles, with boxes for a jigsaw's pieces. NULL if yet to be set. */
const passdoku_layout *passdoku_recipe_layout(const passdoku_recipe *recipe);

/* Tells whether its puzzles have constraints, such as cages, lines or dots. */
bool passdoku_recipe_has_constraints(const passdoku_recipe *recipe);

/* Tells whether all its puzzles have the same regions and constraints, unlike a jigsaw's. */
bool passdoku_recipe_fixes_rules(const passdoku_recipe *recipe);

/* Writes and returns its line for a number. */
char *passdoku_recipe_line(const passdoku_recipe *recipe, char line[PASSDOKU_RECIPE_SIZE],
                           uint64_t number);

/*
 * Makes the puzzle of a number (from 1), with its solution, its recipe and any constraints; NULL on
 * failure. Unless it is NULL, `order` gets all the cells as the dig visited them. Like the mask, it
 * is only about clues, of which a puzzle with constraints may have none.
 */
passdoku_status passdoku_recipe_generate(passdoku_context *context, passdoku_puzzle **puzzle,
                                         int *order, const uint8_t key[PASSDOKU_KEY_SIZE],
                                         const passdoku_recipe *recipe, uint64_t number);

/*
 * Makes the puzzles of `count` numbers from `first` on, on all the context's threads. Progress is
 * in puzzles. After a failure all are NULL, and the message names the lowest number that failed.
 */
passdoku_status passdoku_recipe_generate_many(passdoku_context *context, passdoku_puzzle **puzzles,
                                              const uint8_t key[PASSDOKU_KEY_SIZE],
                                              const passdoku_recipe *recipe, uint64_t first,
                                              size_t count);

/*
 * The same in less memory: it writes a row of clues and a row of the solution for each puzzle, with
 * a byte for each cell. Only the first is kept whole, for its rules.
 */
passdoku_status passdoku_recipe_generate_cells(passdoku_context *context, uint8_t *clues,
                                               uint8_t *solutions, passdoku_puzzle **first_puzzle,
                                               const uint8_t key[PASSDOKU_KEY_SIZE],
                                               const passdoku_recipe *recipe, uint64_t first,
                                               size_t count);

/* Frees a recipe, but not the puzzles that it made. NULL is allowed. */
void passdoku_recipe_free(passdoku_recipe *recipe);

#endif
