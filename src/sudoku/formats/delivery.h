/*
 * The last step of an entry's way to the caller's handler, where its constraints are completed and
 * checked. They may stand after the grid, and their cells mean nothing until it has a layout. So a
 * reader can have an entry held back, add to `held.constraints`, and then let it go.
 */
#ifndef SUDOKU_FORMATS_DELIVERY_H
#define SUDOKU_FORMATS_DELIVERY_H

#include "sudoku/formats/caption.h"
#include "sudoku/formats/parser.h"

/* Whether an entry may as well go straight to the handler, as most do. */
static inline bool goes_straight(const passdoku_parser *parser, const passdoku_entry *entry)
{
    return !parser->held.wanted && !parser->held.present && !entry->puzzle.constraints.size &&
           !(parser->named | parser->file.declaration.named) &&
           !(entry->puzzle.metadata.size && !entry->error && named_by_recipe(&entry->puzzle));
}

/* Lets go of any that is held. Then it holds this one if `held.wanted`, or else hands it over. */
void deliver(passdoku_parser *parser, const passdoku_entry *entry);

/* The layout of the puzzle that is held, or NULL if there is none or it has an error. */
const passdoku_layout *held_layout(const passdoku_parser *parser);

/* Turns that puzzle, if there is one, into the error "line N: why". */
void held_fail(passdoku_parser *parser, uint64_t line, const char *why);

/* Hands over the entry that is held, if any. */
void held_release(passdoku_parser *parser);

/* Drops it, and frees the memory. */
void held_free(passdoku_parser *parser);

#endif
