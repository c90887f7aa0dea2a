/*
 * Neighbouring pixels mostly agree in their high bits. Where they do, the ciphertext tells whether
 * two bits of the repeated block are equal, and each repeat has a vote on that. The block is then
 * settled bit by bit, the surest first.
 */
#include <math.h>
#include <stdlib.h>

#include "lab/image/recover.h"
#include "lab/recognise.h"

/* Votes that bit i of the block equals bit i + step, less those that it does not. */
struct votes {
    size_t step;
    int *equal;
};

static struct votes count_votes(struct pool *pool, struct picture encrypted, size_t cells,
                                int pixels_apart)
{
    const struct bits bits = picture_bits(encrypted);
    const size_t step = 8 * (size_t)pixels_apart;
    int *equal = POOL_NEW(pool, int, cells);
    for (size_t i = 0; i + step < bits.count; i++) {
        const int weight = 8 - (int)(i % 8);
        equal[i % cells] += bits_at(bits, i) == bits_at(bits, i + step) ? weight : -weight;
    }
    return (struct votes){step % cells, equal};
}

static size_t surest(const int *evidence, const bool *settled, size_t cells)
{
    size_t best = cells;
    for (size_t i = 0; i < cells; i++)
        if (!settled[i] && (best == cells || abs(evidence[i]) > abs(evidence[best])))
            best = i;
    return best;
}

static struct bits vote_block(struct pool *pool, struct picture encrypted, size_t cells)
{
    const struct votes votes[] = {count_votes(pool, encrypted, cells, 1),
                                  count_votes(pool, encrypted, cells, encrypted.width)};
    uint8_t *block = POOL_NEW(pool, uint8_t, bytes_holding(cells));
    int *evidence = POOL_NEW(pool, int, cells); /* for a one */
    bool *settled = POOL_NEW(pool, bool, cells);
    for (size_t left = cells; left > 0; left--) {
        const size_t i = surest(evidence, settled, cells);
        const int sign = evidence[i] > 0 ? 1 : -1;
        settled[i] = true;
        mask_xor_bit(block, i, sign > 0);
        for (const struct votes *way = votes; way < votes + COUNT(votes); way++) {
            const size_t before = (i + cells - way->step) % cells;
            evidence[(i + way->step) % cells] += sign * way->equal[i];
            evidence[before] += sign * way->equal[before];
        }
    }
    return bits_of(block, cells);
}

static double roughness(struct picture picture, struct bits block)
{
    double sum = 0;
    for (size_t i = 0, at = 0, last = 0; i < picture_size(picture); i++) {
        size_t grey = picture.pixels[i];
        for (int place = 7; place >= 0; place--, at = at + 1 < block.count ? at + 1 : 0)
            grey ^= (size_t)bits_at(block, at) << place;
        sum += i > 0 ? fabs((double)grey - (double)last) : 0;
        last = grey;
    }
    return sum;
}

/* Least for a real mask, then for a smooth picture, and then for the design's own bias. */
static double doubt(struct lab *lab, struct picture encrypted, struct bits block,
                    const struct flaws *flaws)
{
    bool is_mask;
    pool_must_have_memory(lab->pool, recognise_mask(&is_mask, flaws->layout, block));
    if (is_mask)
        return -INFINITY;
    return roughness(encrypted, block) -
           flaws->bias * (double)bits_ones(block) / (double)block.count;
}

/*
 * Votes cannot tell a picture from its negative. If a block has an even size, they leave open more
 * ways to invert bit planes: every byte that looks the same from the start of each block.
 */
struct picture recover_repeated(struct lab *lab, struct picture encrypted,
                                const struct flaws *flaws)
{
    const size_t cells = (size_t)flaws->layout->cells, size = bytes_holding(cells);
    const struct bits voted = vote_block(lab->pool, encrypted, cells);
    struct bits best = voted;
    double least = INFINITY;
    for (unsigned planes = 0; planes < GREYS && least > -INFINITY; planes++) {
        if ((uint8_t)(planes * 0x101 >> cells % 8) != planes)
            continue;
        uint8_t *block = POOL_NEW(lab->pool, uint8_t, size);
        for (size_t i = 0; i < size; i++)
            block[i] = (uint8_t)(voted.bytes[i] ^ planes);
        const double its_doubt = doubt(lab, encrypted, bits_of(block, cells), flaws);
        if (its_doubt < least) {
            least = its_doubt;
            best = bits_of(block, cells);
        }
    }
    return picture_xor(lab->pool, encrypted, best);
}
