/* The stages form a chain. The first hands out blocks that were made a batch at a time. */
#include "cipher/design/stream.h"

#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "sudoku/generate/plain_puzzle.h"
#include "sudoku/grid/variant_layout.h"

/* The blocks that all steps together may take for one block of keystream. */
enum { ALLOWANCE = 1024 };

struct design_stream {
    struct stage stages[1 + MAX_STEPS]; /* first, so that the first stage leads to the stream */
    struct stage *last;
    int allowance;

    passdoku_context *context;
    struct block_source source;
    struct block_supplier supplier;
    bool out_of_memory;
    uint64_t wanted;
    size_t size;             /* of all this, with the batch */
    size_t room, held, used; /* blocks of the batch */
    uint8_t batch[];
};

static void refill(struct design_stream *stream)
{
    const struct block_supplier supplier = stream->supplier;
    const uint64_t skipped = stream->stages[0].number - 1;
    const unsigned jobs = stream->context->jobs;
    stream->held = (size_t)MIN(stream->room, MAX(stream->wanted, jobs));
    stream->used = 0;
    if (supplier.supply ? supplier.supply(supplier.user, stream->batch, skipped, stream->held)
                        : blocks_make(stream->batch, stream->source, skipped, stream->held, jobs))
        return;
    stream->out_of_memory = true;
    stream->allowance = -1;
}

static void hand_out_block(uint8_t *block, struct stage *first)
{
    struct design_stream *stream = (struct design_stream *)first;
    const size_t size = mask_size(first->layout);
    if (stream->used == stream->held)
        refill(stream);
    memcpy(block, stream->batch + stream->used++ * size, size);
}

struct design_stream *design_stream_new(passdoku_context *context, const struct design *design,
                                        const passdoku_layout *layout, const uint8_t key[KEY_SIZE],
                                        struct block_supplier supplier)
{
    const size_t room = generate_batch(layout->cells, context->jobs);
    const size_t size = sizeof(struct design_stream) + room * mask_size(layout);
    struct design_stream *stream = calloc(1, size);
    if (!stream)
        return NULL;
    stream->context = context;
    stream->source = (struct block_source){design->kind, layout, key};
    stream->supplier = supplier;
    stream->size = size;
    stream->room = room;

    stream->last = stream->stages;
    *stream->last = (struct stage){layout, key, (size_t)layout->cells, .step = hand_out_block,
                                   .allowance = &stream->allowance};
    for (int i = 0; i < design->count; i++) {
        struct stage *before = stream->last++;
        *stream->last = *before;
        stream->last->before = before;
        stream->last->step = design_steps[design->steps[i].index].run;
        stream->last->k = design->steps[i].k;
    }
    return stream;
}

passdoku_status design_stream_next(struct design_stream *stream, uint8_t *block, uint64_t wanted)
{
    stream->wanted = wanted;
    stream->allowance = ALLOWANCE;
    stage_make(stream->last, block);
    if (stream->out_of_memory)
        return FAIL_NO_MEMORY(stream->context);
    if (stream->allowance < 0)
        return BAD(stream->context,
                   "the design's steps take over %d blocks to make one, or never make one",
                   ALLOWANCE);
    return PASSDOKU_OK;
}

uint64_t design_stream_taken(const struct design_stream *stream)
{
    return stream->stages[0].number;
}

void design_stream_free(struct design_stream *stream)
{
    if (stream)
        wipe_and_free(stream, stream->size);
}

passdoku_status design_cost(passdoku_context *context, struct design_cost *cost,
                            const struct design *design)
{
    enum { LATER_BLOCKS = 8 };
    static const uint8_t zeros[KEY_SIZE];
    struct design trial = *design;
    trial.kind = CHACHA_BLOCKS;
    passdoku_layout *layout = layout_new((passdoku_box){4, 4});
    struct design_stream *stream =
        layout ? design_stream_new(context, &trial, layout, zeros, (struct block_supplier){0})
               : NULL;

    passdoku_status status = stream ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
    uint8_t block[MAX_MASK_SIZE];
    *cost = (struct design_cost){0};
    for (int later = 0; later <= LATER_BLOCKS && !status; later++) {
        status = design_stream_next(stream, block, 1);
        const double taken = (double)design_stream_taken(stream);
        if (later == 0)
            cost->first = taken;
        else
            cost->later = (taken - cost->first) / later;
    }
    design_stream_free(stream);
    passdoku_layout_free(layout);
    return status;
}
