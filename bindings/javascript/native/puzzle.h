/* Puzzles from and to JavaScript, which keeps them packed. */
#ifndef NATIVE_PUZZLE_H
#define NATIVE_PUZZLE_H

#include "native/call.h"

/* Makes the call's puzzle from the arguments "layout" and "puzzle". */
passdoku_status take_puzzle(struct call *call);

/* Makes the call's symbols from any argument "symbols". */
passdoku_status take_symbols(struct call *call);

/* Packs its layout and then itself to the output, and replies with their three "bounds" there. */
passdoku_status put_packed(struct call *call, const passdoku_puzzle *puzzle);

/* The same of the call's puzzle, with the members that each one shows. */
passdoku_status put_puzzle(struct call *call);

#endif
