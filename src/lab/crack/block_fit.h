/* What one block of ciphertext says of the part of a template that it covers. */
#ifndef LAB_CRACK_BLOCK_FIT_H
#define LAB_CRACK_BLOCK_FIT_H

#include "lab/crack/partial_mask.h"
#include "lab/lab.h"

enum { UNKNOWN = '?' };

/* A message, or its start, that has UNKNOWN for each byte that is not known. */
struct template
{
    struct span text;
    struct byte_set alphabet; /* what such a byte may be */
    size_t most_messages;
    double seconds; /* for the search in each block, or 0 for no limit */
};

/* Why there may be more messages than were found. */
enum obstacle {
    NO_OBSTACLE,
    PARTIAL_BLOCK, /* the template covers too little of the block to check it */
    TOO_MANY_UNKNOWN,
    OUT_OF_TIME,
    TOO_MANY_MESSAGES
};

struct block_fit {
    size_t block;    /* from 0 */
    size_t unknowns; /* the unknown bytes that have a bit in the block */
    size_t count;
    uint8_t *fillings; /* each has those bytes' plaintext, with 0 for bits in other blocks */
    enum obstacle obstacle;
};

size_t unknowns_in_block(const passdoku_layout *layout, struct span text, size_t block);

/* PARTIAL_BLOCK or TOO_MANY_UNKNOWN if a search would be in vain. */
enum obstacle foresee_obstacle(const passdoku_layout *layout, const struct template *template,
                               size_t block);

/* With neither a filling nor an obstacle, the block rejects the template. */
struct block_fit block_fit(struct lab *lab, const passdoku_layout *layout,
                           const uint8_t *ciphertext, const struct template *template,
                           size_t block);

#endif
