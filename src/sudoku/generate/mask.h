/* What a dig works on: a solved grid, and a mask that says which of its cells are kept as clues. */
#ifndef SUDOKU_GENERATE_MASK_H
#define SUDOKU_GENERATE_MASK_H

#include "sudoku/grid/puzzle.h"

enum { MAX_MASK_SIZE = MAX_CELLS / 8 };

struct masked_grid {
    const passdoku_layout *layout;
    uint8_t solution[MAX_CELLS]; /* symbols 0..n-1 */
    bool kept[MAX_CELLS];
};

enum view { VIEW_PUZZLE, VIEW_SOLUTION };

/* As a puzzle, with `cells` as its memory. */
passdoku_puzzle masked_grid_view(uint8_t *cells, const struct masked_grid *grid, enum view view);

int masked_grid_clues(const struct masked_grid *grid);

/* Keeps or erases some cells. */
static inline void masked_grid_set(struct masked_grid *grid, struct list cells, bool kept)
{
    for (int i = 0; i < cells.count; i++)
        grid->kept[cells.items[i]] = kept;
}

static inline size_t bytes_holding(size_t bits)
{
    return (bits + 7) / 8;
}

/* The bytes of a packed mask. */
size_t mask_size(const passdoku_layout *layout);

/* Packs the mask from the most significant bit down, and pads it with zero bits. */
void mask_pack(uint8_t *mask, const struct masked_grid *grid);

/* Reads one bit of bytes that are packed like a mask. */
static inline int mask_bit(const uint8_t *mask, size_t index)
{
    return mask[index / 8] >> (7 - index % 8) & 1;
}

static inline void mask_xor_bit(uint8_t *mask, size_t index, int value)
{
    mask[index / 8] ^= (uint8_t)(value << (7 - index % 8));
}

/* XORs `count` bits of `from`, starting at bit `from_bit`, into `to` at bit `to_bit`. */
void mask_xor(uint8_t *to, size_t to_bit, const uint8_t *from, size_t from_bit, size_t count);

#endif
