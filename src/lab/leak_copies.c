#include <string.h>

#include "cipher/keystream.h"
#include "lab/english.h"
#include "lab/estimate.h"
#include "lab/fresh_keys.h"
#include "lab/keystreams.h"
#include "lab/leak.h"
#include "lab/subject.h"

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

/* With no bias shown, there is only a lower bound. */
static struct estimate add_needed(struct table *table, passdoku_box box, struct estimate density)
{
    const double a = copies_calculated(density.low), b = copies_calculated(density.high);
    struct estimate copies = {NAN, fmin(a, b), INFINITY};
    if (estimate_is_biased(density))
        copies = (struct estimate){copies_calculated(density.value), copies.low, fmax(a, b)};
    ADD_ROW(table, NUMBER(box_symbols(box)), ESTIMATE(density), ESTIMATE(copies));
    return copies;
}

/* The share of ones, from a block under each of the next keys. */
static struct estimate study(struct fresh_keys *fresh, size_t count)
{
    return estimate_density(fresh_keystreams(fresh, count, 1), (size_t)box_grid_cells(fresh->box));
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
static struct estimate vote_on(const struct lab *lab, struct vote *vote, size_t copies)
{
    const size_t length = vote->message.count;
    for (; vote->copies < copies; vote->copies++) {
        const struct bits keystream = bits_block(vote->keystream, vote->copies, length);
        for (size_t i = 0; i < length; i++)
            vote->ones[i] += (size_t)(bits_at(vote->message, i) ^ bits_at(keystream, i));
        lab->update_progress(vote->copies);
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
    const struct subject subject = subject_of(report);
    const struct figure figure = {
        pool_printf(report->pool, "One message, encrypted many times at %dx%d", n, n),
        FIGURE_LINES,
        .lines = {.x = {"copies (ciphertexts)", .log_base = 10},
                  .y = {"bits right (%; 50 is chance)", 0.5, 1, .percent = true},
                  .count = table->rows,
                  .places = table_numbers(table, "copies"),
                  .curves = {{pool_printf(report->pool, "%s, measured", subject.label), TONE_MASK,
                              table_numbers(table, "right")},
                             {subject.mask_mode ? "masks, calculated" : "calculated", TONE_THEORY,
                              table_numbers(table, "calculated")},
                             {CONTROL_NAME, TONE_CONTROL, table_numbers(table, "control")}}},
    };
    report_figure(report, &figure);
}

/* An odd number, so that no vote is tied. */
static size_t copies_used(const struct report *report)
{
    return (report->samples - 1) | 1;
}

static size_t message_blocks(passdoku_box box)
{
    const size_t cells = (size_t)box_grid_cells(box);
    return (FEWEST_BITS + cells - 1) / cells;
}

static struct estimate measure(struct report *report, struct fresh_keys *fresh,
                               struct estimate density)
{
    struct lab *lab = fresh->lab;
    const size_t most = copies_used(report), blocks = message_blocks(fresh->box);
    const size_t length = blocks * (size_t)box_grid_cells(fresh->box);
    uint8_t *text = POOL_NEW(lab->pool, uint8_t, bytes_holding(length));
    struct stream stream = lab_stream(lab, "message", 0);
    english_write(text, bytes_holding(length), &stream);

    const struct bits message = bits_of(text, length);
    const bool commoner = density.value > 0.5;
    struct vote vote =
        start_vote(lab->pool, message, fresh_keystreams(fresh, most, blocks), commoner);
    struct vote control =
        start_vote(lab->pool, message, lab_control(lab, "copies", most * length), commoner);

    const double share = estimate_is_biased(density) ? density.value : 0.5;
    struct table *table = report_table(report, &copies_spec);
    struct estimate right = {0};
    lab->start_progress(most, "copies");
    while (vote.copies < most) {
        const size_t copies = MIN(2 * vote.copies + 1, most);
        right = vote_on(lab, &vote, copies);
        ADD_ROW(table, NUMBER(box_symbols(fresh->box)), NUMBER(copies), ESTIMATE(right),
                NUMBER(forecast(share, copies, 1).right), ESTIMATE(vote_on(lab, &control, copies)),
                TEXT(english_excerpt(lab->pool, vote.read, EXCERPT)));
    }
    show_copies(report, table, box_symbols(fresh->box));
    return right;
}

/* To two significant figures, by floor or ceil. */
static double rounded(double count, double (*to_whole)(double))
{
    const double unit = pow(10, fmax(floor(log10(count)) - 1, 0));
    return unit * to_whole(count / unit);
}

static void calculate(struct lab *lab, struct report *report, passdoku_box box,
                      struct estimate density, size_t studied)
{
    const bool raw = subject_of(report).raw;
    const struct table spec = {
        "calculated",
        pool_printf(lab->pool,
                    "Copies needed for 99%% of the bits: CALCULATED from the %s, not measured",
                    raw ? "kept share" : "share"),
        .columns = {{"size", "size", WHOLE},
                    {"share", raw ? "kept share" : "share of ones", FINE_PERCENT | WITH_INTERVAL},
                    {"copies", "copies", WHOLE | WITH_INTERVAL}},
    };
    struct table *table = report_table(report, &spec);
    if (box_symbols(box) != box_symbols(PASSDOKU_CIPHER_BOX))
        add_needed(table, box, density);
    struct fresh_keys fresh = {lab, report->design, .box = PASSDOKU_CIPHER_BOX};
    const struct estimate copies = add_needed(table, fresh.box, study(&fresh, studied));

    if (isfinite(copies.high))
        report_verdict(report,
                       "By calculation, not measured, 99%% at 49x49 takes %.0f to %.0f copies.",
                       rounded(copies.low, floor), rounded(copies.high, ceil));
    else
        report_verdict(report,
                       "At 49x49 these samples show no bias to vote on. By calculation, one that "
                       "they have missed would take at least %.0f copies for 99%%.",
                       rounded(fmin(copies.low, MOST_CALCULATED), floor));
}

void leak_copies_check(struct lab *lab, const struct report *report, passdoku_box box)
{
    lab_check_cost(lab, report->design, box, copies_used(report),
                   message_blocks(box) * (size_t)box_grid_cells(box));
}

void leak_copies(struct lab *lab, struct report *report, passdoku_box box, size_t studied)
{
    const int n = box_symbols(box);
    const struct subject subject = subject_of(report);
    report_paragraph(
        report,
        "One unknown message is encrypted many times at %dx%d, with %s each time, as in "
        "files with salts of their own. The attacker learns from other %ss (here %zu) whether "
        "ones or zeros are commoner, and takes a vote on each bit.",
        n, n, subject.raw ? "fresh masks" : "a fresh key", subject.block, studied);
    struct fresh_keys fresh = {lab, report->design, .box = box};
    const struct estimate density = study(&fresh, studied);
    const struct estimate right = measure(report, &fresh, density);

    /* Under `repeat` the bits are not independent, so luck alone may seem to beat chance. */
    const bool leaks = estimate_beats_chance(right) && estimate_is_biased(density);
    report_verdict(report, "From %zu copies at %dx%d, a vote gets %.1f%% of a message's bits: %s.",
                   copies_used(report), n, n, 100 * right.value,
                   right.value >= READABLE ? "it can be read"
                   : leaks                 ? "part of it leaks"
                                           : "not clearly more than chance");
    calculate(lab, report, box, density, studied);
}
