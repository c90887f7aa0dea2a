/* The verdict on one design or file, or the table of all designs. */
#include "lab/bit_file.h"
#include "lab/experiment.h"
#include "lab/judge/verdict.h"
#include "lab/keystreams.h"

#define NOT_SAFE "That does not make it safe: the judges know only a few flaws."

static const struct table judges_spec = {
    "judges",
    "The judges, and the bytes that each one took to break it, or else saw",
    .columns = {{"judge", "judge", WORDS},
                {"bytes", "bytes", WHOLE},
                {"p", "p", P_VALUE},
                {"threshold", "breaks\nunder", P_VALUE},
                {"result", "result", WORDS}},
};

static const struct table summary_spec = {
    .columns = {{"broken", NULL, YES_OR_NO},
                {"judge", NULL, WORDS},
                {"bytes", NULL, WHOLE},
                {"judged_bytes", NULL, WHOLE},
                {"digs", NULL, WHOLE}},
};

static const struct table designs_spec = {
    "designs",
    "The designs",
    .columns = {{"design", "design", WORDS},
                {"base", "base", WORDS},
                {"digs", "digs", WHOLE},
                {"broken", "broken", YES_OR_NO},
                {"judge", "by", WORDS},
                {"bytes", "bytes", WHOLE}},
};

/* What is said of one stream in the end. */
struct summary {
    const struct verdict *verdict;
    const char *judge; /* NULL if it is not broken */
    size_t bytes;      /* that it took, or else all */
    size_t judged_bytes;
    double digs; /* for all of them; NaN for a file */
};

static struct summary judge_bits(struct lab *lab, struct bits bits, passdoku_box box, double digs)
{
    const struct verdict *verdict = verdict_on(lab, bits, box);
    const struct finding *first = verdict->first;
    return (struct summary){verdict, first ? first->judge : NULL,
                            bytes_holding(first ? first->bits : bits.count),
                            bytes_holding(bits.count), digs};
}

static struct summary judge_design(struct lab *lab, const struct design *design, passdoku_box box,
                                   size_t bytes)
{
    const struct bits bits = lab_design_bits(lab, design, box, 8 * bytes);
    return judge_bits(lab, bits, box, (double)lab_digs(lab, design, box, bits.count));
}

/* A bar for each row, in one colour or the other. */
struct bytes_plot {
    const char **labels;
    struct estimate *broken, *unbroken;
    size_t count;
};

static struct bytes_plot plot_start(struct pool *pool, size_t most)
{
    return (struct bytes_plot){POOL_NEW(pool, const char *, most),
                               POOL_NEW(pool, struct estimate, most),
                               POOL_NEW(pool, struct estimate, most), 0};
}

static void plot_add(struct bytes_plot *plot, const char *label, bool broken, double bytes)
{
    plot->labels[plot->count] = label;
    plot->broken[plot->count] = (struct estimate){broken ? bytes : NAN, NAN, NAN};
    plot->unbroken[plot->count++] = (struct estimate){broken ? NAN : bytes, NAN, NAN};
}

static void plot_show(struct report *report, const struct bytes_plot *plot, const char *rows)
{
    const struct figure figure = {
        pool_printf(report->pool, "Bytes of keystream, by %s", rows),
        FIGURE_BARS,
        .bars = {.x = {.label = "keystream (bytes)"},
                 .y_label = rows,
                 .count = plot->count,
                 .labels = plot->labels,
                 .curves = {{"broken from", TONE_MASK, plot->broken},
                            {"not broken in", TONE_CONTROL, plot->unbroken}}},
    };
    report_figure(report, &figure);
}

static void describe_method(struct report *report, const char *subject, size_t bytes)
{
    report_paragraph(report,
                     "%d judges see %zu byte%s of %s: first one block, then two, four and so on. "
                     "Five look for what masks leave behind, and the others are the tests of NIST "
                     "SP 800-22 that the experiment stats runs. Together they call random bits "
                     "broken less than once in 100 times.",
                     JUDGES, bytes, bytes == 1 ? "" : "s", subject);
}

static void show_findings(struct report *report, const struct verdict *verdict)
{
    static const char *const results[] = {
        [PASSED] = "pass", [FAILED] = "BROKEN", [TOO_FEW] = "too few"};
    struct table *table = report_table(report, &judges_spec);
    struct bytes_plot plot = plot_start(report->pool, JUDGES);
    for (const struct finding *each = verdict->findings; each < verdict->findings + JUDGES;
         each++) {
        const double bytes = each->outcome == TOO_FEW ? NAN : (double)bytes_holding(each->bits);
        ADD_ROW(table, TEXT(each->judge), NUMBER(bytes), NUMBER(each->p), NUMBER(each->threshold),
                TEXT(results[each->outcome]));
        plot_add(&plot, each->judge, each->outcome == FAILED, bytes);
    }
    plot_show(report, &plot, "judge");
}

static void show_summary(struct report *report, struct summary summary)
{
    show_findings(report, summary.verdict);
    ADD_ROW(report_table(report, &summary_spec), NUMBER(summary.judge != NULL), TEXT(summary.judge),
            NUMBER(summary.bytes), NUMBER(summary.judged_bytes), NUMBER(summary.digs));
    report->enough_samples = summary.judge || !summary.verdict->abstentions;

    if (summary.judge)
        report_verdict(report, "Broken, by the judge \"%s\", from %zu bytes.", summary.judge,
                       summary.bytes);
    else if (summary.verdict->abstentions == JUDGES)
        report_verdict(report, "Not judged: there are too few bytes for any judge.");
    else
        report_verdict(report, "Not broken by these judges in %zu bytes%s. " NOT_SAFE,
                       summary.bytes,
                       report->enough_samples ? "" : ", but that is too few for some of them");
    if (!isnan(summary.digs))
        report_verdict(report, "Its %zu byte%s cost %.0f dig%s.", summary.judged_bytes,
                       summary.judged_bytes == 1 ? "" : "s", summary.digs,
                       summary.digs == 1 ? "" : "s");
}

static void judge_file(struct lab *lab, struct report *report)
{
    const struct bit_file file = bits_of_file(lab, lab->bytes);
    struct bits bits = file.bits;
    if (file.box.rows && !lab->box.rows)
        report->box = file.box;
    if (lab->judged_bytes)
        bits.count = MIN(bits.count, 8 * lab->judged_bytes);
    report->file = lab->file;
    report->design = NULL;
    report->key_check[0] = 0;
    describe_method(report, pool_printf(lab->pool, "the file, read as %s", file.reading),
                    bytes_holding(bits.count));
    report_paragraph(report, "Three judges work only if the file's masks are of the size above, "
                             "and begin at its first bit.");
    show_summary(report, judge_bits(lab, bits, report->box, NAN));
    if (file.doubt)
        report_verdict(report, "%s", file.doubt);
}

static void judge_all(struct lab *lab, struct report *report, size_t bytes)
{
    static const passdoku_design named[] = {
        {"mask", false},  {"repeat", false},  {"xor:2", false},
        {"xor:3", false}, {"neumann", false}, {"whitened", false},
        {"mask", true},   {"xor:2", true},    {"chacha20", false},
    };
    report->design = NULL;
    describe_method(report, "each design's keystream", bytes);
    report_paragraph(report, "The table has the digs for all those bytes, and the judge that needs "
                             "the fewest bytes to break a design. The control is chacha20.");
    struct table *table = report_table(report, &designs_spec);
    struct bytes_plot plot = plot_start(report->pool, COUNT(named));
    struct design designs[COUNT(named)];
    for (size_t i = 0; i < COUNT(named); i++) {
        lab_must(lab, design_parse(lab->context, &designs[i], named[i]));
        lab_check_cost(lab, &designs[i], report->box, 1, 8 * bytes);
    }

    size_t broken = 0;
    for (size_t i = 0; i < COUNT(named); i++) {
        const struct summary summary = judge_design(lab, &designs[i], report->box, bytes);
        ADD_ROW(table, TEXT(named[i].steps), TEXT(design_base(&designs[i])), NUMBER(summary.digs),
                NUMBER(summary.judge != NULL), TEXT(summary.judge), NUMBER(summary.bytes));
        plot_add(&plot, report_design(report, &designs[i]), summary.judge, (double)summary.bytes);
        broken += summary.judge != NULL;
        report->enough_samples &= summary.judge || !summary.verdict->abstentions;
    }
    plot_show(report, &plot, "design");
    report_verdict(report,
                   "%zu of %zu designs are broken within %zu bytes%s. The others are not shown to "
                   "be safe: the judges know only a few flaws, and more bytes may break more.",
                   broken, COUNT(named), bytes,
                   report->enough_samples ? "" : ", which is too few for some judges");
}

static void run(struct lab *lab, struct report *report)
{
    const size_t bytes = lab->judged_bytes ? lab->judged_bytes : 1000 * report->samples;
    report->samples = 0;
    if (lab->file) {
        judge_file(lab, report);
    } else if (lab->design_given || lab->design.kind == MIXED_MASKS) {
        describe_method(report, "the keystream", bytes);
        show_summary(report, judge_design(lab, &lab->design, report->box, bytes));
    } else {
        judge_all(lab, report, bytes);
    }
}

const struct experiment judge_experiment = {
    .name = "judge",
    .question = "Can a keystream be told from random bits?",
    .usual_samples = 250,
    .most_samples = 5000,
    .takes_design = true,
    .run = run,
};
