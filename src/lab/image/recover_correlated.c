/*
 * The bias says a little about each bit of the keystream, and so about the pixel under it. A guess
 * at the picture is a guess at the keystream, whose bits then say a little more about their
 * partners. No one pixel can be read that way, but an area of one grey adds up its evidence. So
 * this goes round, as a mean-field method does:
 *
 *     a guess at each tile's grey -> evidence on each bit -> its sum over the area -> a new guess
 *
 * It also learns which greys are common, so a picture with few of them comes out sharper. A bit
 * counts as +1 or -1, and evidence is half the logarithm of the odds of a one.
 */
#include <math.h>
#include <string.h>

#include "lab/image/recover.h"

enum { ROUNDS = 24, PLANES = 8 };
#define NARROWER 0.7 /* once the greys are known, a smaller area does, and keeps finer shapes */
#define RAREST 1e-5  /* the share that every grey is granted, so that it can still turn up */

/* A square of pixels that are taken to have one grey. Plane 0 is the highest bit. */
struct tile {
    double evidence[PLANES], spread[PLANES];
    float guess[PLANES]; /* the mean bit */
    uint8_t grey;
};

struct attack {
    const struct flaws *flaws;
    struct bits encrypted;
    double reach; /* the standard deviation of the area round a tile, in tiles */
    int columns, rows;
    struct tile *tiles;
    struct tile **tile_of; /* by pixel */
    double shares[GREYS];
};

/* Turns a bit of the picture into that of the keystream, and back. */
static float sign_at(const struct attack *attack, size_t at)
{
    return (float)(1 - 2 * bits_at(attack->encrypted, at));
}

static void weigh_block(struct attack *attack, size_t start, size_t count)
{
    const struct flaws *flaws = attack->flaws;
    float excess[MAX_CELLS]; /* of each keystream bit over the bias, going by the guess */
    memset(excess, 0, (size_t)flaws->layout->cells * sizeof *excess);
    for (size_t i = 0, at = start; i < count; i++, at++) {
        const double guess = sign_at(attack, at) * attack->tile_of[at / PLANES]->guess[at % PLANES];
        excess[i] = (float)((guess + flaws->bias) / (1 + guess * flaws->bias) - flaws->bias);
    }
    for (size_t i = 0, at = start; i < count; i++, at++) {
        float evidence = (float)flaws->bias;
        for (size_t k = flaws->first[i]; k < flaws->first[i + 1]; k++)
            evidence += flaws->partners[k].correlation * excess[flaws->partners[k].cell];
        attack->tile_of[at / PLANES]->evidence[at % PLANES] += sign_at(attack, at) * evidence;
    }
}

/* Adds to each tile's evidence that of the others in its line, by a bell curve. */
static void spread_line(struct tile *line, ptrdiff_t stride, int count, const double *bell)
{
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count; j++)
            for (int plane = 0; plane < PLANES; plane++)
                line[i * stride].spread[plane] +=
                    bell[i < j ? j - i : i - j] * line[j * stride].evidence[plane];
    for (int i = 0; i < count; i++)
        for (int plane = 0; plane < PLANES; plane++) {
            line[i * stride].evidence[plane] = line[i * stride].spread[plane];
            line[i * stride].spread[plane] = 0;
        }
}

static void spread_evidence(struct attack *attack, double reach)
{
    double bell[PICTURE_MAX_SIDE];
    for (int i = 0; i < PICTURE_MAX_SIDE; i++)
        bell[i] = exp(-fmin(i * i / (2 * reach * reach), 100));
    for (ptrdiff_t row = 0; row < attack->rows; row++)
        spread_line(attack->tiles + row * attack->columns, 1, attack->columns, bell);
    for (int column = 0; column < attack->columns; column++)
        spread_line(attack->tiles + column, attack->columns, attack->rows, bell);
}

/* Bayes's rule: each grey's chance is its share times the likelihood of its eight bits. */
static void find_chances(double chances[GREYS], const struct tile *tile, const double *shares)
{
    chances[0] = 1;
    for (int plane = PLANES - 1, known = 1; plane >= 0; plane--, known *= 2) {
        const double one = (1 + tanh(tile->evidence[plane])) / 2;
        for (int grey = 0; grey < known; grey++) {
            chances[known + grey] = chances[grey] * one;
            chances[grey] *= 1 - one;
        }
    }
    double sum = 0;
    for (int grey = 0; grey < GREYS; grey++)
        sum += chances[grey] *= shares[grey] + RAREST;
    for (int grey = 0; grey < GREYS; grey++)
        chances[grey] /= sum;
}

/* A tile with no evidence yet. It uses the chances up. */
static struct tile guess_tile(double chances[GREYS])
{
    struct tile tile = {0};
    for (int grey = 1; grey < GREYS; grey++)
        if (chances[grey] > chances[tile.grey])
            tile.grey = (uint8_t)grey;
    for (int plane = 0, half = GREYS / 2; plane < PLANES; plane++, half /= 2) {
        double mean = 0;
        for (int grey = 0; grey < half; grey++) {
            mean += chances[half + grey] - chances[grey];
            chances[grey] += chances[half + grey];
        }
        tile.guess[plane] = (float)mean;
    }
    return tile;
}

static void guess_again(struct attack *attack)
{
    const int count = attack->columns * attack->rows;
    double sums[GREYS] = {0};
    for (int i = 0; i < count; i++) {
        double chances[GREYS];
        find_chances(chances, &attack->tiles[i], attack->shares);
        for (int grey = 0; grey < GREYS; grey++)
            sums[grey] += chances[grey];
        attack->tiles[i] = guess_tile(chances);
    }
    for (int grey = 0; grey < GREYS; grey++)
        attack->shares[grey] = sums[grey] / count;
}

/* The weaker the flaws, the wider the area that it takes to read a bit: 6 pixels at 49x49. */
static struct attack attack_start(struct pool *pool, struct picture encrypted,
                                  const struct flaws *flaws)
{
    const double reach = 1 / sqrt(flaws->strength);
    const int side = (int)fmax(round(reach * 2 / 3), 2);
    struct attack attack = {
        flaws,
        picture_bits(encrypted),
        .reach = reach / side,
        .columns = (encrypted.width + side - 1) / side,
        .rows = (encrypted.height + side - 1) / side,
        .tile_of = POOL_NEW(pool, struct tile *, picture_size(encrypted)),
    };
    attack.tiles = POOL_NEW(pool, struct tile, (size_t)attack.columns * (size_t)attack.rows);
    for (int y = 0; y < encrypted.height; y++)
        for (int x = 0; x < encrypted.width; x++)
            attack.tile_of[y * encrypted.width + x] =
                &attack.tiles[y / side * attack.columns + x / side];
    return attack;
}

struct picture recover_correlated(struct lab *lab, struct picture encrypted,
                                  const struct flaws *flaws)
{
    struct attack attack = attack_start(lab->pool, encrypted, flaws);
    const size_t cells = (size_t)flaws->layout->cells, bits = attack.encrypted.count;
    lab->start_progress(ROUNDS, "rounds");
    for (uint64_t round = 1; round <= ROUNDS; round++) {
        for (size_t start = 0; start < bits; start += cells)
            weigh_block(&attack, start, MIN(cells, bits - start));
        spread_evidence(&attack, attack.reach * (round > ROUNDS / 2 ? NARROWER : 1));
        guess_again(&attack);
        lab->update_progress(round);
    }
    const struct picture recovered = picture_new(lab->pool, encrypted.width, encrypted.height);
    for (size_t i = 0; i < picture_size(recovered); i++)
        recovered.pixels[i] = attack.tile_of[i]->grey;
    return recovered;
}
