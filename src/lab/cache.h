/* What the lab has made so far for each box. */
#ifndef LAB_CACHE_H
#define LAB_CACHE_H

#include "cipher/design/stream.h"
#include "lab/report/pool.h"

struct cached_keystream {
    struct design design;
    struct design_stream *stream;
    uint8_t *bytes;
    size_t blocks;

    /* For digging. */
    struct block_source source;
    struct buffer *masks;
    unsigned jobs;

    struct cached_keystream *next;
};

struct box_cache {
    passdoku_layout *layout;
    struct buffer masks[BLOCK_KINDS]; /* each padded as a lone mask */
    struct cached_keystream *keystreams;
    struct box_cache *next;
};

/* Finds it in a list, or adds it. */
struct box_cache *cache_of(struct box_cache **caches, struct pool *pool, passdoku_box box);

/* Digs until `masks` holds at least `count`. Returns false if memory ran out. */
bool cache_dig(struct buffer *masks, struct block_source source, size_t count, unsigned jobs);

/* Frees what is not in the pool. */
void caches_free(struct box_cache *caches);

#endif
