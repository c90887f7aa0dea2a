/* The style in which a puzzle is written: its own, or what the options ask for. */
#ifndef SUDOKU_FORMATS_WRITE_STYLE_H
#define SUDOKU_FORMATS_WRITE_STYLE_H

#include "passdoku/write.h"
#include "sudoku/grid/puzzle.h"

static inline const passdoku_write_options *or_defaults(const passdoku_write_options *options)
{
    static const passdoku_write_options defaults;
    return options ? options : &defaults;
}

/* The puzzle that has the style and the metadata. */
static inline const passdoku_puzzle *original_of(const passdoku_puzzle *puzzle,
                                                 const passdoku_write_options *options)
{
    return options->original ? options->original : puzzle;
}

/* A solution or a mask is true without them, but the clues alone would be another puzzle. */
static inline bool needs_constraints(passdoku_format format, passdoku_show show)
{
    return show == PASSDOKU_SHOW_PUZZLE && format != PASSDOKU_FORMAT_HEX;
}

/* Fails if the options are bad, or the puzzle cannot be written so. */
passdoku_status choose_style(passdoku_context *context, struct style *style,
                             const passdoku_puzzle *puzzle, const passdoku_write_options *options);

#endif
