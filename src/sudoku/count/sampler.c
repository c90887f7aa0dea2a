/*
 * A grid is made in 2n stages, each a perfect matching of the symbols. The first n give each box's
 * symbols their columns, and the others fill a row each. A sample draws a matching choice by
 * choice, and weighs it by one over its chance. The expected weight is the number of matchings
 * (Knuth, 1975). After each stage, heavy samples replace light ones.
 */
#include "sudoku/count/sampler.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "sudoku/grid/chute.h"

/* Vertices 0..n-1 are the symbols and the next n their places. */
struct graph {
    int size;
    uint64_t links[2 * MAX_SYMBOLS];  /* to the other side */
    uint8_t degrees[2 * MAX_SYMBOLS]; /* MATCHED once that is so */
};

enum { MATCHED = UINT8_MAX };

static void add_places(struct graph *graph, int symbol, uint64_t places)
{
    graph->links[symbol] = places;
    while (places) {
        const int place = graph->size + take_lowest(&places);
        graph->links[place] |= bit(symbol);
        graph->degrees[place]++;
        graph->degrees[symbol]++;
    }
}

static int other_side(const struct graph *graph, int vertex)
{
    return vertex < graph->size ? graph->size : 0;
}

static void retire(struct graph *graph, int vertex)
{
    const int others = other_side(graph, vertex);
    const uint64_t self = bit(vertex % graph->size);
    for (uint64_t left = graph->links[vertex]; left;) {
        const int other = others + take_lowest(&left);
        graph->links[other] ^= self;
        graph->degrees[other]--;
    }
    graph->degrees[vertex] = MATCHED;
}

static int fewest_links(const struct graph *graph)
{
    uint8_t least = MATCHED;
    for (int vertex = 0; vertex < 2 * graph->size; vertex++)
        least = MIN(least, graph->degrees[vertex]);
    return (int)((const uint8_t *)memchr(graph->degrees, least, sizeof graph->degrees) -
                 graph->degrees);
}

/* A mate with fewer links lies in more matchings, so it is likelier. That evens out the weights. */
static int draw_mate(double *weight, const struct graph *graph, int vertex, struct stream *stream)
{
    const int others = other_side(graph, vertex);
    uint64_t links = graph->links[vertex];
    uint32_t shares[MAX_SYMBOLS], sum = 0;
    if (!has_several(links))
        return others + lowest(links);
    for (uint64_t left = links; left; left = without_lowest(left))
        sum += shares[lowest(left)] = UINT16_MAX / graph->degrees[others + lowest(left)];
    for (uint32_t lot = stream_below(stream, sum); lot >= shares[lowest(links)];)
        lot -= shares[take_lowest(&links)];
    *weight *= (double)sum / shares[lowest(links)];
    return others + lowest(links);
}

/* Returns the weight, or 0 at a dead end. Taking the fewest choices first makes those rare. */
static double draw_matching(uint8_t *places, struct graph *graph, struct stream *stream)
{
    double weight = 1;
    for (int matched = 0; matched < graph->size; matched++) {
        const int vertex = fewest_links(graph);
        if (!graph->links[vertex])
            return 0;
        const int mate = draw_mate(&weight, graph, vertex, stream);
        places[MIN(vertex, mate)] = (uint8_t)(MAX(vertex, mate) - graph->size);
        retire(graph, vertex);
        retire(graph, mate);
    }
    return weight;
}

/* A sample is a set of columns for each band and symbol: those that have it, but in no row yet. */

/* The places are the box's cells, column by column. Their order within a column is then dropped. */
static double deal_box(uint64_t *sample, passdoku_box box, int band, int stack,
                       struct stream *stream)
{
    const int n = box_symbols(box), first = stack * box.columns;
    struct graph graph = {.size = n};
    for (int symbol = 0; symbol < n; symbol++) {
        uint64_t cells = first_bits(n);
        for (int above = 0; above < band; above++)
            cells ^= first_bits(box.rows) << box.rows * lowest(sample[above * n + symbol] >> first);
        add_places(&graph, symbol, cells);
    }
    uint8_t places[MAX_SYMBOLS] = {0};
    const double weight = draw_matching(places, &graph, stream);
    for (int symbol = 0; weight > 0 && symbol < n; symbol++)
        sample[band * n + symbol] |= bit(first + places[symbol] / box.rows);
    return weight;
}

static double fill_row(uint64_t *band, int n, struct stream *stream)
{
    struct graph graph = {.size = n};
    for (int symbol = 0; symbol < n; symbol++)
        add_places(&graph, symbol, band[symbol]);
    uint8_t places[MAX_SYMBOLS] = {0};
    const double weight = draw_matching(places, &graph, stream);
    for (int symbol = 0; weight > 0 && symbol < n; symbol++)
        band[symbol] ^= bit(places[symbol]);
    return weight;
}

struct particles {
    passdoku_box box;
    size_t count, stride;
    uint64_t *samples, *spare;
    double *weights;
};

/* Returns the mean weight. */
static double advance(struct particles *particles, int stage, struct stream *stream)
{
    const passdoku_box box = particles->box;
    const int n = box_symbols(box);
    double sum = 0;
    for (size_t i = 0; i < particles->count; i++) {
        uint64_t *sample = particles->samples + i * particles->stride;
        sum += particles->weights[i] =
            stage < n ? deal_box(sample, box, stage % box.columns, stage / box.columns, stream)
                      : fill_row(sample + (stage - n) / box.rows * n, n, stream);
    }
    return sum / (double)particles->count;
}

/* Systematic resampling: a sample gets weight / mean copies on average, and within one of that. */
static void resample(struct particles *particles, double mean, struct stream *stream)
{
    size_t last = particles->count - 1, source = 0;
    while (particles->weights[last] == 0) /* rounding must not revive it */
        last--;
    double ahead = (stream_word(stream) + 0.5) / 0x1p32;
    for (size_t i = 0; i < particles->count; i++) {
        while (source < last && ahead >= particles->weights[source] / mean)
            ahead -= particles->weights[source++] / mean;
        memcpy(particles->spare + i * particles->stride,
               particles->samples + source * particles->stride,
               particles->stride * sizeof *particles->samples);
        ahead++;
    }
    uint64_t *old = particles->samples;
    particles->samples = particles->spare;
    particles->spare = old;
}

static double run(struct particles *particles, struct stream *stream)
{
    const int n = box_symbols(particles->box);
    double result = 0;
    for (int stage = 0; stage < 2 * n; stage++) {
        const double mean = advance(particles, stage, stream);
        if (mean == 0)
            return -INFINITY;
        result += log10(mean);
        resample(particles, mean, stream);
    }
    for (int cells = 2; cells <= particles->box.rows; cells++) /* the orders that deal_box drops */
        result -= n * particles->box.columns * log10(cells);
    return result;
}

bool sample_grids(double *result, struct stream *stream, passdoku_box box, size_t samples)
{
    /* Transposed, there are as many grids; with fewer bands, the samples are smaller. */
    struct particles particles = {.box = box.rows < box.columns ? box_transposed(box) : box,
                                  .count = samples};
    particles.stride = (size_t)(particles.box.columns * box_symbols(box));
    particles.samples = calloc(samples, particles.stride * sizeof *particles.samples);
    particles.spare = calloc(samples, particles.stride * sizeof *particles.spare);
    particles.weights = calloc(samples, sizeof *particles.weights);
    const bool ready = particles.samples && particles.spare && particles.weights;
    if (ready)
        *result = run(&particles, stream);
    free(particles.samples);
    free(particles.spare);
    free(particles.weights);
    return ready;
}
