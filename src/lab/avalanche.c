/* How much of a mask changes when its passphrase or its order changes a little. */
#include <stdlib.h>

#include "lab/estimate.h"
#include "lab/experiment.h"
#include "platform/kdf.h"
#include "sudoku/generate/dig.h"
#include "sudoku/generate/plain_puzzle.h"

enum { LETTERS = 12 };

enum change { LETTER, SWAP, CONTROL, CHANGES };

static const char *const change_names[CHANGES] = {"one letter", "one swap", "control"};

static const struct table changes_spec = {
    "changes",
    "Bits of a mask that change, with 95% intervals",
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
};

/* What one passphrase stands for. */
struct outcome {
    struct masked_grid grid;
    uint16_t order[MAX_CELLS];
    uint8_t control[MAX_MASK_SIZE];
};

static bool follow(struct outcome *outcome, const passdoku_layout *layout, const char *passphrase)
{
    /* The cost of Argon2id has no bearing on this, so it is the least. */
    uint8_t key[KEY_SIZE];
    if (!kdf_argon2id(key, passphrase, LETTERS, (uint8_t[SALT_SIZE]){0}, (passdoku_kdf){8, 1, 1}))
        return false;
    crypto_chacha(outcome->control, mask_size(layout), key, 0);
    const struct recipe recipe = keystream_recipe(layout->box, 1);
    generate_undug(&outcome->grid, outcome->order, layout, key, &recipe);
    return dig(&outcome->grid, outcome->order);
}

static double distance(const struct masked_grid *a, const struct masked_grid *b)
{
    int count = 0;
    for (int cell = 0; cell < a->layout->cells; cell++)
        count += a->kept[cell] != b->kept[cell];
    return count;
}

/* Any number below `bound` but the one given. */
static uint32_t another(struct stream *stream, uint32_t given, uint32_t bound)
{
    return (given + 1 + stream_below(stream, bound - 1)) % bound;
}

static bool try_one(void *user, size_t trial)
{
    const struct trials *trials = user;
    const uint32_t cells = (uint32_t)trials->layout->cells;
    struct stream stream = lab_stream(trials->lab, "avalanche", trial);
    char passphrase[LETTERS], mistyped[LETTERS];
    for (int i = 0; i < LETTERS; i++)
        passphrase[i] = mistyped[i] = (char)('a' + stream_below(&stream, 26));
    char *typo = &mistyped[stream_below(&stream, LETTERS)];
    *typo = (char)('a' + another(&stream, (uint32_t)(*typo - 'a'), 26));

    struct outcome before, after;
    if (!follow(&before, trials->layout, passphrase) || !follow(&after, trials->layout, mistyped))
        return false;
    trials->density[trial] = (double)masked_grid_clues(&before.grid) / cells;
    trials->changed[LETTER][trial] = distance(&before.grid, &after.grid);
    trials->changed[CONTROL][trial] =
        (double)bits_distance(bits_of(before.control, cells), bits_of(after.control, cells));

    const uint32_t a = stream_below(&stream, cells), b = another(&stream, a, cells);
    after = before;
    after.order[a] = before.order[b];
    after.order[b] = before.order[a];
    if (!dig(&after.grid, after.order))
        return false;
    trials->changed[SWAP][trial] = distance(&before.grid, &after.grid);
    return true;
}

static const struct table *show_changes(struct report *report, const struct trials *trials)
{
    struct table *table = report_table(report, &changes_spec);
    for (int change = 0; change < CHANGES; change++) {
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
    struct table *table = report_table(report, &ranked_spec);
    for (size_t i = 0; i < report->samples; i++)
        ADD_ROW(table, NUMBER(((double)i + 0.5) / (double)report->samples),
                NUMBER(changed[LETTER][i]), NUMBER(changed[SWAP][i]), NUMBER(changed[CONTROL][i]));

    const struct figure figure = {
        pool_printf(report->pool, "Bits that change, of a mask's %d", box_grid_cells(report->box)),
        FIGURE_LINES,
        .lines = {.x = {"trials, from the least change to the most (%)", 0, 1, .percent = true},
                  .y = {"changed (bits)", .whole = true},
                  .count = table->rows,
                  .places = table_numbers(table, "rank"),
                  .curves = {{change_names[LETTER], TONE_MASK, table_numbers(table, "letter")},
                             {change_names[SWAP], TONE_SECOND, table_numbers(table, "swap")},
                             {CONTROL_NAME, TONE_CONTROL, table_numbers(table, "control")}}},
    };
    report_figure(report, &figure);
}

static void judge(struct report *report, const struct table *table, const double *densities)
{
    struct tally density = {0};
    for (size_t i = 0; i < report->samples; i++)
        tally_add(&density, densities[i]);
    const double unrelated = 2 * density.mean * (1 - density.mean);
    const struct estimate *share = table_numbers(table, "share");
    report_verdict(report,
                   "One letter changes %.1f%% of a mask's bits, where two unrelated masks differ "
                   "in %.1f%%. One swap in the order changes %.1f%%, so %s.",
                   100 * share[LETTER].value, 100 * unrelated, 100 * share[SWAP].value,
                   share[SWAP].value < share[LETTER].value / 2
                       ? "the mixing is the work of Argon2id and ChaCha20, not of the dig"
                       : "the dig itself mixes much");
}

static void run(struct lab *lab, struct report *report)
{
    report_paragraph(report,
                     "In a good cipher, any small change of the input changes half of the output. "
                     "Each trial digs the first mask of a made-up passphrase, and then again with "
                     "one letter changed, and with two cells of the order swapped. The control is "
                     "ChaCha20 under the keys of the two passphrases.");
    struct trials trials = {lab, lab_layout(lab, report->box),
                            .density = POOL_NEW(lab->pool, double, report->samples)};
    for (int change = 0; change < CHANGES; change++)
        trials.changed[change] = POOL_NEW(lab->pool, double, report->samples);
    lab_each(lab, report->samples, "trials", try_one, &trials);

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
