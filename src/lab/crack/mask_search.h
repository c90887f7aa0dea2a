/* Finds every mask that agrees with a block of keystream of which some bytes are unknown. */
#ifndef LAB_CRACK_MASK_SEARCH_H
#define LAB_CRACK_MASK_SEARCH_H

#include "base/buffer.h"
#include "lab/crack/byte_set.h"
#include "sudoku/generate/mask.h"

enum { MAX_GAPS = 64 };

/* A byte of keystream that is not known. Its top bit lies on the cell `first`. */
struct gap {
    int first; /* bits that lie outside the grid, on either side, count as 0 */
    struct byte_set values;
};

struct partial_mask {
    const passdoku_layout *layout;
    bool kept[MAX_CELLS]; /* false in the gaps */
    int gap_count;
    struct gap gaps[MAX_GAPS];
};

/* The bits of a byte that lie in the grid, if its top bit is on the cell `first`. */
uint8_t bits_in_grid(const passdoku_layout *layout, int first);

struct mask_listener {
    bool (*found)(void *user, const uint8_t *gaps); /* a value for each gap */
    bool (*keep_going)(void *user);
    void *user;
};

enum search_end { SEARCH_FINISHED, SEARCH_STOPPED, SEARCH_NO_MEMORY };

/* Tells of each mask once, in an order that depends on `partial` alone. A false stops it. */
enum search_end mask_search(const struct partial_mask *partial, struct mask_listener listener);

#endif
