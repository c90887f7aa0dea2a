/* Four judges tell blocks of keystream from random bits, on blocks that they have not seen. */
#include "lab/counts.h"
#include "lab/estimate.h"
#include "lab/experiment.h"
#include "lab/keystreams.h"
#include "lab/recognise.h"
#include "lab/subject.h"

enum { MOST_BLOCKS = 32, FEWEST_GROUPS = 15 };

/* What is counted in a block: the chi-square of each partition, and its ones. */
enum { ONES = PARTITIONS, FEATURES };

/* A judge that is fitted is the set of the features that it sees. */
enum judge {
    BY_SOLVING,
    BY_ONES = 1 << ONES,
    BY_COUNTS = BY_ONES | 1 << ROWS | 1 << COLUMNS | 1 << BOXES | 1 << SYMBOLS,
    BY_BANDS = 1 << SYMBOLS_IN_BANDS | 1 << SYMBOLS_IN_STACKS,
};

static const struct table features_spec = {
    "counts",
    "What is counted in a block, on average",
    .columns = {{"count", "", WORDS},
                {"masks", "keystream", TENTHS | WITH_INTERVAL},
                {"control", "control", TENTHS | WITH_INTERVAL},
                {"expected", "random\nbits", TENTHS}},
};

static const struct table accuracy_spec = {
    "accuracy",
    "Right answers, with 95% intervals",
    .columns = {{"blocks", "blocks", WHOLE},
                {"ones", "by ones", PERCENT},
                {"counts", "by counts", PERCENT | WITH_INTERVAL},
                {"solving", "by solving", PERCENT | WITH_INTERVAL},
                {"control", "control", PERCENT | WITH_INTERVAL},
                {"trials", NULL, WHOLE}},
};

static const struct table bands_spec = {
    "bands",
    "The same by each symbol's count in bands and stacks",
    .columns = {{"blocks", "blocks", WHOLE},
                {"right", "right", PERCENT | WITH_INTERVAL},
                {"control", "control", PERCENT | WITH_INTERVAL}},
};

struct block {
    double features[FEATURES];
    bool is_mask;
};

/* Blocks from one source: some to fit the judges on, and after them those to test them on. */
struct source {
    const passdoku_layout *layout;
    const struct partitions *partitions;
    struct bits bits;
    size_t to_fit, to_test;
    bool solved; /* whether the judge that solves sees it */
    struct block *blocks;
    struct tally fitted[FEATURES];
};

static bool examine_block(void *user, size_t index)
{
    const struct source *source = user;
    const struct bits bits = bits_block(source->bits, index, (size_t)source->layout->cells);
    struct block *block = &source->blocks[index];
    for (enum partition by = 0; by < PARTITIONS; by++)
        block->features[by] = partition_chi_square(source->partitions, by, bits);
    block->features[ONES] = (double)bits_ones(bits);
    return !source->solved || index < source->to_fit ||
           recognise_mask(&block->is_mask, source->layout, bits);
}

static struct source examine(struct lab *lab, struct source source, struct bits bits, bool solved)
{
    const size_t count = source.to_fit + source.to_test;
    source.bits = bits;
    source.solved = solved;
    source.blocks = POOL_NEW(lab->pool, struct block, count);
    lab_each(lab, count, "blocks", examine_block, &source);
    for (size_t i = 0; i < source.to_fit; i++)
        for (int feature = 0; feature < FEATURES; feature++)
            tally_add(&source.fitted[feature], source.blocks[i].features[feature]);
    return source;
}

/* Under the normal distribution fitted to a tally. Counts are whole, so none is without spread. */
static double log_likelihood(const struct tally *fitted, double value)
{
    const double variance = tally_variance(fitted) + 1.0 / 12;
    return -((value - fitted->mean) * (value - fitted->mean) / variance + log(variance)) / 2;
}

/* What a block says for the suspect source and against the random one. Evidence adds up. */
static double evidence(enum judge judge, const struct block *block, const struct source *suspect,
                       const struct source *random)
{
    if (judge == BY_SOLVING)
        return block->is_mask ? 1 : -INFINITY;
    double sum = 0;
    for (int feature = 0; feature < FEATURES; feature++)
        if (judge & 1U << feature)
            sum += log_likelihood(&suspect->fitted[feature], block->features[feature]) -
                   log_likelihood(&random->fitted[feature], block->features[feature]);
    return sum;
}

/* In each trial the judge sees `size` blocks, as often from the one source as from the other. */
static size_t trials_of(size_t size, const struct source *source)
{
    return 2 * (source->to_test / size);
}

static struct estimate accuracy(enum judge judge, size_t size, const struct source *suspect,
                                const struct source *random)
{
    const size_t trials = trials_of(size, suspect);
    size_t right = 0;
    for (size_t trial = 0; trial < trials; trial++) {
        const struct source *truth = trial % 2 ? suspect : random;
        const struct block *blocks = truth->blocks + truth->to_fit + trial / 2 * size;
        double sum = 0;
        for (size_t i = 0; i < size; i++)
            sum += evidence(judge, &blocks[i], suspect, random);
        right += (sum > 0) == (truth == suspect);
    }
    return estimate_share(right, trials);
}

static void add_feature(struct table *table, const char *name, int feature, double expected,
                        const struct source *subject, const struct source *random)
{
    ADD_ROW(table, TEXT(name), ESTIMATE(tally_mean(&subject->fitted[feature])),
            ESTIMATE(tally_mean(&random->fitted[feature])), NUMBER(expected));
}

static void show_features(struct report *report, const struct source *subject,
                          const struct source *random)
{
    static const char *const names[PARTITIONS] = {"chi-square of rows",  "chi-square of columns",
                                                  "chi-square of boxes", "chi-square of symbols",
                                                  "the same in bands",   "the same in stacks"};
    const struct partitions *partitions = subject->partitions;
    const double cells = partitions->cells;
    struct table *table = report_table(report, &features_spec);
    add_feature(table, "ones", ONES, cells / 2, subject, random);
    for (int by = 0; by < PARTITIONS; by++)
        add_feature(table, names[by], by, cells / partitions->set_size[by], subject, random);
}

static void plot_accuracy(struct report *report, const struct table *table,
                          const struct table *bands)
{
    const struct figure figure = {
        pool_printf(report->pool, "Telling %s from random bits, with 95%% intervals",
                    subject_of(report).label),
        FIGURE_LINES,
        .lines = {.x = {"blocks seen", .log_base = 2},
                  .y = {"right answers (%; 50 is chance)", 0.5, 1, .percent = true},
                  .count = table->rows,
                  .places = table_numbers(table, "blocks"),
                  .curves = {{"by solving", TONE_MASK, table_numbers(table, "solving")},
                             {"by bands", TONE_FOURTH, table_numbers(bands, "right")},
                             {"by counts", TONE_SECOND, table_numbers(table, "counts")},
                             {"by ones", TONE_THIRD, table_numbers(table, "ones")},
                             {CONTROL_NAME, TONE_CONTROL, table_numbers(table, "control")}}},
    };
    report_figure(report, &figure);
}

static void judge(struct report *report, const struct table *table, const struct table *bands)
{
    const struct estimate solving = table_numbers(table, "solving")[0];
    const struct estimate counts = table_numbers(table, "counts")[0];
    const struct estimate by_bands = table_numbers(bands, "right")[0];
    const bool told = estimate_beats_chance(solving) || estimate_beats_chance(counts) ||
                      estimate_beats_chance(by_bands);
    report_verdict(
        report,
        told ? "The design %s does not look random."
             : "In these samples, one block does not tell the design %s from random bits.",
        report_design(report, report->design));
    report_verdict(
        report,
        "From one block, solving is right in %.1f%% of %.0f trials, bands and stacks in "
        "%.1f%%, counting in %.1f%%, and the control in %.1f%%, where chance gives 50%%.",
        100 * solving.value, table_numbers(table, "trials")[0].value, 100 * by_bands.value,
        100 * counts.value, 100 * table_numbers(table, "control")[0].value);
}

static void show_accuracy(struct report *report, const struct source *subject,
                          const struct source *random, const struct source *control)
{
    struct table *table = report_table(report, &accuracy_spec);
    struct table *bands = report_table(report, &bands_spec);
    const size_t most = MIN(MOST_BLOCKS, MAX(subject->to_test / FEWEST_GROUPS, 1));
    for (size_t size = 1; size <= most; size *= 2) {
        ADD_ROW(table, NUMBER(size), ESTIMATE(accuracy(BY_ONES, size, subject, random)),
                ESTIMATE(accuracy(BY_COUNTS, size, subject, random)),
                ESTIMATE(accuracy(BY_SOLVING, size, subject, random)),
                ESTIMATE(accuracy(BY_COUNTS, size, control, random)),
                NUMBER(trials_of(size, subject)));
        ADD_ROW(bands, NUMBER(size), ESTIMATE(accuracy(BY_BANDS, size, subject, random)),
                ESTIMATE(accuracy(BY_BANDS, size, control, random)));
    }
    plot_accuracy(report, table, bands);
    judge(report, table, bands);
}

static void run(struct lab *lab, struct report *report)
{
    const passdoku_layout *layout = lab_layout(lab, report->box);
    struct partitions partitions;
    partitions_init(&partitions, layout);
    const struct source spec = {layout, &partitions, .to_fit = MAX(report->samples, 2),
                                .to_test = report->samples};
    report_paragraph(
        report,
        "A block has as many bits as a mask. A judge sees blocks of the keystream or of ChaCha20, "
        "and says which. The first counts ones. The second also counts how evenly they lie in "
        "rows, columns, boxes and symbols. The third counts only each symbol's ones in each band "
        "and stack. These are fitted on %zu blocks of each kind, and tested on %zu others. The "
        "fourth tries to solve the block on the standard grid, and says \"mask\" if singles do "
        "and need every clue. In the control, another ChaCha20 stream stands for the keystream.",
        spec.to_fit, spec.to_test);
    const struct bits bits = lab_blocks(lab, report->box, spec.to_fit + spec.to_test);
    const struct source subject = examine(lab, spec, bits, true);
    const struct source random = examine(lab, spec, lab_control(lab, "random", bits.count), true);
    const struct source control =
        examine(lab, spec, lab_control(lab, "distinguish", bits.count), false);
    show_features(report, &subject, &random);
    show_accuracy(report, &subject, &random, &control);
}

const struct experiment distinguish_experiment = {
    .name = "distinguish",
    .question = "Can a few blocks be told from random bits?",
    .usual_samples = 1000,
    .fewest_samples = 30,
    .most_samples = 100000,
    .takes_design = true,
    .run = run,
};
