/*
 * How many cells a mask keeps, whether some cells are kept more often, and what entropy is left.
 * Other designs keep no cells, and their ones are counted instead.
 */
#include "lab/estimate.h"
#include "lab/experiment.h"
#include "lab/keystreams.h"
#include "lab/subject.h"

enum { MASKS_OF_OTHER_SIZES = 200 };

/* Cells count as alike unless their spread is less likely than this. */
#define UNLIKELY 0.001

static const struct table sizes_spec = {
    "sizes",
    "Kept cells by size, with 95% intervals",
    .columns = {{"size", "size", WHOLE},
                {"masks", "masks", WHOLE},
                {"kept", "kept cells", TENTHS | WITH_INTERVAL},
                {"rule_of_thumb", "rule of\nthumb", WHOLE},
                {"share", "kept\nshare", FINE_PERCENT},
                {"control_share", "control\nones", FINE_PERCENT},
                {"entropy", "entropy\nat most", TENTHS},
                {"rule_share", NULL, PERCENT}},
};

static const struct table ones_spec = {
    "sizes",
    "Ones by size, with 95% intervals",
    .columns = {{"size", "size", WHOLE},
                {"masks", "blocks", WHOLE},
                {"kept", "ones", TENTHS | WITH_INTERVAL},
                {"share", "share\nof ones", FINE_PERCENT},
                {"control_share", "control\nones", FINE_PERCENT},
                {"entropy", "entropy\nat most", TENTHS},
                {"rule_of_thumb", NULL, WHOLE},
                {"rule_share", NULL, PERCENT}},
};

static const struct table bias_spec = {
    "bias",
    "The bias of single cells",
    .columns = {{"source", "", WORDS},
                {"least", "rarest\ncell", PERCENT},
                {"most", "commonest\ncell", PERCENT},
                {"chi_square", "chi-\nsquare", TENTHS},
                {"freedom", "expected\nif alike", WHOLE},
                {"p", "p", P_VALUE},
                {"entropy", "entropy\nat most", TENTHS}},
};

static const struct table cells_spec = {
    "cells",
    .columns = {{"share", NULL, PERCENT}, {"control_share", NULL, PERCENT}},
};

/* Of one bit that is 1 with this chance. */
static double entropy(double chance)
{
    if (chance <= 0 || chance >= 1)
        return 0;
    return -chance * log2(chance) - (1 - chance) * log2(1 - chance);
}

static double rule_of_thumb(passdoku_box box)
{
    return box.rows == box.columns ? pow(box.rows - 1, 4) : NAN;
}

static void add_size(struct lab *lab, struct table *sizes, bool raw, passdoku_box box, size_t count)
{
    const size_t cells = (size_t)box_grid_cells(box);
    const struct estimate share = estimate_density(lab_blocks(lab, box, count), cells);
    const struct estimate ones = estimate_times(share, (double)cells);
    const struct estimate control =
        estimate_density(lab_control(lab, "density", count * cells), cells);
    const double bound = (double)cells * entropy(share.value), rule = rule_of_thumb(box);
    if (raw)
        ADD_ROW(sizes, NUMBER(box_symbols(box)), NUMBER(count), ESTIMATE(ones), NUMBER(rule),
                ESTIMATE(share), ESTIMATE(control), NUMBER(bound), NUMBER(rule / (double)cells));
    else
        ADD_ROW(sizes, NUMBER(box_symbols(box)), NUMBER(count), ESTIMATE(ones), ESTIMATE(share),
                ESTIMATE(control), NUMBER(bound), NUMBER(NAN), NUMBER(NAN));
}

static const struct table *measure_sizes(struct lab *lab, struct report *report)
{
    const struct subject subject = subject_of(report);
    struct table *sizes = report_table(report, subject.raw ? &sizes_spec : &ones_spec);
    if (lab->box.rows)
        add_size(lab, sizes, subject.raw, report->box, report->samples);
    for (int b = 3; b <= 8 && !lab->box.rows; b++)
        add_size(lab, sizes, subject.raw, (passdoku_box){b, b},
                 b == report->box.rows ? report->samples
                                       : MIN(report->samples, MASKS_OF_OTHER_SIZES));

    const struct figure figure = {
        sizes->title,
        FIGURE_LINES,
        .lines = {.x = {"size (symbols)", .whole = true},
                  .y = {subject.raw ? "kept cells, or ones (%)" : "ones (%)", .percent = true},
                  .count = sizes->rows,
                  .places = table_numbers(sizes, "size"),
                  .curves = {{subject.label, TONE_MASK, table_numbers(sizes, "share")},
                             {CONTROL_NAME, TONE_CONTROL, table_numbers(sizes, "control_share")},
                             {subject.raw ? "rule of thumb" : NULL, TONE_THEORY,
                              table_numbers(sizes, "rule_share")}}},
    };
    report_figure(report, &figure);
    return sizes;
}

struct bias {
    double *shares; /* by cell */
    double reach;   /* of the farthest one from a half */
    double p, entropy;
};

static struct bias add_bias(struct lab *lab, struct table *table, const char *source,
                            struct bits bits, size_t cells)
{
    const size_t blocks = bits.count / cells;
    struct bias bias = {.shares = POOL_NEW(lab->pool, double, cells)};
    lab->start_progress(blocks, "blocks");
    for (size_t block = 0; block < blocks; block++) {
        for (size_t cell = 0; cell < cells; cell++)
            bias.shares[cell] += bits_at(bits, block * cells + cell);
        lab->update_progress(block + 1);
    }

    struct tally spread = {0};
    for (size_t cell = 0; cell < cells; cell++) {
        bias.shares[cell] /= (double)blocks;
        tally_add(&spread, bias.shares[cell]);
        bias.entropy += entropy(bias.shares[cell]);
    }
    const double chi_square = spread.squares * (double)blocks / (spread.mean * (1 - spread.mean));
    bias.p = chi_square_tail(chi_square, (double)cells - 1);

    /* Chance makes cells look uneven. If there is more to it, Miller and Madow allow for that. */
    const double if_alike = (double)cells * entropy(spread.mean);
    const double allowance = (double)(cells - 1) / (2 * M_LN2 * (double)blocks);
    bias.entropy = bias.p < UNLIKELY ? fmin(bias.entropy + allowance, if_alike) : if_alike;
    bias.reach = fmax(spread.most - 0.5, 0.5 - spread.least);
    ADD_ROW(table, TEXT(source), NUMBER(spread.least), NUMBER(spread.most), NUMBER(chi_square),
            NUMBER(cells - 1), NUMBER(bias.p), NUMBER(bias.entropy));
    return bias;
}

static struct bias measure_cells(struct lab *lab, struct report *report, struct bits blocks)
{
    const struct subject subject = subject_of(report);
    const int n = box_symbols(report->box);
    const size_t cells = (size_t)n * (size_t)n;
    struct table *table = report_table(report, &bias_spec);
    const struct bias bias = add_bias(lab, table, subject.label, blocks, cells);
    const struct bias control =
        add_bias(lab, table, "control", lab_control(lab, "density", blocks.count), cells);

    table = report_table(report, &cells_spec);
    for (size_t cell = 0; cell < cells; cell++)
        ADD_ROW(table, NUMBER(bias.shares[cell]), NUMBER(control.shares[cell]));

    const double reach = fmax(bias.reach, control.reach);
    const struct figure figure = {
        pool_printf(lab->pool, "How often each cell is %s (samples: %zu)",
                    subject.raw ? "kept" : "set", report->samples),
        FIGURE_MAPS,
        .maps = {"column", "row", .columns = n, .rows = n,
                 .scale = {subject.raw ? "kept, or one (% of blocks)" : "set (% of blocks)",
                           0.5 - reach, 0.5 + reach, .percent = true},
                 .panels = {{subject.label, bias.shares}, {CONTROL_NAME, control.shares}}},
    };
    report_figure(report, &figure);
    return bias;
}

static void judge_rule(struct report *report, const struct table *sizes)
{
    const struct estimate *size = table_numbers(sizes, "size"),
                          *kept = table_numbers(sizes, "kept");
    const struct estimate *rule = table_numbers(sizes, "rule_of_thumb");
    size_t near = 0, worst = 0;
    double worst_miss = NAN;
    for (size_t row = 0; row < sizes->rows; row++) {
        const double miss = rule[row].value / kept[row].value - 1;
        near += fabs(miss) <= 0.1;
        if (row == 0 || fabs(miss) > fabs(worst_miss)) {
            worst = row;
            worst_miss = miss;
        }
    }
    if (isnan(worst_miss))
        return;
    if (sizes->rows > 1)
        report_verdict(report, "The rule of thumb comes within a tenth at %zu of %zu sizes.", near,
                       sizes->rows);
    report_verdict(report, "At %.0fx%.0f %s is %.0f%% too %s.", size[worst].value,
                   size[worst].value, sizes->rows > 1 ? "it" : "the rule of thumb",
                   100 * fabs(worst_miss), worst_miss < 0 ? "low" : "high");
}

static void describe_method(struct report *report)
{
    const struct subject subject = subject_of(report);
    if (!subject.raw)
        report->question = "Are half of the keystream's bits ones?";
    report_paragraph(
        report,
        "%s The control is ChaCha20. Entropy is in bits a %s, and only a bound: it "
        "takes the cells to be independent, and a whole keystream has no more than "
        "its key's 256 bits.",
        subject.raw
            ? "The claims are that a 49x49 mask keeps about half of its cells, and that "
              "boxes of bxb need about (b-1)^4 clues. This counts what the keystream's digs "
              "keep, which is more than the fewest clues possible."
            : "This counts the ones in the blocks of one keystream, each laid out "
              "as a grid. The intervals take the blocks to be independent.",
        subject.block);
}

static void judge(struct report *report, struct estimate share, struct bias bias)
{
    const struct subject subject = subject_of(report);
    const int n = box_symbols(report->box);
    const char *set = subject.raw ? "kept" : "set";
    report_verdict(report, "A %dx%d %s %.2f%% of its cells: %s.", n, n,
                   subject.raw ? "mask keeps" : "block has ones in", 100 * share.value,
                   !estimate_is_biased(share)        ? "these samples cannot tell that from a half"
                   : fabs(share.value - 0.5) <= 0.02 ? "near a half, but measurably biased"
                                                     : "far from a half");
    if (bias.p < UNLIKELY)
        report_verdict(report, "Some cells are %s more often than others.", set);
    else
        report_verdict(report, "These samples show no cell to be %s more often than others.", set);
    report_verdict(report,
                   "The biases allow at most %.1f bits of entropy in its %d; that does not make it "
                   "a good key, as it ignores how cells depend on each other.",
                   bias.entropy, n * n);
}

static void run(struct lab *lab, struct report *report)
{
    /* These cost the most, so they come first and a refusal comes at once. */
    const struct bits blocks = lab_blocks(lab, report->box, report->samples);
    describe_method(report);
    const struct table *sizes = measure_sizes(lab, report);
    const struct bias bias = measure_cells(lab, report, blocks);
    judge(report, estimate_density(blocks, (size_t)box_grid_cells(report->box)), bias);
    judge_rule(report, sizes);
}

const struct experiment density_experiment = {
    .name = "density",
    .question = "Does a mask keep half of its cells?",
    .usual_samples = 2000,
    .fewest_samples = 30,
    .most_samples = 100000,
    .takes_design = true,
    .run = run,
};
