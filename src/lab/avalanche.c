/* How much of a design's first block changes with its passphrase, or with a mask's order. */
#include <stdlib.h>

#include "base/context.h"
#include "cipher/design/stream.h"
#include "lab/estimate.h"
#include "lab/experiment.h"
#include "lab/keystreams.h"
#include "lab/subject.h"
#include "platform/kdf.h"
#include "sudoku/generate/dig.h"

enum { LETTERS = 12 };

enum change { LETTER, SWAP, CONTROL, CHANGES };

static const char *const change_names[CHANGES] = {"one letter", "one swap", "control"};

static const struct table changes_spec = {
    "changes",
    .columns = {{"change", "change", WORDS},
                {"bits", "on average", TENTHS | WITH_INTERVAL},
                {"share", "share", FINE_PERCENT},
                {"fewest", "fewest", WHOLE},
                {"most", "most", WHOLE},
                {"unchanged", "trials with\nno change", PERCENT}},
};

static const struct table ranked_spec = {
    "ranked",
    .columns = {{"rank", NULL, PERCENT},
                {"letter", NULL, WHOLE},
                {"swap", NULL, WHOLE},
                {"control", NULL, WHOLE}},
};

struct trials {
    const struct lab *lab;
    const passdoku_layout *layout;
    double *changed[CHANGES]; /* bits, by trial */
    double *density;
    passdoku_status *statuses;
};

/* What a first block is made from. */
struct input {
    uint8_t key[KEY_SIZE];
    uint32_t swapped[2]; /* places in the first mask's order; they may be the same */
};

struct digger {
    struct block_source source;
    const uint32_t *swapped;
};

static bool dig_first_mask(uint8_t *mask, const struct digger *digger)
{
    struct masked_grid grid;
    uint16_t order[MAX_CELLS];
    blocks_undug(&grid, order, digger->source, 1);
    const uint16_t cell = order[digger->swapped[0]];
    order[digger->swapped[0]] = order[digger->swapped[1]];
    order[digger->swapped[1]] = cell;
    if (!dig(&grid, order))
        return false;
    mask_pack(mask, &grid);
    return true;
}

static bool dig_masks(void *user, uint8_t *masks, uint64_t skipped, size_t count)
{
    const struct digger *digger = user;
    if (skipped > 0)
        return blocks_make(masks, digger->source, skipped, count, 1);
    return dig_first_mask(masks, digger) &&
           blocks_make(masks + mask_size(digger->source.layout), digger->source, 1, count - 1, 1);
}

/* ChaCha20 has none. */
static bool has_order(const struct design *design)
{
    return design->kind != CHACHA_BLOCKS;
}

static passdoku_status first_block(uint8_t *block, const struct trials *trials,
                                   const struct input *input)
{
    const struct design *design = &trials->lab->design;
    struct digger digger = {{design->kind, trials->layout, input->key}, input->swapped};
    const struct block_supplier supplier = {has_order(design) ? dig_masks : NULL, &digger};
    passdoku_context alone = {.jobs = 1};
    struct design_stream *stream =
        design_stream_new(&alone, design, trials->layout, input->key, supplier);
    const passdoku_status status =
        stream ? design_stream_next(stream, block, 1) : PASSDOKU_NO_MEMORY;
    design_stream_free(stream);
    return status;
}

/* Any number below `bound` but the one given. */
static uint32_t another(struct stream *stream, uint32_t given, uint32_t bound)
{
    return (given + 1 + stream_below(stream, bound - 1)) % bound;
}

/* The cost of Argon2id has no bearing on this, so it is the least. */
static bool derive(struct input *input, const char passphrase[LETTERS])
{
    return kdf_argon2id(input->key, passphrase, LETTERS, (uint8_t[SALT_SIZE]){0},
                        (passdoku_kdf){8, 1, 1});
}

/* Makes up an input, and the two that differ a little. Returns false if memory ran out. */
static bool make_inputs(struct input *given, struct input *mistyped, struct input *swapped,
                        struct stream stream, uint32_t cells)
{
    char passphrase[LETTERS];
    for (int i = 0; i < LETTERS; i++)
        passphrase[i] = (char)('a' + stream_below(&stream, 26));
    if (!derive(given, passphrase))
        return false;
    char *typo = &passphrase[stream_below(&stream, LETTERS)];
    *typo = (char)('a' + another(&stream, (uint32_t)(*typo - 'a'), 26));

    *swapped = *given;
    swapped->swapped[0] = stream_below(&stream, cells);
    swapped->swapped[1] = another(&stream, swapped->swapped[0], cells);
    return derive(mistyped, passphrase);
}

static passdoku_status run_trial(const struct trials *trials, size_t trial)
{
    const size_t cells = (size_t)trials->layout->cells;
    struct input given = {0}, changed[CONTROL] = {0};
    if (!make_inputs(&given, &changed[LETTER], &changed[SWAP],
                     lab_stream(trials->lab, "avalanche", trial), (uint32_t)cells))
        return PASSDOKU_NO_MEMORY;

    uint8_t before[MAX_MASK_SIZE], after[MAX_MASK_SIZE];
    const struct bits old = bits_of(before, cells), new = bits_of(after, cells);
    chacha_block(before, trials->layout, given.key);
    chacha_block(after, trials->layout, changed[LETTER].key);
    trials->changed[CONTROL][trial] = (double)bits_distance(old, new);

    passdoku_status status = first_block(before, trials, &given);
    for (int change = 0; change < CONTROL && !status; change++) {
        status = first_block(after, trials, &changed[change]);
        trials->changed[change][trial] = (double)bits_distance(old, new);
    }
    trials->density[trial] = (double)bits_ones(old) / (double)cells;
    return status;
}

static bool try_one(void *user, size_t trial)
{
    const struct trials *trials = user;
    trials->statuses[trial] = run_trial(trials, trial);
    return trials->statuses[trial] != PASSDOKU_NO_MEMORY;
}

static void run_trials(struct lab *lab, struct trials *trials, size_t count)
{
    trials->density = POOL_NEW(lab->pool, double, count);
    trials->statuses = POOL_NEW(lab->pool, passdoku_status, count);
    for (int change = 0; change < CHANGES; change++)
        trials->changed[change] = POOL_NEW(lab->pool, double, count);
    lab_each(lab, count, "trials", try_one, trials);
    for (size_t i = 0; i < count; i++)
        if (trials->statuses[i])
            lab_must(lab, BAD(lab->context,
                              "under the key of trial %zu, the design's steps take too many blocks "
                              "to make one, or never make one",
                              i + 1));
}

static const struct table *show_changes(struct report *report, const struct trials *trials)
{
    struct table *table = report_table(report, &changes_spec);
    table->title = pool_printf(report->pool, "Bits of a %s that change, with 95%% intervals",
                               subject_of(report).block);
    for (int change = 0; change < CHANGES; change++) {
        if (change == SWAP && !has_order(report->design))
            continue;
        struct tally bits = {0};
        double unchanged = 0;
        for (size_t i = 0; i < report->samples; i++) {
            tally_add(&bits, trials->changed[change][i]);
            unchanged += trials->changed[change][i] == 0;
        }
        ADD_ROW(table, TEXT(change_names[change]), ESTIMATE(tally_mean(&bits)),
                NUMBER(bits.mean / trials->layout->cells), NUMBER(bits.least), NUMBER(bits.most),
                NUMBER(unchanged / bits.count));
    }
    return table;
}

static int compare_doubles(const void *a, const void *b)
{
    const double x = *(const double *)a, y = *(const double *)b;
    return (x > y) - (x < y);
}

static void show_ranked(struct report *report, double *const changed[CHANGES])
{
    for (int change = 0; change < CHANGES; change++)
        qsort(changed[change], report->samples, sizeof *changed[change], compare_doubles);
    const bool swaps = has_order(report->design);
    struct table *table = report_table(report, &ranked_spec);
    for (size_t i = 0; i < report->samples; i++)
        ADD_ROW(table, NUMBER(((double)i + 0.5) / (double)report->samples),
                NUMBER(changed[LETTER][i]), NUMBER(swaps ? changed[SWAP][i] : NAN),
                NUMBER(changed[CONTROL][i]));

    const struct subject subject = subject_of(report);
    struct figure figure = {
        pool_printf(report->pool, "Bits that change, of a %s's %d%s%s", subject.block,
                    box_grid_cells(report->box), subject.mask_mode ? "" : ", under ",
                    subject.mask_mode ? "" : subject.label),
        FIGURE_LINES,
        .lines = {.x = {"trials, from the least change to the most (%)", 0, 1, .percent = true},
                  .y = {"changed (bits)", .whole = true},
                  .count = table->rows,
                  .places = table_numbers(table, "rank"),
                  .curves = {{change_names[LETTER], TONE_MASK, table_numbers(table, "letter")}}},
    };
    struct curve *next = &figure.lines.curves[1];
    if (swaps)
        *next++ = (struct curve){change_names[SWAP], TONE_SECOND, table_numbers(table, "swap")};
    *next = (struct curve){CONTROL_NAME, TONE_CONTROL, table_numbers(table, "control")};
    report_figure(report, &figure);
}

/* After steps, the share that changes no longer tells what the dig does. */
static void judge_swap(struct report *report, const struct table *table)
{
    const struct estimate *share = table_numbers(table, "share");
    const double unchanged = table_numbers(table, "unchanged")[SWAP].value;
    if (subject_of(report).raw)
        report_verdict(report, "One swap in the order changes %.1f%%, so %s.",
                       100 * share[SWAP].value,
                       share[SWAP].value < share[LETTER].value / 2
                           ? "the mixing is the work of Argon2id and ChaCha20, not of the dig"
                           : "the dig itself mixes much");
    else if (unchanged < 1)
        report_verdict(report,
                       "One swap in the first mask's order changes nothing in %.1f%% of trials, "
                       "and %.1f%% of the bits in the others.",
                       100 * unchanged, 100 * share[SWAP].value / (1 - unchanged));
    else
        report_verdict(report, "No swap in the first mask's order changed anything.");
}

static void judge(struct report *report, const struct table *table, const double *densities)
{
    const struct subject subject = subject_of(report);
    struct tally density = {0};
    for (size_t i = 0; i < report->samples; i++)
        tally_add(&density, densities[i]);
    const double unrelated = 2 * density.mean * (1 - density.mean);
    report_verdict(
        report,
        "One letter changes %.1f%% of a %s's bits, where two unrelated %ss differ in %.1f%%.",
        100 * table_numbers(table, "share")[LETTER].value, subject.block, subject.block,
        100 * unrelated);
    if (has_order(report->design))
        judge_swap(report, table);
    if (!subject.raw)
        report_verdict(report, "A broken design can score as well as a sound one here, since "
                               "Argon2id mixes the passphrase first.");
}

static void describe_method(struct report *report)
{
    const bool raw = subject_of(report).raw;
    if (!raw)
        report->question = "Does a small change alter the whole block?";
    report_paragraph(report,
                     "In a good cipher, any small change of the input changes half of the output. "
                     "Each trial %s of a made-up passphrase, and then again with one letter "
                     "changed%s. The control is ChaCha20 under the keys of the two passphrases.",
                     raw ? "digs the first mask" : "makes the first block",
                     raw ? ", and with two cells of the order swapped"
                     : has_order(report->design)
                         ? ", and with two cells swapped in the order of its first mask"
                         : "; ChaCha20 has no order in which to swap cells");
}

static void run(struct lab *lab, struct report *report)
{
    enum { KEYS_OF_A_TRIAL = 3 };
    lab_check_cost(lab, report->design, report->box, KEYS_OF_A_TRIAL * report->samples, 1);
    describe_method(report);
    struct trials trials = {lab, .layout = lab_layout(lab, report->box)};
    run_trials(lab, &trials, report->samples);

    const struct table *table = show_changes(report, &trials);
    show_ranked(report, trials.changed);
    judge(report, table, trials.density);
}

const struct experiment avalanche_experiment = {
    .name = "avalanche",
    .question = "Does a small change alter the whole mask?",
    .usual_samples = 100,
    .fewest_samples = 30,
    .most_samples = 100000,
    .takes_design = true,
    .run = run,
};
