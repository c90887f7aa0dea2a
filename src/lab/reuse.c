/*
 * The idea taken literally: one mask, repeated over the whole message. `encrypt` never does it.
 * Any other design that is asked for meets the same attacks.
 */
#include <string.h>

#include "lab/english.h"
#include "lab/estimate.h"
#include "lab/experiment.h"
#include "lab/fresh_keys.h"
#include "lab/reuse_picture.h"

enum { REPEATS = 8, EXCERPT = 56 };

static const struct table excerpts_spec = {
    "excerpts",
    "How the first message starts",
    .columns = {{"stage", "", WORDS}, {"text", "", WORDS}},
};

/* The message is n² bytes, which is eight masks. An attack turns ciphertext into its best guess. */
struct trial {
    size_t cells;
    uint8_t message[MAX_CELLS], ciphertext[MAX_CELLS], guess[MAX_CELLS];
};

static void attack_known_start(struct trial *trial)
{
    uint8_t mask[MAX_MASK_SIZE];
    for (size_t i = 0; i < bytes_holding(trial->cells); i++)
        mask[i] = trial->ciphertext[i] ^ trial->message[i];
    bits_xor_repeated(trial->guess, REPEATS * trial->cells, bits_of(mask, trial->cells));
}

/* Changes `width` bits of the guessed mask, in all its repeats, to what reads most like English. */
static void improve(struct trial *trial, const double scores[256], size_t first, size_t width)
{
    size_t places[REPEATS], shifts[REPEATS];
    for (size_t i = 0; i < REPEATS; i++) {
        places[i] = (first + i * trial->cells) / 8;
        shifts[i] = 8 - width - (first + i * trial->cells) % 8;
    }

    unsigned best = 0;
    double best_score = -INFINITY;
    for (unsigned change = 0; change < 1U << width; change++) {
        double score = 0;
        for (size_t i = 0; i < REPEATS; i++)
            score += scores[trial->guess[places[i]] ^ change << shifts[i]];
        if (score > best_score) {
            best_score = score;
            best = change;
        }
    }
    for (size_t i = 0; i < REPEATS; i++)
        trial->guess[places[i]] ^= (uint8_t)(best << shifts[i]);
}

/*
 * In a mask of odd length, each bit meets the top bit of some byte within eight repeats, and ASCII
 * has a zero there. In other masks groups of bits stay together, and only frequencies can tell.
 */
static void attack_english(struct trial *trial)
{
    enum { PASSES = 3 };
    const size_t width = trial->cells % 8 == 0 ? 8 : trial->cells % 4 == 0 ? 4 : 1;
    double scores[256];
    english_scores(scores);
    for (int pass = 0; pass < PASSES; pass++)
        for (size_t first = 0; first < trial->cells; first += width)
            improve(trial, scores, first, width);
}

struct attack {
    const char *name;
    void (*run)(struct trial *trial);
    size_t known;
};

struct recovered {
    double mask, text;
};

struct trials {
    const struct lab *lab;
    const struct attack *attack;
    size_t cells;
    const uint8_t *keystreams; /* of all messages; NULL for the control */
    struct recovered *recovered;
    struct trial first;
};

/* All of the control at once could take 400 MB, so each trial makes its own part. */
static void encrypt(struct trial *trial, const struct trials *trials, size_t index)
{
    enum { CHACHA_BLOCK = 64 };
    const size_t at = index * trial->cells, lead = at % CHACHA_BLOCK;
    uint8_t control[CHACHA_BLOCK + MAX_CELLS];
    if (!trials->keystreams)
        crypto_chacha(control, lead + trial->cells, lab_stream(trials->lab, "reuse", 0).seed,
                      (uint32_t)(at / CHACHA_BLOCK));
    const uint8_t *keystream = trials->keystreams ? trials->keystreams + at : control + lead;
    for (size_t i = 0; i < trial->cells; i++)
        trial->ciphertext[i] = trial->message[i] ^ keystream[i];
}

static bool try_one(void *user, size_t index)
{
    struct trials *trials = user;
    const size_t cells = trials->cells, known = trials->attack->known;
    struct trial trial = {.cells = cells};
    struct stream stream = lab_stream(trials->lab, "reuse", index + 1);
    english_write(trial.message, cells, &stream);
    encrypt(&trial, trials, index);
    memcpy(trial.guess, trial.ciphertext, cells);
    trials->attack->run(&trial);

    size_t right = 0;
    for (size_t i = known; i < cells; i++)
        right += trial.guess[i] == trial.message[i];
    const size_t wrong = bits_distance(bits_of(trial.guess, cells), bits_of(trial.message, cells));
    trials->recovered[index] = (struct recovered){1 - (double)wrong / (double)cells,
                                                  (double)right / (double)(cells - known)};
    if (index == 0)
        trials->first = trial;
    return true;
}

static struct recovered try_all(struct lab *lab, struct trials *trials, size_t count)
{
    trials->recovered = POOL_NEW(lab->pool, struct recovered, count);
    lab_each(lab, count, "messages", try_one, trials);
    struct tally mask = {0}, text = {0};
    for (size_t i = 0; i < count; i++) {
        tally_add(&mask, trials->recovered[i].mask);
        tally_add(&text, trials->recovered[i].text);
    }
    return (struct recovered){mask.mean, text.mean};
}

/* Whether the design is the idea as first proposed. */
static bool is_literal(const struct report *report)
{
    return strcmp(report_design(report, report->design), "repeat") == 0;
}

static struct table *add_table(struct report *report)
{
    const struct table spec = {
        "attacks",
        "What an attacker recovers, on average",
        .columns = {{"attack", "from", WORDS},
                    {"bytes", "ciphertext\nbytes", WHOLE},
                    {"known", "known\nbytes", WHOLE},
                    {"mask_right", is_literal(report) ? "bits of\nthe mask" : "bits of\nblock 1",
                     FINE_PERCENT},
                    {"text_right", "unknown bytes\nof the text", FINE_PERCENT},
                    {"control", "the same,\nin the control", FINE_PERCENT}},
    };
    return report_table(report, &spec);
}

static void add_excerpt(struct table *table, const char *stage, const uint8_t *text, size_t size)
{
    ADD_ROW(table, TEXT(stage), TEXT(english_excerpt(table->pool, text, MIN(size, EXCERPT))));
}

static const struct table *attack_texts(struct lab *lab, struct report *report,
                                        struct bits keystreams)
{
    const size_t cells = (size_t)box_grid_cells(report->box), count = report->samples;
    const struct attack attacks[] = {{"a known start", attack_known_start, bytes_holding(cells)},
                                     {"ciphertext alone", attack_english, 0}};
    struct trials design = {lab, .cells = cells, .keystreams = keystreams.bytes};
    struct trials control = {lab, .cells = cells};

    struct table *table = add_table(report);
    for (size_t i = 0; i < COUNT(attacks); i++) {
        design.attack = control.attack = &attacks[i];
        const struct recovered recovered = try_all(lab, &design, count);
        ADD_ROW(table, TEXT(attacks[i].name), NUMBER(cells), NUMBER(attacks[i].known),
                NUMBER(recovered.mask), NUMBER(recovered.text),
                NUMBER(try_all(lab, &control, count).text));
    }

    struct table *excerpts = report_table(report, &excerpts_spec);
    add_excerpt(excerpts, "as written", design.first.message, cells);
    add_excerpt(excerpts, "encrypted", design.first.ciphertext, cells);
    add_excerpt(excerpts, "from ciphertext alone", design.first.guess, cells);
    add_excerpt(excerpts, "the same, in control", control.first.guess, cells);
    return table;
}

static void describe_method(struct report *report)
{
    if (!is_literal(report))
        report->question = "Do the attacks on a repeated mask break this design?";
    report_paragraph(
        report,
        "%s One attacker knows how it starts; the other knows only that it is English in ASCII. "
        "The control is ChaCha20, which does not repeat.",
        is_literal(report)
            ? "Taken literally, the idea XORs one mask over the whole message, again and again. "
              "That mode exists only here. Each sample is an English message, eight masks long, "
              "under a mask of its own."
            : "These attacks assume that the keystream's first block is repeated. Each sample is "
              "an English message, eight blocks long, under a key of its own.");
}

static void judge(struct report *report, const struct table *table)
{
    const struct estimate *text = table_numbers(table, "text_right");
    const bool broken = text[0].value > 0.9 && table_numbers(table, "control")[0].value < 0.1;
    const bool literal = is_literal(report);
    report_verdict(
        report,
        "%s%s %s. %.0f known bytes give %.1f%% of the %s and %.1f%% of the other bytes. With "
        "none known, %.0f bytes of ciphertext give %.1f%% of the text.",
        literal ? "A repeated mask" : "The design ",
        literal ? "" : report_design(report, report->design),
        broken ? "protects nothing" : "was not broken by the attacks on text",
        table_numbers(table, "known")[0].value, 100 * table_numbers(table, "mask_right")[0].value,
        literal ? "mask" : "first block", 100 * text[0].value,
        table_numbers(table, "bytes")[1].value, 100 * text[1].value);
    if (!broken)
        report_verdict(
            report,
            "That shows only that its blocks are not all alike; lab judge has other attacks.");
}

static const struct design *chosen_design(struct lab *lab)
{
    if (lab->design_given)
        return &lab->design;
    struct design *repeat = POOL_NEW(lab->pool, struct design, 1);
    lab_must(lab, design_parse(lab->context, repeat,
                               (passdoku_design){"repeat", lab->design.kind == MIXED_MASKS}));
    return repeat;
}

static void run(struct lab *lab, struct report *report)
{
    report->design = chosen_design(lab);
    struct fresh_keys fresh = {lab, report->design, .box = report->box};
    const struct bits keystreams = fresh_keystreams(&fresh, report->samples, REPEATS);
    describe_method(report);
    reuse_picture(lab, report,
                  is_literal(report) ? "one mask, repeated"
                                     : report_design(report, report->design));
    judge(report, attack_texts(lab, report, keystreams));
}

const struct experiment reuse_experiment = {
    .name = "reuse",
    .question = "What if one mask is repeated over the message?",
    .usual_samples = 100,
    .fewest_samples = 10,
    .most_samples = 100000,
    .takes_design = true,
    .run = run,
};
