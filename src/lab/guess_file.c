#include <string.h>

#include "cipher/decrypt.h"
#include "cipher/encrypt.h"
#include "generate/dig.h"
#include "generate/generate.h"
#include "lab/english.h"
#include "lab/estimate.h"
#include "lab/guess.h"
#include "platform/clock.h"

enum { STRETCHES = 16 };

enum step { ARGON2ID, SHUFFLE, DIG, HEADER_MAC, CHACHA, STEPS };
enum way { BY_DIG, BY_SHUFFLE, BY_MAC, WAYS };

static const struct table steps_plan = {
    "steps",
    "The steps of a guess, with 95% intervals",
    .columns = {{"step", "step", WORDS}, {"ms", "ms", FIGURES | WITH_INTERVAL}},
};

static const struct table ways_plan = {
    "ways",
    "Three ways through the whole list",
    .columns = {{"way", "way", WORDS},
                {"found", "found", WORDS},
                {"digs", "digs", WHOLE},
                {"ms", "ms a\nguess", FIGURES},
                {"over_argon2id", "more than\nArgon2id", FINE_PERCENT}},
};

static const struct table order_plan = {
    "order",
    .columns = {{"place", NULL, TENTHS}, {"kept", NULL, PERCENT}, {"control_kept", NULL, PERCENT}},
};

/* What the attacker has: a file's header, and its first mask, from a known start of the message. */
struct evidence {
    struct header header;
    uint8_t mask[MAX_MASK_SIZE];
    int clues;
};

struct search {
    const struct layout *layout;
    struct evidence evidence;
    struct tally ms[STEPS];
    const char *found[WAYS];
    size_t shuffles_passed;
    double kept_early; /* in each guess's own mask, summed */

    /* Of the cells in each stretch of a guess's order: kept in its own mask, and in the victim's.
     */
    struct tally own[STRETCHES], foreign[STRETCHES];
};

static struct evidence intercept(struct lab *lab, struct box box, const char *passphrase)
{
    const size_t cells = (size_t)box_grid_cells(box), size = bytes_holding(cells);
    struct stream stream = lab_stream(lab, "victim", 0);
    struct header header = {PASSDOKU_MODE_MASK, box, .kdf = lab->kdf};
    for (int i = 0; i < SALT_SIZE; i++)
        header.salt[i] = (uint8_t)stream_word(&stream);
    uint8_t key[KEY_SIZE], message[MAX_MASK_SIZE];
    guess_key(lab, key, passphrase, header.salt);
    english_write(message, size, &stream);
    struct buffer file = {0};
    lab_insist(lab, encrypt_with(lab->context, buffer_writer(&file),
                                 span_reader(&(struct span){message, size}), header, key, false));

    struct span unread = {file.bytes, file.size};
    struct opener *opener;
    lab_insist(lab, opener_new(lab->context, &opener, span_reader(&unread)));
    lab_insist(lab, opener_next(opener));
    struct evidence evidence = {.header = opener->header};
    for (size_t i = 0; i < size; i++)
        evidence.mask[i] = opener->chunk.stored[i] ^ message[i];
    evidence.clues = (int)bits_ones(bits_of(evidence.mask, cells));
    opener_free(opener);
    buffer_free(&file);
    return evidence;
}

/* The start of an order, where a dig keeps next to nothing: 300 cells at 49x49. */
static int early_cells(const struct layout *layout)
{
    return layout->cells / 8;
}

static int kept_early(const uint8_t *mask, const uint16_t *order, const struct layout *layout)
{
    int kept = 0;
    for (int i = 0; i < early_cells(layout); i++)
        kept += mask_bit(mask, order[i]);
    return kept;
}

/* A wrong order starts with its fair share of the clues, so it fails at a quarter of that. */
static bool order_fits(const struct search *search, const uint16_t *order)
{
    const struct layout *layout = search->layout;
    return 4 * kept_early(search->evidence.mask, order, layout) * layout->cells <=
           search->evidence.clues * early_cells(layout);
}

/* Books the time since `*since` to a step, and starts the next. */
static void lap(struct search *search, enum step step, double *since)
{
    const double now = clock_seconds();
    tally_add(&search->ms[step], 1000 * (now - *since));
    *since = now;
}

static void note_order(struct search *search, const uint8_t *mask, const uint16_t *order,
                       bool right)
{
    const int cells = search->layout->cells;
    search->kept_early += kept_early(mask, order, search->layout);
    for (int i = 0; i < cells; i++) {
        tally_add(&search->own[i * STRETCHES / cells], mask_bit(mask, order[i]));
        if (!right)
            tally_add(&search->foreign[i * STRETCHES / cells],
                      mask_bit(search->evidence.mask, order[i]));
    }
}

/* The ways share their steps, so each step is run and timed once. */
static void try_guess(struct lab *lab, struct search *search, const char *guess)
{
    const struct evidence *evidence = &search->evidence;
    const size_t cells = (size_t)search->layout->cells;
    const struct recipe recipe = keystream_recipe(search->layout->box, 1);
    uint8_t key[KEY_SIZE], mac[HASH_SIZE], mask[MAX_MASK_SIZE], control[MAX_MASK_SIZE];
    uint16_t order[MAX_CELLS];
    struct puzzle puzzle;
    double since = clock_seconds();

    guess_key(lab, key, guess, evidence->header.salt);
    lap(search, ARGON2ID, &since);

    header_mac(mac, &evidence->header, key);
    const bool mac_fits = memcmp(mac, evidence->header.mac, HASH_SIZE) == 0;
    lap(search, HEADER_MAC, &since);

    crypto_chacha(control, bytes_holding(cells), key, 0);
    lap(search, CHACHA, &since);

    generate_undug(&puzzle, order, search->layout, key, &recipe);
    const bool shuffle_fits = order_fits(search, order);
    lap(search, SHUFFLE, &since);

    pool_insist(lab->pool, dig(&puzzle, order));
    mask_pack(mask, &puzzle);
    const bool mask_fits = bits_distance(bits_of(mask, cells), bits_of(evidence->mask, cells)) == 0;
    lap(search, DIG, &since);

    const bool fits[WAYS] = {mask_fits, shuffle_fits && mask_fits, mac_fits};
    for (int way = 0; way < WAYS; way++)
        if (fits[way] && !search->found[way])
            search->found[way] = guess;
    search->shuffles_passed += shuffle_fits;
    note_order(search, mask, order, mac_fits);
}

static void show_steps(struct report *report, const struct search *search)
{
    static const char *const names[STEPS] = {"Argon2id", "shuffle", "dig", "header MAC",
                                             "control: a block of ChaCha20"};
    struct table *table = report_table(report, &steps_plan);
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

static void show_order(struct report *report, const struct search *search)
{
    struct table *table = report_table(report, &order_plan);
    for (int i = 0; i < STRETCHES; i++)
        ADD_ROW(table, NUMBER((i + 0.5) * search->layout->cells / STRETCHES),
                NUMBER(search->own[i].mean), NUMBER(tally_mean(&search->foreign[i]).value));
    const struct figure figure = {
        "A mask gives its order away",
        FIGURE_LINES,
        .lines = {.x = {"place in the order (cells)", 0, search->layout->cells, .whole = true},
                  .y = {"kept (%)", 0, 1, .percent = true},
                  .count = STRETCHES,
                  .places = table_numbers(table, "place"),
                  .curves = {{"a mask in its own order", TONE_MASK, table_numbers(table, "kept")},
                             {"in the order of a wrong guess (control)", TONE_CONTROL,
                              table_numbers(table, "control_kept")}}},
    };
    report_figure(report, &figure);
}

static const struct table *show_ways(struct report *report, const struct search *search)
{
    static const char *const names[WAYS] = {"dig every guess", "shuffle first", "header MAC"};
    const struct tally *ms = search->ms;
    const size_t digs[WAYS] = {report->samples, search->shuffles_passed, 0};
    struct table *table = report_table(report, &ways_plan);
    for (int way = 0; way < WAYS; way++) {
        const double check = ms[way == BY_MAC ? HEADER_MAC : SHUFFLE].mean +
                             ms[DIG].mean * (double)digs[way] / (double)report->samples;
        ADD_ROW(table, TEXT(names[way]), TEXT(search->found[way]), NUMBER(digs[way]),
                NUMBER(ms[ARGON2ID].mean + check), NUMBER(check / ms[ARGON2ID].mean));
    }
    return table;
}

void guess_file(struct lab *lab, struct report *report, const struct word_list *list)
{
    struct search search = {lab_layout(lab, report->box),
                            .evidence = intercept(lab, report->box, list->planted)};
    lab->start_progress(list->count, "guesses");
    for (size_t i = 0; i < list->count; i++) {
        try_guess(lab, &search, list->words[i]);
        lab->update_progress(i + 1);
    }
    show_steps(report, &search);

    const int early = early_cells(search.layout);
    report_paragraph(report,
                     "An attacker who knows the first %zu bytes of a file's message has its first "
                     "mask, and can dig every guess to compare. But the digs here kept %.2f%% "
                     "of the first %d cells of their order, so the shuffle alone rejects a wrong "
                     "guess, and only what passes is dug. The header's MAC needs no known bytes, "
                     "no shuffle and no dig.",
                     mask_size(search.layout),
                     100 * search.kept_early / early / (double)list->count, early);
    show_order(report, &search);
    const struct estimate *over = table_numbers(show_ways(report, &search), "over_argon2id");

    report_verdict(report,
                   "Argon2id takes %s ms a guess, and digging every guess adds %.0f%% to that.",
                   report_number(report, search.ms[ARGON2ID].mean), 100 * over[BY_DIG].value);
    if (search.found[BY_SHUFFLE] == list->planted)
        report_verdict(report, "With the shuffle first, %zu of %zu guesses had to be dug.",
                       search.shuffles_passed, list->count);
    else
        report_verdict(report, "The shuffle's test missed it, as its dig kept early cells.");
    if (search.found[BY_MAC] == list->planted)
        report_verdict(report, "The header's MAC finds the passphrase with no dig at all, so the "
                               "dig adds nothing to what an attacker must pay.");
}
