#include <string.h>

#include "lab/english.h"
#include "lab/estimate.h"
#include "lab/fresh_keys.h"
#include "lab/leak.h"
#include "lab/recognise.h"
#include "lab/subject.h"

enum pair { UNRELATED, ONE_BIT, PAIRS };

static struct table *add_table(struct report *report)
{
    const struct table spec = {
        "which",
        "Which of two messages? Right answers, with 95% intervals",
        .columns = {{"messages", "the messages", WORDS},
                    {"trials", "trials", WHOLE},
                    {"right", subject_of(report).label, PERCENT | WITH_INTERVAL},
                    {"control", "control", PERCENT | WITH_INTERVAL}},
    };
    return report_table(report, &spec);
}

struct game {
    const struct lab *lab;
    const passdoku_layout *layout;
    struct bits keystream;
    enum pair pair;
    bool *won; /* by trial */
};

static void write_pair(uint8_t messages[2][MAX_MASK_SIZE], enum pair pair, size_t cells,
                       struct stream *stream)
{
    english_write(messages[0], bytes_holding(cells), stream);
    memcpy(messages[1], messages[0], bytes_holding(cells));
    if (pair == ONE_BIT)
        flip_bit(messages[1], stream_below(stream, (uint32_t)cells));
    while (bits_distance(bits_of(messages[0], cells), bits_of(messages[1], cells)) == 0)
        english_write(messages[1], bytes_holding(cells), stream);
}

static bool run_trial(void *user, size_t trial)
{
    const struct game *game = user;
    const size_t cells = (size_t)game->layout->cells;
    struct stream stream = lab_stream(game->lab, "which", PAIRS * trial + game->pair);
    uint8_t messages[2][MAX_MASK_SIZE], block[MAX_MASK_SIZE];
    write_pair(messages, game->pair, cells, &stream);

    const uint32_t sent = stream_below(&stream, 2);
    memcpy(block, messages[sent], bytes_holding(cells));
    bits_xor_into(block, 0, bits_block(game->keystream, trial, cells));

    /* The attacker has only that ciphertext and the two messages. */
    bool first_fits;
    bits_xor_into(block, 0, bits_of(messages[0], cells));
    if (!recognise_mask(&first_fits, game->layout, bits_of(block, cells)))
        return false;
    game->won[trial] = first_fits == (sent == 0);
    return true;
}

static struct estimate share_won(struct lab *lab, passdoku_box box, struct bits keystream,
                                 enum pair pair)
{
    const size_t trials = keystream.count / (size_t)box_grid_cells(box);
    struct game game = {lab, lab_layout(lab, box), keystream, pair,
                        POOL_NEW(lab->pool, bool, trials)};
    lab_each(lab, trials, "trials", run_trial, &game);
    size_t wins = 0;
    for (size_t trial = 0; trial < trials; trial++)
        wins += game.won[trial];
    return estimate_share(wins, trials);
}

static void judge(struct report *report, const struct estimate right[PAIRS])
{
    const struct subject subject = subject_of(report);
    const bool broken = estimate_beats_chance(right[UNRELATED]);
    if (broken)
        report->conclusion = pool_printf(
            report->pool,
            "The %s%s is broken: ciphertext shows which of two known messages it holds.",
            subject.mask_mode ? "cipher's mask mode" : "design ",
            subject.mask_mode ? "" : subject.label);
    report_verdict(report,
                   "One block of ciphertext %s which of two messages it holds: the attack is right "
                   "in %.1f%% of trials, and in %.1f%% if they differ in a single bit.",
                   broken ? "gives away" : "was not shown to give away",
                   100 * right[UNRELATED].value, 100 * right[ONE_BIT].value);
    if (!broken && !subject.mask_mode)
        report_verdict(report,
                       "It knows only raw masks of the standard solution, so its failure does not "
                       "show that %s; lab judge has other attacks.",
                       subject.raw ? "a mixed base hides the masks" : "this design is sound");
}

void leak_which(struct lab *lab, struct report *report, size_t trials)
{
    static const char *const pairs[PAIRS] = {"are unrelated", "differ in one bit"};
    report_paragraph(report,
                     "One of two known English messages of %d bits, which is one block, is "
                     "encrypted. The attacker XORs the ciphertext with the first message, and asks "
                     "whether the result is a puzzle that a dig could have left. The control is "
                     "the same attack on ChaCha20.",
                     box_grid_cells(report->box));
    struct fresh_keys fresh = {lab, report->design, .box = report->box};
    const struct bits blocks = fresh_keystreams(&fresh, trials, 1);
    const struct bits control = lab_control(lab, "which", blocks.count);
    struct table *table = add_table(report);
    for (enum pair pair = 0; pair < PAIRS; pair++)
        ADD_ROW(table, TEXT(pairs[pair]), NUMBER(trials),
                ESTIMATE(share_won(lab, report->box, blocks, pair)),
                ESTIMATE(share_won(lab, report->box, control, pair)));
    judge(report, table_numbers(table, "right"));
}
