#include "lab/keystreams.h"

#include <math.h>
#include <string.h>

#include "base/context.h"
#include "lab/cache.h"

/* A million masks of 49x49, which take 300 MB and hours. */
#define MOST_CELLS_DUG (1e6 * 49 * 49)

static bool supply_masks(void *user, uint8_t *blocks, uint64_t skipped, size_t count)
{
    const struct cached_keystream *keystream = user;
    const size_t size = mask_size(keystream->source.layout);
    if (!cache_dig(keystream->masks, keystream->source, (size_t)skipped + count, keystream->jobs))
        return false;
    memcpy(blocks, keystream->masks->bytes + skipped * size, count * size);
    return true;
}

static struct design_stream *start_stream(struct lab *lab, struct cached_keystream *keystream)
{
    const struct block_source source = keystream->source;
    const struct block_supplier supplier = {source.kind == CHACHA_BLOCKS ? NULL : supply_masks,
                                            keystream};
    struct design_stream *stream =
        design_stream_new(lab->context, &keystream->design, source.layout, source.key, supplier);
    pool_must_have_memory(lab->pool, stream);
    return stream;
}

static struct cached_keystream *keystream_of(struct lab *lab, const struct design *design,
                                             passdoku_box box)
{
    struct box_cache *cache = cache_of(&lab->caches, lab->pool, box);
    for (struct cached_keystream *known = cache->keystreams; known; known = known->next)
        if (memcmp(&known->design, design, sizeof *design) == 0)
            return known;

    struct cached_keystream *made = POOL_NEW(lab->pool, struct cached_keystream, 1);
    *made = (struct cached_keystream){*design, .source = {design->kind, cache->layout, lab->key},
                                      .masks = &cache->masks[design->kind],
                                      .jobs = lab->context->jobs, .next = cache->keystreams};
    cache->keystreams = made;
    made->stream = start_stream(lab, made);
    return made;
}

void lab_check_cost(struct lab *lab, const struct design *design, passdoku_box box, size_t keys,
                    size_t count)
{
    struct design_cost cost;
    lab_must(lab, design_cost(lab->context, &cost, design));
    const double cells = box_grid_cells(box), most = floor(MOST_CELLS_DUG / cells);
    const double digs =
        (double)keys * (cost.first + cost.later * (ceil((double)count / cells) - 1));
    if (design->kind != CHACHA_BLOCKS && digs > most)
        lab_must(lab, BAD(lab->context,
                          "that takes about %.0f digs, and the lab's limit at this size is %.0f; "
                          "ask for fewer samples or bytes, or for a cheaper design",
                          digs, most));
}

struct bits lab_design_bits(struct lab *lab, const struct design *design, passdoku_box box,
                            size_t count)
{
    struct cached_keystream *keystream = keystream_of(lab, design, box);
    const size_t cells = (size_t)box_grid_cells(box), had = keystream->blocks;
    const size_t blocks = (count + cells - 1) / cells;
    if (blocks <= had)
        return bits_of(keystream->bytes, count);

    lab_check_cost(lab, design, box, 1, count);
    keystream->bytes = pool_grown(lab->pool, keystream->bytes, bytes_holding(had * cells),
                                  bytes_holding(blocks * cells), 1);
    lab->start_progress(blocks - had, "blocks");
    for (size_t *made = &keystream->blocks; *made < blocks; ++*made) {
        uint8_t block[MAX_MASK_SIZE];
        lab_must(lab, design_stream_next(keystream->stream, block, blocks - *made));
        bits_xor_into(keystream->bytes, *made * cells, bits_of(block, cells));
        lab->update_progress(*made + 1 - had);
    }
    return bits_of(keystream->bytes, count);
}

struct bits lab_keystream(struct lab *lab, passdoku_box box, size_t count)
{
    return lab_design_bits(lab, &lab->design, box, count);
}

struct bits lab_blocks(struct lab *lab, passdoku_box box, size_t count)
{
    return lab_keystream(lab, box, count * (size_t)box_grid_cells(box));
}

/* The cached stream may be further on, so a new one runs over the masks that it has dug. */
uint64_t lab_digs(struct lab *lab, const struct design *design, passdoku_box box, size_t count)
{
    if (design->kind == CHACHA_BLOCKS)
        return 0;
    struct design_stream *stream = start_stream(lab, keystream_of(lab, design, box));
    passdoku_status status = PASSDOKU_OK;
    uint8_t block[MAX_MASK_SIZE];
    for (size_t at = 0; at < count && !status; at += (size_t)box_grid_cells(box))
        status = design_stream_next(stream, block, 1);
    const uint64_t digs = design_stream_taken(stream);
    design_stream_free(stream);
    lab_must(lab, status);
    return digs;
}
