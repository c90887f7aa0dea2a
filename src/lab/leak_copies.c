#include <string.h>

#include "cipher/keystream.h"
#include "lab/english.h"
#include "lab/estimate.h"
#include "lab/keystreams.h"
#include "lab/leak.h"

enum { FEWEST_BITS = 512, EXCERPT = 34, MOST_CALCULATED = 50000000 };

#define READABLE 0.99

static const struct table copies_spec = {
    "copies",
    "Bits of the message that the vote gets right",
    .columns = {{"size", "size", WHOLE},
                {"copies", "copies", WHOLE},
                {"right", "measured", PERCENT},
                {"calculated", "calculated", PERCENT},
                {"control", "control", PERCENT},
                {"text", "how it starts", WORDS}},
};

static const struct table needed_spec = {
    "calculated",
    "Copies needed for 99% of the bits: CALCULATED from the kept share, not measured",
    .columns = {{"size", "size", WHOLE},
                {"share", "kept share", FINE_PERCENT | WITH_INTERVAL},
                {"copies", "copies", WHOLE | WITH_INTERVAL}},
};

struct forecast {
    size_t copies;
    double right;
};

/*
 * The binomial chance that a vote is right, as copies are added until there are `most` or it is
 * `enough`. They come two at a time, since one more adds nothing but ties.
 */
static struct forecast forecast(double density, size_t most, double enough)
{
    const double p = fmax(density, 1 - density), q = 1 - p;
    struct forecast vote = {1, p};
    double gain = (p - q) * p * q;
    while (vote.copies + 2 <= most && vote.right < enough) {
        vote.copies += 2;
        vote.right += gain;
        gain *= 4 * p * q * (double)vote.copies / (double)(vote.copies + 1);
    }
    return vote;
}

static double copies_calculated(double density)
{
    const struct forecast vote = forecast(density, MOST_CALCULATED, READABLE);
    return isnan(density) ? NAN : vote.right >= READABLE ? (double)vote.copies : INFINITY;
}

static struct estimate add_needed(struct table *table, passdoku_box box, struct estimate density)
{
    const double a = copies_calculated(density.low), b = copies_calculated(density.high);
    const struct estimate copies = {copies_calculated(density.value), fmin(a, b),
                                    estimate_excludes(density, 0.5) ? fmax(a, b) : INFINITY};
    ADD_ROW(table, NUMBER(box_symbols(box)), ESTIMATE(density), ESTIMATE(copies));
    return copies;
}

static struct estimate mask_density(struct lab *lab, passdoku_box box, size_t count)
{
    return estimate_density(lab_blocks(lab, box, count), (size_t)box_grid_cells(box));
}

/* An attacker who collects ciphertexts of one message. */
struct vote {
    struct bits message, keystream;
    bool commoner; /* the keystream's commoner bit */
    size_t copies;
    size_t *ones; /* by place in the ciphertext */
    uint8_t *read;
};

static struct vote start_vote(struct pool *pool, struct bits message, struct bits keystream,
                              bool commoner)
{
    return (struct vote){message, keystream, commoner,
                         .ones = POOL_NEW(pool, size_t, message.count),
                         .read = POOL_NEW(pool, uint8_t, bytes_holding(message.count))};
}

/* Collects up to so many copies, reads the message, and returns the share of its bits right. */
static struct estimate vote_on(struct vote *vote, size_t copies)
{
    const size_t length = vote->message.count;
    for (; vote->copies < copies; vote->copies++) {
        const struct bits keystream = bits_block(vote->keystream, vote->copies, length);
        for (size_t i = 0; i < length; i++)
            vote->ones[i] += (size_t)(bits_at(vote->message, i) ^ bits_at(keystream, i));
    }

    memset(vote->read, 0, bytes_holding(length));
    for (size_t i = 0; i < length; i++)
        if ((2 * vote->ones[i] > copies) != vote->commoner)
            flip_bit(vote->read, i);
    return estimate_share(length - bits_distance(vote->message, bits_of(vote->read, length)),
                          length);
}

static void show_copies(struct report *report, const struct table *table, int n)
{
    const struct figure figure = {
        pool_printf(report->pool, "One message, encrypted many times at %dx%d", n, n),
        FIGURE_LINES,
        .lines = {.x = {"copies (ciphertexts)", .log_base = 10},
                  .y = {"bits right (%; 50 is chance)", 0.5, 1, .percent = true},
                  .count = table->rows,
                  .places = table_numbers(table, "copies"),
                  .curves = {{"masks, measured", TONE_MASK, table_numbers(table, "right")},
                             {"masks, calculated", TONE_THEORY, table_numbers(table, "calculated")},
                             {CONTROL_NAME, TONE_CONTROL, table_numbers(table, "control")}}},
    };
    report_figure(report, &figure);
}

/* An odd number, so that no vote is tied. */
static size_t copies_used(const struct report *report)
{
    return (report->samples - 1) | 1;
}

static struct estimate measure(struct lab *lab, struct report *report, passdoku_box box,
                               size_t studied, double density)
{
    const size_t cells = (size_t)box_grid_cells(box), most = copies_used(report);
    const size_t blocks = (FEWEST_BITS + cells - 1) / cells, length = blocks * cells;
    uint8_t *text = POOL_NEW(lab->pool, uint8_t, bytes_holding(length));
    struct stream stream = lab_stream(lab, "message", 0);
    english_write(text, bytes_holding(length), &stream);

    const struct bits message = bits_of(text, length);
    const struct bits fresh =
        bits_slice(lab_blocks(lab, box, studied + most * blocks), studied * cells, most * length);
    struct vote masks = start_vote(lab->pool, message, fresh, density > 0.5);
    struct vote control =
        start_vote(lab->pool, message, lab_control(lab, "copies", fresh.count), density > 0.5);

    struct table *table = report_table(report, &copies_spec);
    struct estimate right = {0};
    while (masks.copies < most) {
        const size_t copies = MIN(2 * masks.copies + 1, most);
        right = vote_on(&masks, copies);
        ADD_ROW(table, NUMBER(box_symbols(box)), NUMBER(copies), ESTIMATE(right),
                NUMBER(forecast(density, copies, 1).right), ESTIMATE(vote_on(&control, copies)),
                TEXT(english_excerpt(lab->pool, masks.read, EXCERPT)));
    }
    show_copies(report, table, box_symbols(box));
    return right;
}

void leak_copies(struct lab *lab, struct report *report, passdoku_box box, size_t studied)
{
    const int n = box_symbols(box);
    report_paragraph(
        report,
        "One unknown message is encrypted many times at %dx%d, with fresh masks each time, as in "
        "files with salts of their own. The attacker learns from other masks (here %zu) whether "
        "ones or zeros are commoner, and takes a vote on each bit.",
        n, n, studied);
    const struct estimate density = mask_density(lab, box, studied);
    const struct estimate right = measure(lab, report, box, studied, density.value);
    report_verdict(report, "From %zu copies at %dx%d, a vote gets %.1f%% of a message's bits: %s.",
                   copies_used(report), n, n, 100 * right.value,
                   right.value >= READABLE        ? "it can be read"
                   : estimate_beats_chance(right) ? "part of it leaks"
                                                  : "not clearly more than chance");

    struct table *needed = report_table(report, &needed_spec);
    if (n != box_symbols(PASSDOKU_CIPHER_BOX))
        add_needed(needed, box, density);
    const struct estimate copies =
        add_needed(needed, PASSDOKU_CIPHER_BOX, mask_density(lab, PASSDOKU_CIPHER_BOX, studied));
    report_verdict(report, "By calculation, not measured, 99%% at 49x49 takes %.0f to %.0f copies.",
                   1000 * floor(copies.low / 1000), 1000 * ceil(copies.high / 1000));
}
