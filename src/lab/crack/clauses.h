/*
 * Clauses, each a set of bits of which one must be 1, and the steps of a search for their minimal
 * hitting sets. In such a set each bit has a critical clause: one that no other bit meets.
 */
#ifndef LAB_CRACK_CLAUSES_H
#define LAB_CRACK_CLAUSES_H

#include "base/buffer.h"
#include "lab/crack/gap_bits.h"

/* {0} has none. */
struct clauses {
    struct buffer groups;
    size_t count;
};

/* If memory runs out, `groups.failed` is set. */
void clauses_add(struct clauses *clauses, const struct gap_bits *clause);

enum { DEAD_END = -1, ALL_MET = -2 };

/*
 * Closes the open bits that would leave some 1 without a critical clause. Returns the bit to branch
 * on, or one of the above. `needed` becomes the number of clauses, from the first, among which each
 * 1 has a critical one.
 */
int clauses_next_bit(struct clauses *clauses, struct assignment *assignment, size_t *needed);

#endif
