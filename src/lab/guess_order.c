#include "lab/estimate.h"
#include "lab/guess.h"
#include "sudoku/generate/dig.h"
#include "sudoku/generate/plain_puzzle.h"

enum { STRETCHES = 16 };

static const struct table order_spec = {
    "order",
    .columns = {{"place", NULL, TENTHS}, {"kept", NULL, PERCENT}, {"control_kept", NULL, PERCENT}},
};

/* Of the cells in each stretch of a key's order: kept in its own mask, and in the victim's. */
struct kept {
    struct tally own[STRETCHES], foreign[STRETCHES], early;
};

static void add_key(struct lab *lab, struct kept *kept, const struct evidence *evidence,
                    const uint8_t key[KEY_SIZE])
{
    const passdoku_layout *layout = evidence->layout;
    const struct recipe recipe = keystream_recipe(layout->box, 1);
    struct masked_grid grid;
    uint16_t order[MAX_CELLS];
    generate_undug(&grid, order, layout, key, &recipe);
    pool_must_have_memory(lab->pool, dig(&grid, order));

    const bool wrong = !evidence_fits_mac(evidence, key);
    for (int i = 0; i < layout->cells; i++) {
        const int stretch = i * STRETCHES / layout->cells;
        tally_add(&kept->own[stretch], grid.kept[order[i]]);
        if (wrong)
            tally_add(&kept->foreign[stretch], mask_bit(evidence->mask, order[i]));
        if (i < early_cells(layout))
            tally_add(&kept->early, grid.kept[order[i]]);
    }
}

void guess_order(struct lab *lab, struct report *report, const struct evidence *evidence,
                 const uint8_t *keys)
{
    const int cells = evidence->layout->cells;
    struct kept kept = {0};
    lab->start_progress(report->samples, "orders");
    for (size_t i = 0; i < report->samples; i++) {
        add_key(lab, &kept, evidence, keys + i * KEY_SIZE);
        lab->update_progress(i + 1);
    }
    report_paragraph(
        report,
        "An attacker who knows the first %zu bytes of a file's message has its first mask, and can "
        "dig every guess to compare. But the digs here kept %.2f%% of the first %d cells of their "
        "order. So a guess whose order starts with many of the mask's clues can be dropped after "
        "the shuffle. The header's MAC needs no known bytes, no shuffle and no dig.",
        mask_size(evidence->layout), 100 * kept.early.mean, early_cells(evidence->layout));

    struct table *table = report_table(report, &order_spec);
    for (int i = 0; i < STRETCHES; i++)
        ADD_ROW(table, NUMBER((i + 0.5) * cells / STRETCHES), NUMBER(kept.own[i].mean),
                NUMBER(tally_mean(&kept.foreign[i]).value));
    const struct figure figure = {
        "A mask gives its order away",
        FIGURE_LINES,
        .lines = {.x = {"place in the order (cells)", 0, cells, .whole = true},
                  .y = {"kept (%)", 0, 1, .percent = true},
                  .count = STRETCHES,
                  .places = table_numbers(table, "place"),
                  .curves = {{"a mask in its own order", TONE_MASK, table_numbers(table, "kept")},
                             {"in the order of a wrong guess (control)", TONE_CONTROL,
                              table_numbers(table, "control_kept")}}},
    };
    report_figure(report, &figure);
}
