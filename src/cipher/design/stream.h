/* A design's keystream, block by block. */
#ifndef CIPHER_DESIGN_STREAM_H
#define CIPHER_DESIGN_STREAM_H

#include "cipher/design/design.h"

/* Writes blocks as blocks_make does. */
struct block_supplier {
    bool (*supply)(void *user, uint8_t *blocks, uint64_t skipped, size_t count);
    void *user;
};

struct design_stream;

/*
 * The layout and the key must last as long as the stream. Unless `supplier` is all zero, it gives
 * the blocks that the design starts from. Returns NULL if memory ran out.
 */
struct design_stream *design_stream_new(passdoku_context *context, const struct design *design,
                                        const passdoku_layout *layout, const uint8_t key[KEY_SIZE],
                                        struct block_supplier supplier);

/* `wanted` is about how many blocks will be asked for, this one too; masks are dug ahead. */
passdoku_status design_stream_next(struct design_stream *stream, uint8_t *block, uint64_t wanted);

/* How many masks, or blocks of ChaCha20, the blocks so far were made from. */
uint64_t design_stream_taken(const struct design_stream *stream);

/* Wipes and frees it. NULL is allowed. */
void design_stream_free(struct design_stream *stream);

/* About how many of those a design takes for its first block, and for each later one. */
struct design_cost {
    double first, later;
};

/* Finds that by a trial on ChaCha20, and refuses a design whose stream fails in it. */
passdoku_status design_cost(passdoku_context *context, struct design_cost *cost,
                            const struct design *design);

#endif
