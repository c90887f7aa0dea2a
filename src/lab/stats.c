/* The usual tests of randomness, on the keystream or a file, beside ChaCha20. */
#include "lab/battery.h"
#include "lab/bit_file.h"
#include "lab/correlation.h"
#include "lab/experiment.h"
#include "lab/keystreams.h"
#include "lab/subject.h"

enum { SEQUENCE_BITS = 50000, USUAL_SEQUENCES = 100, FEWEST_BITS_FOR_LAGS = 10 * LAGS };

/* Random bits fail one of so many tests now and then, but hardly ever this badly. */
#define BEYOND_CHANCE 0.0001

static const char *const outcomes[] = {[PASSED] = "pass", [FAILED] = "FAIL", [TOO_FEW] = "too few"};

static const struct table one_spec = {
    "sequence",
    "The tests, which pass with a p-value of 0.01 or more",
    .columns = {{"test", "test", WORDS},
                {"setting", "M, m", WHOLE},
                {"p", "p", P_VALUE},
                {"result", "result", WORDS},
                {"control_p", "control\np", P_VALUE},
                {"control_result", "control\nresult", WORDS}},
};

static const struct table many_spec = {
    "tests",
    "The tests",
    .columns = {{"test", "test", WORDS},
                {"setting", "M, m", WHOLE},
                {"passed", "passed", PERCENT},
                {"p", "p of\nspread", P_VALUE},
                {"result", "result", WORDS},
                {"control_passed", "control\npassed", PERCENT},
                {"control_p", "p of\nspread", P_VALUE},
                {"control_result", "result", WORDS}},
};

static const struct table strongest_spec = {
    "autocorrelation",
    "The strongest autocorrelation; p allows for having tried every lag",
    .columns = {{"source", "", WORDS},
                {"lag", "lag", WHOLE},
                {"correlation", "correlation", FIGURES},
                {"p", "p", P_VALUE},
                {"result", "result", WORDS}},
};

static const struct table lags_spec = {
    "lags",
    .columns = {{"lag", NULL, WHOLE},
                {"correlation", NULL, FIGURES},
                {"control_correlation", NULL, FIGURES}},
};

struct examined {
    const char *name, *label; /* in sentences, and in tables and plots */
    struct bits bits;
    struct result results[TESTS + 1]; /* the last is the autocorrelation's */
    double by_lag[LAGS];
};

static void examine(struct lab *lab, struct examined *source, size_t sequences, bool lone)
{
    if (lone)
        battery_judge_one(lab, source->results, source->bits);
    else
        battery_judge_many(lab, source->results, source->bits, sequences);
    autocorrelation(lab, source->by_lag, source->bits);
}

static void show_tests(struct report *report, const struct examined *subject,
                       const struct examined *control, bool lone)
{
    struct table *table = report_table(report, lone ? &one_spec : &many_spec);
    const char **labels = POOL_NEW(report->pool, const char *, TESTS);
    for (enum test test = 0; test < TESTS; test++) {
        const struct result a = subject->results[test], b = control->results[test];
        const size_t setting = test_setting(test, subject->bits.count / report->samples);
        const double shown = setting ? (double)setting : NAN;
        const bool uneven = !lone && a.p < TOO_UNEVEN && a.passed >= 1 - SIGNIFICANCE;
        labels[test] = pool_printf(report->pool, "%s: %s%s", test_names[test], outcomes[a.outcome],
                                   uneven ? " (spread)" : "");
        if (lone)
            ADD_ROW(table, TEXT(test_names[test]), NUMBER(shown), NUMBER(a.p),
                    TEXT(outcomes[a.outcome]), NUMBER(b.p), TEXT(outcomes[b.outcome]));
        else
            ADD_ROW(table, TEXT(test_names[test]), NUMBER(shown), NUMBER(a.passed), NUMBER(a.p),
                    TEXT(outcomes[a.outcome]), NUMBER(b.passed), NUMBER(b.p),
                    TEXT(outcomes[b.outcome]));
    }
    const struct figure figure = {
        lone ? "The p-value of each test" : "Sequences that pass each test",
        FIGURE_BARS,
        .bars = {.x = {lone ? "p-value (under 0.01 fails)" : "sequences that pass (%; 99 expected)",
                       0, 1, .percent = !lone},
                 .y_label = pool_printf(report->pool, "test, and the %s's result", subject->name),
                 .count = TESTS,
                 .labels = labels,
                 .curves = {{subject->label, TONE_MASK,
                             table_numbers(table, lone ? "p" : "passed")},
                            {CONTROL_NAME, TONE_CONTROL,
                             table_numbers(table, lone ? "control_p" : "control_passed")}}},
    };
    report_figure(report, &figure);
}

/* At each lag, random bits give a normal deviate over the root of their count. */
static struct result judge_lags(struct table *table, const struct examined *source)
{
    int strongest = 0;
    for (int i = 0; i < LAGS; i++)
        if (fabs(source->by_lag[i]) > fabs(source->by_lag[strongest]))
            strongest = i;
    const double correlation = source->by_lag[strongest], count = (double)source->bits.count;

    struct result result = {TOO_FEW, NAN, NAN, NAN};
    if (source->bits.count >= FEWEST_BITS_FOR_LAGS) {
        const double p_alone = isnan(correlation) ? 0 : erfc(fabs(correlation) * sqrt(count / 2));
        result.p = result.chance = -expm1(LAGS * log1p(-p_alone)) + 0.0;
        result.outcome = result.p < SIGNIFICANCE ? FAILED : PASSED;
    }
    ADD_ROW(table, TEXT(source->label), NUMBER(isnan(correlation) ? NAN : strongest + 1.0),
            NUMBER(correlation), NUMBER(result.p), TEXT(outcomes[result.outcome]));
    return result;
}

static void show_lags(struct report *report, const struct examined *subject,
                      const struct examined *control)
{
    struct table *table = report_table(report, &lags_spec);
    for (int i = 0; i < LAGS; i++)
        ADD_ROW(table, NUMBER(i + 1), NUMBER(subject->by_lag[i]), NUMBER(control->by_lag[i]));
    const struct figure figure = {
        "Autocorrelation by lag",
        FIGURE_LINES,
        .lines = {.x = {"lag (bits)", .whole = true},
                  .y = {.label = "correlation (-1 to 1)"},
                  .count = LAGS,
                  .places = table_numbers(table, "lag"),
                  .curves = {{subject->label, TONE_MASK, table_numbers(table, "correlation")},
                             {CONTROL_NAME, TONE_CONTROL,
                              table_numbers(table, "control_correlation")}}},
    };
    report_figure(report, &figure);
}

static int count_outcome(const struct examined *source, enum outcome outcome)
{
    int count = 0;
    for (int test = 0; test <= TESTS; test++)
        count += source->results[test].outcome == outcome;
    return count;
}

static bool fails_badly(const struct examined *source)
{
    bool badly = false;
    for (int test = 0; test <= TESTS; test++)
        badly |=
            source->results[test].outcome == FAILED && source->results[test].chance < BEYOND_CHANCE;
    return badly;
}

static void judge_control(struct report *report, const struct examined *control, bool lone)
{
    double passed = 0, tests = 0;
    for (int test = 0; test < TESTS; test++)
        if (!isnan(control->results[test].passed)) {
            passed += control->results[test].passed;
            tests++;
        }
    if (!lone && tests > 0)
        report_verdict(report, "The control's sequences pass %.1f%% of the time; 99%% is expected.",
                       100 * passed / tests);
    if (fails_badly(control))
        report_verdict(report, "The control fails a test too, so do not trust that test here.");
}

static const char *what_lacks(struct report *report, const struct examined *subject, bool lone)
{
    const size_t length = subject->bits.count / report->samples;
    if (lone)
        return pool_printf(
            report->pool,
            "bits: %zu, where they take %d, the longest run %d and autocorrelation %d", length,
            FEWEST_BITS, FEWEST_BITS_FOR_LONGEST_RUN, FEWEST_BITS_FOR_LAGS);
    if (length < fewest_bits_among(report->samples))
        return pool_printf(report->pool,
                           "bits: %zu in a sequence, where so many sequences take %zu each", length,
                           fewest_bits_among(report->samples));
    return pool_printf(report->pool, "samples: %zu, where a pass takes %d", report->samples,
                       FEWEST_SEQUENCES);
}

static void judge(struct report *report, const struct examined *subject,
                  const struct examined *control, bool lone)
{
    const int failed = count_outcome(subject, FAILED), open = count_outcome(subject, TOO_FEW);
    report->enough_samples = open == 0;

    if (failed > 0)
        report_verdict(report, "The %s fails %d of %d tests, %s.", subject->name, failed, TESTS + 1,
                       fails_badly(subject) ? "so it is not random"
                                            : "but narrowly, as random bits sometimes do");
    else if (open == 0)
        report_verdict(report, "The %s passes all %d tests.", subject->name, TESTS + 1);
    if (open > 0)
        report_verdict(report, "For %d of %d tests there are too few %s.", open, TESTS + 1,
                       what_lacks(report, subject, lone));
    judge_control(report, control, lone);
    report_verdict(report, "Passing proves nothing: these tests know nothing of how bits were "
                           "made, and broken ciphers pass them too.");
}

static struct examined take_file(struct lab *lab, struct report *report, struct bit_file file)
{
    report->file = lab->file;
    report->box = file.box;
    report->design = NULL;
    if (!lab->samples && file.bits.count < (size_t)USUAL_SEQUENCES * SEQUENCE_BITS)
        report->samples = 1;
    const char *name = file.box.rows ? "ciphertext" : "file";
    return (struct examined){name, name, .bits = file.bits};
}

static struct examined take_keystream(struct lab *lab, const struct report *report)
{
    const struct subject subject = subject_of(report);
    return (struct examined){"keystream", subject.mask_mode ? "keystream" : subject.label,
                             .bits =
                                 lab_keystream(lab, report->box, report->samples * SEQUENCE_BITS)};
}

static void describe_method(struct report *report, const struct examined *subject,
                            const char *reading, bool lone)
{
    const size_t length = subject->bits.count / report->samples;
    report_paragraph(
        report,
        "These are 7 of the 15 tests of NIST SP 800-22, on %zu sequence%s of %zu bits from the "
        "%s%s, and on as many from ChaCha20 as a control. M or m is the length of a "
        "test's blocks or patterns. Sums 1 run forward, and sums 2 backward. "
        "Autocorrelation is not among NIST's tests.",
        report->samples, report->samples == 1 ? "" : "s", length,
        reading ? "file, read as " : "keystream", reading ? reading : "");
    const struct passes passes = battery_passes(report->samples);
    if (!lone)
        report_paragraph(
            report,
            "A source fails a test unless %zu to %zu of its sequences pass (section 4.2.1, "
            "rounded down as in NIST's suite). It also fails if "
            "their p-values are unevenly spread, with p under %g. That catches bits "
            "that are too regular.",
            passes.fewest, passes.most, TOO_UNEVEN);
    for (enum test test = 0; test < TESTS; test++)
        if (test_departure(test, length))
            report_paragraph(report, "The %s test departs from the publication: %s.",
                             test_names[test], test_departure(test, length));
}

static void run(struct lab *lab, struct report *report)
{
    const struct bit_file file = lab->file ? bits_of_file(lab, lab->bytes) : (struct bit_file){0};
    struct examined subject =
        lab->file ? take_file(lab, report, file) : take_keystream(lab, report);
    struct examined control = {.name = "control", .label = "control"};
    control.bits = lab_control(lab, "stats", subject.bits.count);

    const bool lone = lab->file && report->samples == 1;
    describe_method(report, &subject, file.reading, lone);
    examine(lab, &subject, report->samples, lone);
    examine(lab, &control, report->samples, lone);
    show_tests(report, &subject, &control, lone);

    struct table *strongest = report_table(report, &strongest_spec);
    subject.results[TESTS] = judge_lags(strongest, &subject);
    control.results[TESTS] = judge_lags(strongest, &control);
    show_lags(report, &subject, &control);
    judge(report, &subject, &control, lone);
    if (file.doubt)
        report_verdict(report, "%s", file.doubt);
}

const struct experiment stats_experiment = {
    .name = "stats",
    .question = "Do the bits pass the usual tests of randomness?",
    .usual_samples = USUAL_SEQUENCES,
    .most_samples = 5000,
    .takes_design = true,
    .run = run,
};
