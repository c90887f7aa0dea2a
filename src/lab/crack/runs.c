/*
 * A block within a run is a mask once the run's byte is XORed out. Testing all 256 bytes would be
 * slow, so they are ranked by how evenly they leave the ones (lab/counts.h), and only the best are
 * tested. A run that is found then grows block by block, which makes up for a ranking that missed.
 * It ends with its last whole block, since a part of a block fits many masks.
 */
#include "lab/crack/runs.h"

#include <math.h>
#include <string.h>

#include "lab/counts.h"
#include "lab/crack/partial_mask.h"
#include "lab/recognise.h"

enum { NO_BYTE = -1 };

struct scan {
    struct lab *lab;
    const passdoku_layout *layout;
    struct span ciphertext;
    struct partitions partitions;
    size_t blocks;
    int16_t *bytes; /* of each block, or NO_BYTE */
};

static bool block_repeats(bool *repeats, const struct scan *scan, size_t block, int byte)
{
    const struct block_bytes bytes = block_bytes(scan->layout, block);
    uint8_t keystream[MAX_MASK_SIZE + 1];
    for (size_t at = bytes.start; at < bytes.end; at++)
        keystream[at - bytes.start] = (uint8_t)(scan->ciphertext.bytes[at] ^ byte);
    const struct bits bits = {keystream, (size_t)-bytes.first, (size_t)scan->layout->cells};
    return recognise_mask(repeats, scan->layout, bits);
}

/*
 * Each bit of the byte flips one cell in eight. So a partition's chi-square is a quadratic form in
 * eight signs, and one pass over the block gives it for every byte. It is taken against the block's
 * own share of ones, which is a half only near 49x49.
 */
static void add_chi_square(double form[8][8], const struct scan *scan, size_t block, int partition)
{
    const size_t cells = (size_t)scan->layout->cells;
    const int size = scan->partitions.set_size[partition], sets = scan->layout->cells / size;
    int excess[MAX_CELLS / 2][8]; /* of ones over zeros, by set and by bit of the byte */
    int total[8] = {0};
    memset(excess, 0, (size_t)sets * sizeof *excess);
    for (size_t cell = 0, at = block * cells; cell < cells; cell++, at++) {
        const int sign = 2 * mask_bit(scan->ciphertext.bytes, at) - 1;
        excess[scan->partitions.set_of[partition][cell]][7 - at % 8] += sign;
        total[7 - at % 8] += sign;
    }
    for (int i = 0; i < 8; i++)
        for (int j = 0; j < i; j++) {
            int sum = 0;
            for (int set = 0; set < sets; set++)
                sum += excess[set][i] * excess[set][j];
            form[i][j] += (sum - (double)total[i] * total[j] / sets) / size;
        }
}

static void score_bytes(double scores[BYTE_VALUES], const struct scan *scan, size_t block)
{
    double form[8][8] = {{0}};
    for (int partition = 0; partition < PARTITIONS; partition++)
        add_chi_square(form, scan, block, partition);
    for (int byte = 0; byte < BYTE_VALUES; byte++) {
        scores[byte] = 0;
        for (int i = 0; i < 8; i++)
            for (int j = 0; j < i; j++)
                scores[byte] += (byte >> i ^ byte >> j) & 1 ? -form[i][j] : form[i][j];
    }
}

/* The ranking is surer in a larger block. A byte and its complement always tie. */
static int bytes_to_test(const passdoku_layout *layout)
{
    return layout->symbols <= 32 ? 64 : layout->symbols < 48 ? 24 : 8;
}

static bool scan_block(void *user, size_t block)
{
    const struct scan *scan = user;
    double scores[BYTE_VALUES];
    score_bytes(scores, scan, block);
    bool repeats = false;
    int best = 0;
    for (int left = bytes_to_test(scan->layout); left > 0 && !repeats; left--) {
        for (int byte = 0; byte < BYTE_VALUES; byte++)
            best = scores[byte] < scores[best] ? byte : best;
        scores[best] = INFINITY;
        if (!block_repeats(&repeats, scan, block, best))
            return false;
    }
    scan->bytes[block] = (int16_t)(repeats ? best : NO_BYTE);
    return true;
}

static bool continues(const struct scan *scan, size_t block, uint8_t byte)
{
    bool repeats = scan->bytes[block] == byte;
    pool_must_have_memory(scan->lab->pool, repeats || block_repeats(&repeats, scan, block, byte));
    return repeats;
}

struct runs find_runs(struct lab *lab, const struct ciphertext *ciphertext)
{
    struct scan scan = {lab, lab_layout(lab, ciphertext->header.box),
                        .ciphertext = ciphertext->bytes};
    const size_t cells = (size_t)scan.layout->cells;
    partitions_init(&scan.partitions, scan.layout);
    scan.blocks = 8 * scan.ciphertext.size / cells;
    scan.bytes = POOL_NEW(lab->pool, int16_t, scan.blocks);
    lab_each(lab, scan.blocks, "blocks", scan_block, &scan);

    struct run *runs =
        POOL_NEW(lab->pool, struct run, 8 * scan.ciphertext.size / MAX(cells, RUN_LEAST_BITS));
    size_t count = 0;
    lab->start_progress(scan.blocks, "blocks");
    for (size_t block = 0, taken = 0; block < scan.blocks; block++) {
        lab->update_progress(block);
        if (block < taken || scan.bytes[block] == NO_BYTE)
            continue;
        const uint8_t byte = (uint8_t)scan.bytes[block];
        size_t first = block, end = block + 1;
        while (first > taken && continues(&scan, first - 1, byte))
            first--;
        while (end < scan.blocks && continues(&scan, end, byte))
            end++;
        if ((end - first) * cells >= RUN_LEAST_BITS) {
            const size_t start = bytes_holding(first * cells);
            runs[count++] = (struct run){start, end * cells / 8 - start, byte};
            taken = end;
        }
    }
    return (struct runs){runs, count};
}
