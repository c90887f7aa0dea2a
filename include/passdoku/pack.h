/*
 * Layouts, puzzles and tours as bytes, with all that the library knows of them. This is for a
 * program that cannot keep a pointer, such as one whose objects have no destructor.
 *
 * It is no file format. Unpacking checks nothing, so give it only what this build has packed,
 * aligned as malloc would. What it makes is NULL if memory runs out.
 */
#ifndef PASSDOKU_PACK_H
#define PASSDOKU_PACK_H

#include "io.h"
#include "puzzle.h"
#include "tour.h"

/* Writes a layout's bytes, of which a plain one has very few. */
passdoku_status passdoku_layout_pack(passdoku_context *context, passdoku_writer out,
                                     const passdoku_layout *layout);

/* Makes that layout again. */
passdoku_status passdoku_layout_unpack(passdoku_context *context, passdoku_layout **layout,
                                       const uint8_t *bytes);

/* Writes all of a puzzle but its layout, which many puzzles may share. */
passdoku_status passdoku_puzzle_pack(passdoku_context *context, passdoku_writer out,
                                     const passdoku_puzzle *puzzle);

/* Makes that puzzle again, on the layout that it had. */
passdoku_status passdoku_puzzle_unpack(passdoku_context *context, passdoku_puzzle **puzzle,
                                       const passdoku_layout *layout, const uint8_t *bytes);

/* Writes a route's bytes. */
passdoku_status passdoku_tour_pack(passdoku_context *context, passdoku_writer out,
                                   const passdoku_tour *tour);

/* Makes that route again. */
passdoku_status passdoku_tour_unpack(passdoku_context *context, passdoku_tour **tour,
                                     const uint8_t *bytes);

#endif
