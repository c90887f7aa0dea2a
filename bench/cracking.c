/* Times the search for unknown bytes in one 49x49 block, beside a dig and plain trying. */
#include <string.h>

#include "lab/crack/mask_search.h"
#include "lab/recognise.h"
#include "measure.h"
#include "seed/key.h"
#include "seed/stream.h"
#include "sudoku/generate/dig.h"
#include "sudoku/generate/plain_puzzle.h"
#include "sudoku/grid/variant_layout.h"

enum { DIGS = 4, TRIES = 50 };

struct trial {
    struct partial_mask partial;
    uint8_t mask[MAX_MASK_SIZE];
    double start, deadline, until_true;
    unsigned masks, steps;
};

static bool count_mask(void *user, const uint8_t *gaps)
{
    struct trial *trial = user;
    bool is_true = true;
    for (int i = 0; i < trial->partial.gap_count; i++)
        is_true &= gaps[i] == trial->mask[trial->partial.gaps[i].first / 8];
    if (is_true)
        trial->until_true = now() - trial->start;
    trial->masks++;
    return true;
}

static bool has_time(void *user)
{
    struct trial *trial = user;
    return ++trial->steps % 256 || now() < trial->deadline;
}

/* Hides bytes from `low` to `high` under the mask, `stride` apart. */
static void make_gaps(struct trial *trial, struct stream *stream, int count, int stride, int low,
                      int high)
{
    struct partial_mask *partial = &trial->partial;
    const int room = partial->layout->cells / 8 - (count - 1) * stride;
    require(count <= MAX_GAPS && room > 0, "too many unknown bytes");
    struct byte_set alphabet = {0};
    for (int value = low; value <= high; value++)
        byte_set_add(&alphabet, (uint8_t)value);
    int at = (int)stream_below(stream, (uint32_t)room);
    for (; partial->gap_count < count; at += stride) {
        const int plain = low + (int)stream_below(stream, (uint32_t)(high - low + 1));
        partial_mask_add_gap(partial, 8 * at, (uint8_t)(trial->mask[at] ^ plain), &alphabet);
    }
}

/* What it costs to put random values into the gaps, and to test the block. */
static double time_a_try(const struct trial *trial, struct stream *stream)
{
    const struct partial_mask *partial = &trial->partial;
    uint8_t block[MAX_MASK_SIZE];
    memcpy(block, trial->mask, sizeof block);
    const double start = now();
    for (int i = 0; i < TRIES; i++) {
        for (const struct gap *gap = partial->gaps; gap < partial->gaps + partial->gap_count; gap++)
            do
                block[gap->first / 8] = (uint8_t)stream_word(stream);
            while (!byte_set_has(&gap->values, block[gap->first / 8]));
        bool is_mask;
        require(recognise_mask(&is_mask, partial->layout,
                               bits_of(block, (size_t)partial->layout->cells)),
                "out of memory");
    }
    return (now() - start) / TRIES;
}

int main(int argc, char **argv)
{
    require(argc == 7, "usage: cracking COUNT STRIDE LOW HIGH MOST_DIGS ROUND");
    require(crypto_start(), "libsodium does not start");
    passdoku_layout *layout = layout_new((passdoku_box){7, 7});
    require(layout, "out of memory");
    const uint8_t key[KEY_SIZE] = {(uint8_t)number(argv[6])};

    static struct masked_grid grid;
    const double start = now();
    for (uint64_t i = 1; i <= DIGS; i++) {
        uint16_t order[MAX_CELLS];
        const struct recipe recipe = keystream_recipe(layout->box, i);
        generate_undug(&grid, order, layout, key, &recipe);
        require(dig(&grid, order), "out of memory");
    }
    const double one_dig = (now() - start) / DIGS;

    static struct trial trial;
    struct stream stream;
    stream_start(&stream, key, "bench");
    trial.partial.layout = layout;
    memcpy(trial.partial.kept, grid.kept, sizeof grid.kept);
    mask_pack(trial.mask, &grid);
    make_gaps(&trial, &stream, number(argv[1]), number(argv[2]), number(argv[3]), number(argv[4]));

    trial.start = now();
    trial.deadline = trial.start + number(argv[5]) * one_dig;
    const enum search_end end =
        mask_search(&trial.partial, (struct mask_listener){count_mask, has_time, &trial});
    report("search", now() - trial.start);
    require(end != SEARCH_NO_MEMORY, "out of memory");
    require(end == SEARCH_STOPPED || trial.until_true > 0, "the true mask was missed");
    report("finished", end == SEARCH_FINISHED);
    report("until_true", trial.until_true);
    report("masks", trial.masks);
    report("dig", one_dig);
    report("try", time_a_try(&trial, &stream));
    passdoku_layout_free(layout);
    return EXIT_SUCCESS;
}
