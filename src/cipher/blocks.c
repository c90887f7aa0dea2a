#include "cipher/blocks.h"

#include <inttypes.h>
#include <stdio.h>

#include "platform/parallel.h"
#include "seed/key.h"
#include "sudoku/generate/dig.h"
#include "sudoku/generate/plain_puzzle.h"

void blocks_undug(struct masked_grid *grid, uint16_t *order, struct block_source source,
                  uint64_t number)
{
    struct recipe recipe = keystream_recipe(source.layout->box, number);
    uint8_t subkey[KEY_SIZE];
    if (source.kind == MIXED_MASKS) { /* under the key itself, these would be published puzzles */
        key_seed(subkey, source.key, "passdoku/1 design use=mixed");
        source.key = subkey;
        recipe.kind = RECIPE_SUDOKU;
        recipe.base = BASE_MIXED;
    }
    generate_undug(grid, order, source.layout, source.key, &recipe);
    passdoku_wipe(subkey, sizeof subkey);
}

static bool dig_mask(uint8_t *mask, struct block_source source, uint64_t number)
{
    const size_t cells = (size_t)source.layout->cells;
    struct masked_grid grid;
    uint16_t order[MAX_CELLS];
    blocks_undug(&grid, order, source, number);
    const bool done = dig(&grid, order);
    if (done)
        mask_pack(mask, &grid);
    passdoku_wipe(order, cells * sizeof *order);
    passdoku_wipe(grid.solution, cells);
    passdoku_wipe(grid.kept, cells * sizeof *grid.kept);
    return done;
}

void chacha_block(uint8_t *block, const passdoku_layout *layout, const uint8_t key[KEY_SIZE])
{
    const size_t size = mask_size(layout), padding = 8 * size - (size_t)layout->cells;
    crypto_chacha(block, size, key, 0);
    block[size - 1] &= (uint8_t)(0xFF << padding);
}

static void draw_block(uint8_t *block, struct block_source source, uint64_t number)
{
    char line[RECIPE_LINE_SIZE];
    uint8_t seed[KEY_SIZE];
    snprintf(line, sizeof line, "passdoku/1 design use=chacha20 number=%" PRIu64, number);
    key_seed(seed, source.key, line);
    chacha_block(block, source.layout, seed);
    passdoku_wipe(seed, sizeof seed);
}

/* Neighbouring blocks of a keystream share a byte, so threads write to separate slots. */
struct batch {
    uint8_t *blocks;
    struct block_source source;
    uint64_t skipped;
};

static bool fill_slot(void *user, size_t index)
{
    const struct batch *batch = user;
    uint8_t *block = batch->blocks + index * mask_size(batch->source.layout);
    const uint64_t number = batch->skipped + index + 1;
    if (batch->source.kind != CHACHA_BLOCKS)
        return dig_mask(block, batch->source, number);
    draw_block(block, batch->source, number);
    return true;
}

bool blocks_make(uint8_t *blocks, struct block_source source, uint64_t skipped, size_t count,
                 unsigned jobs)
{
    struct batch batch = {.source = source, .skipped = skipped};
    batch.blocks = blocks;
    /* A batch of ChaCha20 takes less time than to start a thread. */
    return parallel_for(source.kind == CHACHA_BLOCKS ? 1 : jobs, count, fill_slot, &batch);
}
