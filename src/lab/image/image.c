/* `lab image`: the scores of papers on image ciphers, beside what an attacker recovers. */
#include <string.h>

#include "base/statistics.h"
#include "lab/experiment.h"
#include "lab/image/png_file.h"
#include "lab/image/trial.h"

enum { MAX_DESIGNS = 7 };

/* clang-format off */
#define SCORE_COLUMNS \
    {"entropy", "entropy", THOUSANDTHS}, {"chi_square", "chi-\nsquare", WHOLE}, \
    {"horizontal", "hori-\nzontal", THOUSANDTHS}, {"vertical", "verti-\ncal", THOUSANDTHS}, \
    {"diagonal", "diago-\nnal", THOUSANDTHS}, {"npcr", "NPCR", FINE_PERCENT}, \
    {"uaci", "UACI", FINE_PERCENT}, {"recovered", "pixels\nright", FINE_PERCENT}
/* clang-format on */

static const struct table designs_spec = {
    "designs", "The encrypted picture's scores, and what the attacker gets right",
    .columns = {{"design", "design", WORDS},
                SCORE_COLUMNS,
                {"p", NULL, P_VALUE},
                {"base", NULL, WORDS},
                {"flaw", NULL, WORDS}}};

static const struct table references_spec = {
    "references", "The plain picture, and the ideal of endless random pixels",
    .columns = {{"picture", "picture", WORDS}, SCORE_COLUMNS}};

static const struct table picture_spec = {.columns = {{"width", NULL, WHOLE},
                                                      {"height", NULL, WHOLE},
                                                      {"commonest_grey", NULL, FINE_PERCENT}}};

struct plain_picture {
    struct picture picture;
    struct scores scores;
    double commonest; /* the share of one grey, which a blank guess could get right */
};

static struct picture read_picture(struct lab *lab, struct report *report)
{
    if (!lab->file) {
        report_paragraph(report, "No picture was named, so this is a drawing of a house.");
        return picture_of_house(lab->pool);
    }
    report->file = lab->file;
    const struct png_file file = png_file_read(lab, lab->bytes);
    if (MAX(file.width, file.height) > PICTURE_MAX_SIDE)
        report_paragraph(report, "The picture was scaled down from %dx%d to %dx%d pixels.",
                         file.width, file.height, file.picture.width, file.picture.height);
    return file.picture;
}

static const struct plain_picture *measure_plain(struct pool *pool, struct picture picture)
{
    struct plain_picture *plain = POOL_NEW(pool, struct plain_picture, 1);
    *plain = (struct plain_picture){picture, .scores = scores_of(picture)};
    for (int grey = 0; grey < GREYS; grey++)
        plain->commonest = fmax(plain->commonest, plain->scores.histogram[grey]);
    plain->commonest /= (double)picture_size(picture);
    return plain;
}

static void describe_method(struct report *report, const struct plain_picture *plain)
{
    report_paragraph(
        report,
        "Its %dx%d pixels, as bytes of grey over white, are encrypted row by row. The scores are "
        "the histogram's entropy and chi-square, the correlation of neighbours in three "
        "directions, and NPCR and UACI: how many pixels change, and how much, if one pixel is "
        "changed and the key is fresh, as in each run of encrypt. Those two only measure the "
        "fresh key. Under the same key, any stream cipher changes that one pixel alone.",
        plain->picture.width, plain->picture.height);
    report_paragraph(report,
                     "The attacker has one ciphertext, its width and the design, but no key. They "
                     "look for repeats, bias and correlations in keystream of their own, and use "
                     "what they find. A pixel is right if its grey is exact. The formats html, svg "
                     "and png show the pictures.");
}

static size_t choose_designs(struct design designs[MAX_DESIGNS], struct lab *lab)
{
    static const char *const usual[] = {"mask", "repeat", "xor:2", "xor:3", "neumann", "whitened"};
    const struct design control = {.kind = CHACHA_BLOCKS};
    size_t count = 0;
    if (!lab->design_given && lab->design.kind == STANDARD_MASKS)
        for (; count < COUNT(usual); count++)
            lab_must(lab, design_parse(lab->context, &designs[count],
                                       (passdoku_design){.steps = usual[count]}));
    else if (memcmp(&lab->design, &control, sizeof control) != 0)
        designs[count++] = lab->design;
    designs[count++] = control;
    return count;
}

#define SCORE_CELLS(scores)                                                                        \
    NUMBER((scores).entropy), NUMBER((scores).chi_square), NUMBER((scores).horizontal),            \
        NUMBER((scores).vertical), NUMBER((scores).diagonal)

static void add_design(struct table *table, const struct design *design, const struct trial *trial)
{
    char *name = POOL_NEW(table->pool, char, DESIGN_NAME_SIZE);
    design_spell(name, design);
    ADD_ROW(table, TEXT(name), SCORE_CELLS(trial->scores), NUMBER(trial->difference.npcr),
            NUMBER(trial->difference.uaci), NUMBER(trial->right),
            NUMBER(chi_square_tail(trial->scores.chi_square, GREYS - 1)), TEXT(design_base(design)),
            TEXT(trial->flaw));
}

static void add_references(struct report *report, const struct plain_picture *plain)
{
    const struct scores ideal = {.entropy = 8, .chi_square = GREYS - 1};
    struct table *table = report_table(report, &references_spec);
    ADD_ROW(table, TEXT("plain"), SCORE_CELLS(plain->scores), NUMBER(NAN), NUMBER(NAN),
            NUMBER(NAN));
    ADD_ROW(table, TEXT("ideal"), SCORE_CELLS(ideal), NUMBER(1 - 1.0 / GREYS),
            NUMBER((GREYS + 1.0) / (3 * GREYS)), NUMBER(1.0 / GREYS));
    ADD_ROW(report_table(report, &picture_spec), NUMBER(plain->picture.width),
            NUMBER(plain->picture.height), NUMBER(plain->commonest));
}

/* A line of the gallery: a heading, and cells from a row of a table. */
static const char *line_of(const struct table *table, size_t row, const char *heading, int first,
                           int last)
{
    for (int column = first; column <= last; column++) {
        char text[CELL_SIZE];
        table_spell(text, table, row, column);
        heading = pool_printf(table->pool, "%s%s %s", heading, column > first ? "," : "", text);
    }
    return heading;
}

static struct exhibit exhibit_of(const struct table *table, size_t row, const char *name,
                                 const struct trial *trial)
{
    return (struct exhibit){
        name,
        .scores = {line_of(table, row, "entropy", 1, 1), line_of(table, row, "chi-square", 2, 2),
                   line_of(table, row, "neighbours", 3, 5), line_of(table, row, "NPCR", 6, 6),
                   line_of(table, row, "UACI", 7, 7)},
        .pixels = trial->encrypted.pixels,
        .histogram = trial->scores.histogram,
        .recovered = trial->flaw ? trial->recovered.pixels : NULL,
        .caption =
            trial->flaw ? pool_printf(table->pool, "%.1f%% right", 100 * trial->right) : "nothing",
    };
}

static struct exhibit plain_exhibit(struct pool *pool, const struct plain_picture *plain)
{
    struct table table = references_spec;
    table.pool = pool;
    ADD_ROW(&table, TEXT("plain"), SCORE_CELLS(plain->scores));
    return (struct exhibit){
        "not encrypted",
        .scores = {line_of(&table, 0, "entropy", 1, 1), line_of(&table, 0, "chi-square", 2, 2),
                   line_of(&table, 0, "neighbours", 3, 5)},
        .pixels = plain->picture.pixels,
        .histogram = plain->scores.histogram,
        .caption = pool_printf(pool, "%.1f%% is of one grey", 100 * plain->commonest),
    };
}

static void conclude_design(struct report *report, const struct design *design,
                            const struct trial *trial)
{
    const bool level = chi_square_tail(trial->scores.chi_square, GREYS - 1) >= 0.01;
    report_verdict(report,
                   "Under %s, entropy is %.3f, NPCR %.2f%% and UACI %.2f%%%s; the attacker gets "
                   "%.1f%% of the pixels right.",
                   report_design(report, design), trial->scores.entropy,
                   100 * trial->difference.npcr, 100 * trial->difference.uaci,
                   level ? "" : ", and the histogram fails chi-square at 1%", 100 * trial->right);
}

static void run(struct lab *lab, struct report *report)
{
    const struct plain_picture *plain = measure_plain(lab->pool, read_picture(lab, report));
    describe_method(report, plain);

    struct design designs[MAX_DESIGNS];
    const size_t count = choose_designs(designs, lab);
    report->design = count < MAX_DESIGNS ? &lab->design : NULL;
    struct trial *trials = POOL_NEW(lab->pool, struct trial, count);
    struct exhibit *exhibits = POOL_NEW(lab->pool, struct exhibit, count + 1);
    struct table *table = report_table(report, &designs_spec);
    exhibits[0] = plain_exhibit(lab->pool, plain);
    for (size_t i = 0; i < count; i++) {
        trials[i] = trial_run(lab, &designs[i], report->box, plain->picture);
        add_design(table, &designs[i], &trials[i]);
        if (trials[i].flaw || i == 0 || i + 1 == count)
            conclude_design(report, &designs[i], &trials[i]);
        const char *name = i + 1 < count ? report_design(report, &designs[i]) : CONTROL_NAME;
        exhibits[i + 1] = exhibit_of(table, i, name, &trials[i]);
    }
    add_references(report, plain);
    report_figure(report, &(struct figure){"A picture under each design: its scores, and what an "
                                           "attacker without the key sees",
                                           FIGURE_GALLERY,
                                           .gallery = {plain->picture.width, plain->picture.height,
                                                       count + 1, exhibits}});
    report_verdict(report,
                   "A blank page of the best grey would get %.1f%%. Good scores do not show that a "
                   "picture is hidden. Nor does the failure of this attacker, who needs large "
                   "areas of one grey unless a block repeats: lab judge breaks more designs.",
                   100 * plain->commonest);
}

const struct experiment image_experiment = {
    .name = "image",
    .question = "Do good scores show that a picture is hidden?",
    .takes_design = true,
    .run = run,
};
