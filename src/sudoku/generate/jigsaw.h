/* Turns boxes into jigsaw pieces, and keeps the grid solved meanwhile (docs/format.md, 9.6). */
#ifndef SUDOKU_GENERATE_JIGSAW_H
#define SUDOKU_GENERATE_JIGSAW_H

#include "sudoku/generate/trade.h"

/*
 * Numbers the pieces like the boxes that they were. The boxes in the set `fixed` stay whole.
 * Without `trades`, no symbol changes.
 */
void cut_jigsaw(uint16_t *pieces, struct trader *trader, uint64_t fixed, bool trades);

#endif
