#include "lab/cache.h"

#include "sudoku/grid/variant_layout.h"

struct box_cache *cache_of(struct box_cache **caches, struct pool *pool, passdoku_box box)
{
    for (struct box_cache *cache = *caches; cache; cache = cache->next)
        if (cache->layout->box.rows == box.rows && cache->layout->box.columns == box.columns)
            return cache;
    struct box_cache *cache = POOL_NEW(pool, struct box_cache, 1);
    *cache = (struct box_cache){layout_new(box), .next = *caches};
    pool_must_have_memory(pool, cache->layout);
    return *caches = cache;
}

bool cache_dig(struct buffer *masks, struct block_source source, size_t count, unsigned jobs)
{
    const size_t size = mask_size(source.layout), had = masks->size / size;
    if (count <= had)
        return true;
    uint8_t *room = buffer_extend(masks, (count - had) * size);
    return room && blocks_make(room, source, had, count - had, jobs);
}

void caches_free(struct box_cache *caches)
{
    for (struct box_cache *cache = caches; cache; cache = cache->next) {
        for (struct cached_keystream *made = cache->keystreams; made; made = made->next)
            design_stream_free(made->stream);
        for (int kind = 0; kind < BLOCK_KINDS; kind++)
            buffer_free(&cache->masks[kind]);
        passdoku_layout_free(cache->layout);
    }
}
