/* Writing puzzles as text. */
#ifndef PASSDOKU_WRITE_H
#define PASSDOKU_WRITE_H

#include "format.h"
#include "generate.h"
#include "io.h"
#include "puzzle.h"
#include "read.h"

/* Writes a file with one puzzle. PASSDOKU_FORMAT_NONE writes it as it came, or else as a grid. */
passdoku_status passdoku_write(passdoku_context *context, passdoku_writer out,
                               const passdoku_puzzle *puzzle, passdoku_format format);

/* What the cells hold. JSON has all three, as far as they are known. */
typedef enum {
    PASSDOKU_SHOW_PUZZLE,
    PASSDOKU_SHOW_SOLUTION,
    PASSDOKU_SHOW_MASK /* 1 for a clue and 0 for an empty cell */
} passdoku_show;

/* Reads "puzzle", "solution" or "mask". */
passdoku_status passdoku_show_parse(passdoku_context *context, passdoku_show *show,
                                    const char *text);

/*
 * Zeros, or NULL, write a puzzle as it came. Its title, id and recipe go along then, and in a grid
 * or JSON. f-puzzles and SudokuPad get the title. Any other format that is asked for is left bare,
 * since other programs read it.
 */
typedef struct {
    passdoku_format format;
    passdoku_show show;
    const passdoku_symbols *symbols; /* for the formats that can have any; or NULL */
    const uint8_t *clues;    /* of another puzzle on its layout, to write instead; or NULL */
    const uint8_t *solution; /* in place of the one that the puzzle has; or NULL */
    const passdoku_puzzle *original; /* if the puzzle was made from this, it is written like it */
    bool keep_style;     /* if it came in `format`, its separator, empty cell and symbols stay */
    bool bare;           /* no title, id or recipe in any format */
    bool hides_solution; /* JSON then has it only if it is what is shown */
} passdoku_write_options;

/*
 * Writes a file with one puzzle. It refuses options that its format would ignore. Any symbols must
 * be as many as it has, and fit to be read back.
 */
passdoku_status passdoku_write_file(passdoku_context *context, passdoku_writer out,
                                    const passdoku_puzzle *puzzle,
                                    const passdoku_write_options *options);

/* Writes one puzzle of several. A file also needs passdoku_format_joint around each. */
passdoku_status passdoku_write_puzzle(passdoku_context *context, passdoku_writer out,
                                      const passdoku_puzzle *puzzle,
                                      const passdoku_write_options *options);

/*
 * Fails as that would, if the format cannot hold the puzzle's layout, its constraints or the
 * symbols. A plain format holds the solution and the mask of a puzzle with constraints.
 */
passdoku_status passdoku_write_check(passdoku_context *context, const passdoku_puzzle *puzzle,
                                     const passdoku_write_options *options);

/* The same for all the puzzles of a recipe, before any is made. */
passdoku_status passdoku_write_check_recipe(passdoku_context *context,
                                            const passdoku_recipe *recipe,
                                            const passdoku_write_options *options);

/*
 * Keeps the place of an entry that has no puzzle, by a comment. With `verbatim`, its own lines do
 * that if they are in this format.
 */
passdoku_status passdoku_write_placeholder(passdoku_context *context, passdoku_writer out,
                                           const passdoku_entry *entry, passdoku_format format,
                                           bool verbatim);

/*
 * What a text does not show. Its strings last until the next call with the context.
 *
 * Some of a grid is only for people, and is no loss here. A parser must be given a layout that has
 * no name. It takes a lone pencil mark for a clue.
 */
typedef struct {
    bool marks;      /* the pencil marks, which JSON and f-puzzles have, and a grid of digits */
    bool pieces;     /* those of a jigsaw */
    bool regions;    /* those of a layout that has no name */
    bool new_layout; /* such a layout that is not the original's, so that no file has it */

    /* What a parser must be told, or zeros. */
    const char *variant, *symbols;
    passdoku_box box;
} passdoku_loss;

/* Tells what writing would lose. It names no settings if those that read the puzzle will do. */
passdoku_status passdoku_write_loss(passdoku_context *context, passdoku_loss *loss,
                                    const passdoku_puzzle *puzzle,
                                    const passdoku_write_options *options);

/* Lends that in words for a warning, or "" if nothing is lost. */
passdoku_status passdoku_loss_text(passdoku_context *context, const char **text,
                                   const passdoku_loss *loss);

#endif
