#include "lab/estimate.h"
#include "lab/guess.h"
#include "platform/clock.h"
#include "sudoku/generate/dig.h"
#include "sudoku/generate/plain_puzzle.h"

enum step { ARGON2ID, SHUFFLE, DIG, HEADER_MAC, CHACHA, STEPS };
enum way { BY_DIG, BY_SHUFFLE, BY_MAC, WAYS };

static const struct table steps_spec = {
    "steps",
    "The steps of a guess, with 95% intervals",
    .columns = {{"step", "step", WORDS}, {"ms", "ms", FIGURES | WITH_INTERVAL}},
};

static const struct table ways_spec = {
    "ways",
    "Three searches of the whole list; they share their runs of Argon2id",
    .columns = {{"way", "way", WORDS},
                {"found", "found", WORDS},
                {"digs", "digs", WHOLE},
                {"ms", "ms a\nguess", FIGURES},
                {"over_argon2id", "more than\nArgon2id", FINE_PERCENT}},
};

struct search {
    struct lab *lab;
    const struct word_list *list;
    struct evidence evidence;
    uint8_t *keys; /* of each guess */
    double since;  /* the start of the step under way */
    struct tally ms[STEPS];
};

struct finding {
    const char *last_fit;
    size_t fits, digs;
    double ms; /* for each guess, beyond Argon2id */
};

/* Times the step that has just ended. */
static void record_time(struct search *search, enum step step)
{
    tally_add(&search->ms[step], 1000 * (clock_seconds() - search->since));
    search->since = clock_seconds();
}

static void derive_keys(struct search *search)
{
    struct lab *lab = search->lab;
    search->keys = pool_array(lab->pool, search->list->count, KEY_SIZE);
    lab->start_progress(search->list->count, "keys");
    for (size_t i = 0; i < search->list->count; i++) {
        uint8_t *key = search->keys + i * KEY_SIZE, control[MAX_MASK_SIZE];
        search->since = clock_seconds();
        lab_derive(lab, key, search->list->words[i], search->evidence.header.salt);
        record_time(search, ARGON2ID);
        crypto_chacha(control, mask_size(search->evidence.layout), key, 0);
        record_time(search, CHACHA);
        lab->update_progress(i + 1);
    }
}

static bool key_fits(struct search *search, enum way way, const uint8_t key[KEY_SIZE], size_t *digs)
{
    const struct evidence *evidence = &search->evidence;
    search->since = clock_seconds();
    if (way == BY_MAC) {
        const bool fits = evidence_fits_mac(evidence, key);
        record_time(search, HEADER_MAC);
        return fits;
    }

    const struct recipe recipe = keystream_recipe(evidence->layout->box, 1);
    struct masked_grid grid;
    uint16_t order[MAX_CELLS];
    generate_undug(&grid, order, evidence->layout, key, &recipe);
    record_time(search, SHUFFLE);
    if (way == BY_SHUFFLE && !evidence_fits_order(evidence, order))
        return false;

    ++*digs;
    pool_must_have_memory(search->lab->pool, dig(&grid, order));
    record_time(search, DIG);
    return evidence_fits_puzzle(evidence, &grid);
}

static struct finding search_by(struct search *search, enum way way)
{
    const struct word_list *list = search->list;
    struct finding finding = {0};
    search->lab->start_progress(list->count, "guesses");
    const double start = clock_seconds();
    for (size_t i = 0; i < list->count; i++) {
        if (key_fits(search, way, search->keys + i * KEY_SIZE, &finding.digs)) {
            finding.last_fit = list->words[i];
            finding.fits++;
        }
        search->lab->update_progress(i + 1);
    }
    finding.ms = 1000 * (clock_seconds() - start) / (double)list->count;
    return finding;
}

static void show_steps(struct report *report, const struct search *search)
{
    static const char *const names[STEPS] = {"Argon2id", "shuffle", "dig", "header MAC",
                                             "control: a block of ChaCha20"};
    struct table *table = report_table(report, &steps_spec);
    struct estimate *ours = POOL_NEW(report->pool, struct estimate, STEPS);
    struct estimate *control = POOL_NEW(report->pool, struct estimate, STEPS);
    for (int step = 0; step < STEPS; step++) {
        const struct estimate ms = tally_mean(&search->ms[step]), none = {NAN, NAN, NAN};
        ADD_ROW(table, TEXT(names[step]), ESTIMATE(ms));
        ours[step] = step == CHACHA ? none : ms;
        control[step] = step == CHACHA ? ms : none;
    }
    const struct figure figure = {
        "The steps of one guess",
        FIGURE_BARS,
        .bars = {.x = {.label = "time (ms)"},
                 .y_label = "step",
                 .count = STEPS,
                 .labels = names,
                 .curves = {{"masks", TONE_MASK, ours}, {CONTROL_NAME, TONE_CONTROL, control}}},
    };
    report_figure(report, &figure);
}

static void show_ways(struct report *report, const struct finding findings[WAYS], double argon2id)
{
    static const char *const names[WAYS] = {"dig every guess", "shuffle first", "header MAC"};
    struct table *table = report_table(report, &ways_spec);
    for (int way = 0; way < WAYS; way++) {
        const struct finding finding = findings[way];
        const char *found = finding.fits > 1
                                ? pool_printf(report->pool, "%zu that fit", finding.fits)
                                : finding.last_fit;
        ADD_ROW(table, TEXT(names[way]), TEXT(found), NUMBER(finding.digs),
                NUMBER(argon2id + finding.ms), NUMBER(finding.ms / argon2id));
    }
}

static bool found_it(struct finding finding, const struct word_list *list)
{
    return finding.fits == 1 && finding.last_fit == list->planted;
}

static void judge(struct report *report, const struct word_list *list,
                  const struct finding findings[WAYS], double argon2id)
{
    report_verdict(report,
                   "Argon2id takes %s ms a guess, and digging every guess adds %.0f%% to that.",
                   report_number(report, argon2id), 100 * findings[BY_DIG].ms / argon2id);
    if (findings[BY_DIG].fits > 1)
        report_verdict(report, "So small a mask fits %zu guesses.", findings[BY_DIG].fits);
    else if (found_it(findings[BY_SHUFFLE], list))
        report_verdict(report, "With the shuffle first, %zu of %zu guesses had to be dug.",
                       findings[BY_SHUFFLE].digs, list->count);
    else
        report_verdict(report, "The shuffle's test missed it, as its dig kept early cells.");
    if (found_it(findings[BY_MAC], list)) {
        report_verdict(report, "The header's MAC finds the passphrase with no dig at all, so the "
                               "dig adds nothing to what an attacker must pay.");
        report->conclusion = "The dig does not slow the guessing of passphrases.";
    }
}

void guess_file(struct lab *lab, struct report *report, const struct word_list *list)
{
    struct search search = {lab, list,
                            .evidence = evidence_intercept(lab, report->box, list->planted)};
    derive_keys(&search);
    struct finding findings[WAYS];
    for (enum way way = 0; way < WAYS; way++)
        findings[way] = search_by(&search, way);

    show_steps(report, &search);
    guess_order(lab, report, &search.evidence, search.keys);
    show_ways(report, findings, search.ms[ARGON2ID].mean);
    judge(report, list, findings, search.ms[ARGON2ID].mean);
}
