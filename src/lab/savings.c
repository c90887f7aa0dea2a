/* How many clues variants save, beside the plain sudoku. */
#include "base/bits.h"
#include "base/text/choice.h"
#include "lab/estimate.h"
#include "lab/experiment.h"
#include "sudoku/generate/generator.h"
#include "sudoku/grid/variant_layout.h"

static const struct table variants_spec = {
    "variants",
    "Clues by variant, with 95% intervals",
    .columns = {{"variant", "variant", WORDS},
                {"cells", "cells", WHOLE},
                {"regions", "regions", WHOLE},
                {"clues", "clues", TENTHS | WITH_INTERVAL},
                {"share", "kept\nshare", PERCENT},
                {"saved", "clues\nsaved", TENTHS | WITH_INTERVAL}},
};

struct sampling {
    struct lab *lab;
    struct recipe recipe;
    passdoku_layout *layout;
    int *clues; /* by puzzle; 0 if its recipe has none */
};

static bool count_clues(void *user, size_t index)
{
    const struct sampling *sampling = user;
    struct generator generator = {&(passdoku_context){0}, sampling->layout, sampling->lab->key,
                                  .recipe = sampling->recipe};
    generator.recipe.number = index + 1;
    const passdoku_status status = generator_run(&generator);
    sampling->clues[index] = status ? 0 : masked_grid_clues(&generator.grid);
    generator_end(&generator);
    return status != PASSDOKU_NO_MEMORY;
}

static struct estimate difference(struct estimate a, struct estimate b)
{
    const double value = a.value - b.value, reach = hypot(a.high - a.value, b.high - b.value);
    return (struct estimate){value, value - reach, value + reach};
}

/* The first row must be the plain sudoku's. */
static void add_variant(struct lab *lab, const struct report *report, struct table *table,
                        unsigned variant)
{
    struct sampling sampling = {lab,
                                {RECIPE_SUDOKU, report->box, .variant = variant},
                                variant_layout(report->box, variant),
                                POOL_NEW(lab->pool, int, report->samples)};
    pool_must_have_memory(lab->pool, sampling.layout);
    lab_each(lab, report->samples, "puzzles", count_clues, &sampling);
    struct tally tally = {0};
    for (size_t i = 0; i < report->samples; i++)
        if (sampling.clues[i])
            tally_add(&tally, sampling.clues[i]);

    const int cells = sampling.layout->cells;
    const struct estimate clues = tally_mean(&tally);
    const struct estimate saved =
        variant ? difference(estimate_times(*table_numbers(table, "share"), cells), clues)
                : (struct estimate){NAN, NAN, NAN};
    char name[VARIANT_TEXT_SIZE];
    ADD_ROW(table,
            TEXT(variant ? pool_printf(lab->pool, "%s", variant_spell(name, variant)) : "plain"),
            NUMBER(cells), NUMBER(sampling.layout->regions), ESTIMATE(clues),
            ESTIMATE(estimate_times(clues, 1.0 / cells)), ESTIMATE(saved));
    passdoku_layout_free(sampling.layout);
}

static void judge_savings(struct report *report, const struct table *table)
{
    const struct estimate *saved = table_numbers(table, "saved");
    const char *list = "";
    for (int row = 1; row < (int)table->rows; row++) {
        const char *effect =
            estimate_excludes(saved[row], 0)
                ? pool_printf(report->pool, "%s %.1f", saved[row].value > 0 ? "saves" : "costs",
                              fabs(saved[row].value))
                : "makes no difference that shows";
        list = pool_printf(report->pool, "%s%s%s %s", list,
                           list_joint(row - 1, (int)table->rows - 1, " and "),
                           table_words(table, "variant")[row], effect);
    }
    report_verdict(report, "In clues a puzzle, %s.", list);
}

static void run(struct lab *lab, struct report *report)
{
    report_paragraph(report,
                     "This counts the clues of the puzzles that generate makes with no other "
                     "option, which is more than the fewest possible. A saving is measured against "
                     "plain sudokus with as many cells in all. The cipher uses no variants.");
    struct table *table = report_table(report, &variants_spec);
    add_variant(lab, report, table, 0);
    for (uint64_t left = lab->variants; left;)
        add_variant(lab, report, table, 1U << take_lowest(&left));
    if (lab->combined && has_several(lab->variants))
        add_variant(lab, report, table, lab->variants);

    const struct figure figure = {
        "Kept cells by variant",
        FIGURE_BARS,
        .bars = {.x = {"kept cells (%)", .percent = true},
                 .y_label = "variant",
                 .count = table->rows,
                 .labels = table_words(table, "variant"),
                 .curves = {{"puzzles", TONE_MASK, table_numbers(table, "share")}}},
    };
    report_figure(report, &figure);
    judge_savings(report, table);
}

const struct experiment savings_experiment = {
    .name = "density",
    .question = "How many clues does a variant save?",
    .usual_samples = 500,
    .fewest_samples = 30,
    .most_samples = 100000,
    .run = run,
};
