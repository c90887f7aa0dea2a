#include "lab/fresh_keys.h"

#include <string.h>

#include "base/context.h"
#include "lab/cache.h"
#include "lab/keystreams.h"
#include "sudoku/generate/plain_puzzle.h"

struct run {
    struct fresh_keys *fresh;
    struct box_cache *cache;
    size_t done, count; /* keys */
};

/* One key may need a single mask, so it digs ahead for those to come, to keep all threads busy. */
static bool supply_next_masks(void *user, uint8_t *blocks, uint64_t skipped, size_t count)
{
    const struct run *run = user;
    const struct lab *lab = run->fresh->lab;
    const struct block_source source = {run->fresh->design->kind, run->cache->layout, lab->key};
    struct buffer *dug = &run->cache->masks[source.kind];
    const size_t size = mask_size(source.layout), had = dug->size / size;
    const size_t first = run->fresh->masks + (size_t)skipped;
    if (first + count > had) {
        const size_t batch = generate_batch(source.layout->cells, lab->context->jobs);
        const size_t ahead = had + MIN(batch, run->count - run->done);
        if (!cache_dig(dug, source, MAX(first + count, ahead), lab->context->jobs))
            return false;
        lab->update_progress(run->done);
    }
    memcpy(blocks, dug->bytes + first * size, count * size);
    return true;
}

/* Writes blocks under the next key, from bit `at` on, and returns how many they were made from. */
static size_t write_blocks(uint8_t *bytes, size_t at, const struct fresh_keys *fresh, size_t blocks,
                           struct block_supplier supplier)
{
    struct lab *lab = fresh->lab;
    const passdoku_layout *layout = lab_layout(lab, fresh->box);
    const struct stream key = lab_stream(lab, "fresh", fresh->keys);
    struct design_stream *stream =
        design_stream_new(lab->context, fresh->design, layout, key.seed, supplier);
    pool_must_have_memory(lab->pool, stream);

    passdoku_status status = PASSDOKU_OK;
    for (size_t i = 0, cells = (size_t)layout->cells; i < blocks && !status; i++) {
        uint8_t block[MAX_MASK_SIZE];
        status = design_stream_next(stream, block, 1);
        bits_xor_into(bytes, at + i * cells, bits_of(block, cells));
    }
    const size_t taken = (size_t)design_stream_taken(stream);
    design_stream_free(stream);
    lab_must(lab, status);
    return taken;
}

struct bits fresh_keystreams(struct fresh_keys *fresh, size_t count, size_t blocks)
{
    struct lab *lab = fresh->lab;
    const size_t length = blocks * (size_t)box_grid_cells(fresh->box);
    lab_check_cost(lab, fresh->design, fresh->box, count, length);
    uint8_t *bytes = POOL_NEW(lab->pool, uint8_t, bytes_holding(count * length));
    struct run run = {fresh, cache_of(&lab->caches, lab->pool, fresh->box), .count = count};
    const struct block_supplier supplier = {
        fresh->design->kind == CHACHA_BLOCKS ? NULL : supply_next_masks, &run};

    lab->start_progress(count, "keys");
    while (run.done < count) {
        fresh->masks += write_blocks(bytes, run.done * length, fresh, blocks, supplier);
        fresh->keys++;
        lab->update_progress(++run.done);
    }
    return bits_of(bytes, count * length);
}
