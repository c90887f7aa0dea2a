/* Three judges tell blocks of keystream from random bits, on blocks that they have not seen. */
#include "lab/estimate.h"
#include "lab/experiment.h"
#include "lab/keystreams.h"
#include "lab/recognise.h"
#include "sudoku/generate/base_grid.h"

enum { MOST_BLOCKS = 32, FEWEST_GROUPS = 15 };

/* What is counted in a block: its ones, and the chi-square of the ones in four kinds of set. */
enum feature { ONES, ROWS, COLUMNS, BOXES, SYMBOLS, FEATURES };

enum judge { BY_ONES, BY_COUNTS, BY_SOLVING };

static const struct table features_spec = {
    "counts",
    "What is counted in a block, on average",
    .columns = {{"count", "", WORDS},
                {"masks", "masks", TENTHS | WITH_INTERVAL},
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

struct block {
    double features[FEATURES];
    bool is_mask;
};

/* Blocks from one source: some to fit the judges on, and after them those to test them on. */
struct source {
    const passdoku_layout *layout;
    struct bits bits;
    size_t to_fit, to_test;
    bool solved; /* whether the third judge sees it */
    struct block *blocks;
    struct tally fitted[FEATURES];
};

static void count_features(double features[FEATURES], const passdoku_layout *layout,
                           struct bits bits)
{
    const int n = layout->symbols;
    uint8_t solution[MAX_CELLS];
    base_grid(solution, layout, NULL, 0);
    int ones[4 * MAX_SYMBOLS] = {0}; /* by region, and then by symbol */
    for (int cell = 0; cell < layout->cells; cell++)
        if (bits_at(bits, (size_t)cell)) {
            for (int i = 0; i < layout->regions_of[cell].count; i++)
                ones[layout->regions_of[cell].items[i]]++;
            ones[layout->regions + solution[cell]]++;
        }

    features[ONES] = (double)bits_ones(bits);
    for (int set = 0; set < 4 * n; set++)
        features[ROWS + set / n] += (2.0 * ones[set] - n) * (2.0 * ones[set] - n) / n;
}

static bool examine_block(void *user, size_t index)
{
    const struct source *source = user;
    const struct bits bits = bits_block(source->bits, index, (size_t)source->layout->cells);
    struct block *block = &source->blocks[index];
    count_features(block->features, source->layout, bits);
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
    for (int feature = 0; feature < (judge == BY_ONES ? ONES + 1 : FEATURES); feature++)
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

static void show_features(struct report *report, const struct source *masks,
                          const struct source *random)
{
    static const char *const names[FEATURES] = {"ones", "chi-square of rows",
                                                "chi-square of columns", "chi-square of boxes",
                                                "chi-square of symbols"};
    const int n = masks->layout->symbols;
    struct table *table = report_table(report, &features_spec);
    for (int feature = 0; feature < FEATURES; feature++)
        ADD_ROW(table, TEXT(names[feature]), ESTIMATE(tally_mean(&masks->fitted[feature])),
                ESTIMATE(tally_mean(&random->fitted[feature])),
                NUMBER(feature == ONES ? n * n / 2.0 : n));
}

static const struct table *show_accuracy(struct report *report, const struct source *masks,
                                         const struct source *random, const struct source *control)
{
    struct table *table = report_table(report, &accuracy_spec);
    const size_t most = MIN(MOST_BLOCKS, MAX(masks->to_test / FEWEST_GROUPS, 1));
    for (size_t size = 1; size <= most; size *= 2)
        ADD_ROW(table, NUMBER(size), ESTIMATE(accuracy(BY_ONES, size, masks, random)),
                ESTIMATE(accuracy(BY_COUNTS, size, masks, random)),
                ESTIMATE(accuracy(BY_SOLVING, size, masks, random)),
                ESTIMATE(accuracy(BY_COUNTS, size, control, random)),
                NUMBER(trials_of(size, masks)));

    const struct figure figure = {
        "Telling masks from random bits, with 95% intervals",
        FIGURE_LINES,
        .lines = {.x = {"blocks seen (masks)", .log_base = 2},
                  .y = {"right answers (%; 50 is chance)", 0.5, 1, .percent = true},
                  .count = table->rows,
                  .places = table_numbers(table, "blocks"),
                  .curves = {{"masks, by solving", TONE_MASK, table_numbers(table, "solving")},
                             {"masks, by counts", TONE_SECOND, table_numbers(table, "counts")},
                             {"masks, by ones", TONE_THIRD, table_numbers(table, "ones")},
                             {CONTROL_NAME, TONE_CONTROL, table_numbers(table, "control")}}},
    };
    report_figure(report, &figure);
    return table;
}

static void run(struct lab *lab, struct report *report)
{
    const struct source spec = {lab_layout(lab, report->box), .to_fit = MAX(report->samples, 2),
                                .to_test = report->samples};
    report_paragraph(
        report,
        "A block is the bits of one mask. A judge sees blocks of masks or of ChaCha20, "
        "and says which. The first counts ones. The second also counts how evenly they "
        "lie in rows, columns, boxes and symbols. Both are fitted on %zu blocks of "
        "each kind, and tested on %zu others. The third needs no fitting: all "
        "keystream puzzles have one known solution, so it tries to solve the block, "
        "and says \"mask\" if singles do and need every clue. The control is the "
        "second judge, with another ChaCha20 stream in place of the masks.",
        spec.to_fit, spec.to_test);
    const struct bits bits = lab_blocks(lab, report->box, spec.to_fit + spec.to_test);
    const struct source masks = examine(lab, spec, bits, true);
    const struct source random = examine(lab, spec, lab_control(lab, "random", bits.count), true);
    const struct source control =
        examine(lab, spec, lab_control(lab, "distinguish", bits.count), false);
    show_features(report, &masks, &random);
    const struct table *table = show_accuracy(report, &masks, &random, &control);

    const struct estimate solving = table_numbers(table, "solving")[0];
    report_verdict(
        report,
        "%s From one block, solving is right in %.1f%% of %zu trials, counting in "
        "%.1f%%, and the control in %.1f%%, where chance gives 50%%.",
        estimate_beats_chance(solving) ? "Masks do not look random."
                                       : "These samples do not tell masks from random bits.",
        100 * solving.value, trials_of(1, &spec), 100 * table_numbers(table, "counts")[0].value,
        100 * table_numbers(table, "control")[0].value);
}

const struct experiment distinguish_experiment = {
    .name = "distinguish",
    .question = "Can masks be told from random bits?",
    .usual_samples = 1000,
    .fewest_samples = 30,
    .most_samples = 100000,
    .takes_design = true,
    .run = run,
};
