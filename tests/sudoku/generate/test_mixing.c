/* The base grids of variants are not one pattern in disguise. */
#include <stdlib.h>

#include "base/bits.h"
#include "sudoku/generate/variant_grid.h"
#include "sudoku/grid/variant_layout.h"
#include "support/test.h"

enum { MOST_GRIDS = 200 };

struct sample {
    passdoku_layout *layout;
    int count;
    uint8_t grids[MOST_GRIDS][MAX_CELLS];
    passdoku_layout *jigsaws[MOST_GRIDS];
};

static struct sample *sample_new(passdoku_context *context, passdoku_box box, unsigned variant,
                                 int count)
{
    struct sample *sample = calloc(1, sizeof *sample);
    assert_non_null(sample);
    sample->layout = variant_layout(box, variant);
    for (; sample->count < count; sample->count++) {
        const struct recipe recipe = {
            .box = box, .number = (uint64_t)sample->count + 1, .variant = variant};
        struct stream stream;
        recipe_stream(&stream, (const uint8_t[KEY_SIZE]){7}, &recipe);
        struct variant_grid grid = {context, &recipe, sample->layout, &stream,
                                    .solution = sample->grids[sample->count]};
        assert_int_equal(variant_grid(&grid), PASSDOKU_OK);
        sample->jigsaws[sample->count] = grid.jigsaw;
    }
    return sample;
}

static void sample_free(struct sample *sample)
{
    for (int i = 0; i < sample->count; i++)
        passdoku_layout_free(sample->jigsaws[i]);
    passdoku_layout_free(sample->layout);
    free(sample);
}

static uint64_t scrambled(uint64_t number)
{
    number = (number ^ number >> 31) * UINT64_C(0x9e3779b97f4a7c15);
    return (number ^ number >> 29) * UINT64_C(0xbf58476d1ce4e5b9);
}

/* Two lines of a square map symbols to symbols. This stands for the lengths of the cycles. */
static uint64_t cycles_between(const uint8_t *grid, struct list a, struct list b)
{
    uint8_t next[MAX_SYMBOLS] = {0};
    for (int i = 0; i < a.count; i++)
        next[grid[a.items[i]]] = grid[b.items[i]];
    uint64_t sum = 0;
    for (uint64_t left = first_bits(a.count); left;) {
        uint64_t length = 0;
        for (int symbol = lowest(left); left & bit(symbol); symbol = next[symbol], length++)
            left ^= bit(symbol);
        sum += scrambled(length);
    }
    return scrambled(sum);
}

/* No relabelling changes it, nor any reordering of rows, columns or grids, nor transposing. */
static uint64_t fingerprint(const uint8_t *grid, const passdoku_layout *layout)
{
    uint64_t print = 0;
    for (int i = 0; i < 2 * layout->squares; i++) {
        const uint16_t *lines = layout->square[i / 2].lines[i % 2];
        uint64_t of_lines = 0;
        for (int a = 0; a < layout->symbols; a++) {
            uint64_t of_line = 0;
            for (int b = 0; b < layout->symbols; b++)
                of_line +=
                    cycles_between(grid, layout->cells_in[lines[a]], layout->cells_in[lines[b]]);
            of_lines += scrambled(of_line);
        }
        print += scrambled(of_lines);
    }
    return print;
}

static int count_different(const struct sample *sample)
{
    uint64_t prints[MOST_GRIDS];
    int different = 0;
    for (int i = 0; i < sample->count; i++) {
        prints[different] = fingerprint(sample->grids[i], sample->layout);
        int first = 0;
        while (prints[first] != prints[different])
            first++;
        different += first == different;
    }
    return different;
}

/* The share of cells in which two grids agree if each symbol becomes what suits it best. */
static double likeness(const uint8_t *a, const uint8_t *b, int cells)
{
    int meetings[MAX_SYMBOLS][MAX_SYMBOLS] = {0}, most[MAX_SYMBOLS] = {0}, sum = 0;
    for (int cell = 0; cell < cells; cell++)
        if (++meetings[a[cell]][b[cell]] > most[a[cell]])
            most[a[cell]]++, sum++;
    return (double)sum / cells;
}

static double mean_likeness(const struct sample *sample)
{
    double sum = 0;
    for (int i = 1; i < sample->count; i++)
        sum += likeness(sample->grids[i - 1], sample->grids[i], sample->layout->cells);
    return sum / (sample->count - 1);
}

TEST(the_measures_see_through_a_disguise)
{
    struct sample *sample = sample_new(context, (passdoku_box){3, 3}, VARIANT_DIAGONAL, 3);
    for (int cell = 0; cell < 81; cell++) {
        const uint8_t symbol = (uint8_t)((sample->grids[0][cell] + 4) % 9);
        sample->grids[1][cell] = sample->grids[2][(8 - cell % 9) * 9 + cell / 9] = symbol;
    }
    assert_int_equal(count_different(sample), 1);
    assert_near(likeness(sample->grids[0], sample->grids[1], 81), 1, 0);
    sample_free(sample);
}

TEST(grids_differ_in_essence_and_are_about_as_unlike_as_plain_ones)
{
    static const struct {
        passdoku_box box;
        unsigned variant;
        int count;
        double excess; /* of likeness: with more regions, even fair samples are more alike */
    } kinds[] = {
        {{3, 3}, VARIANT_DIAGONAL, 200, 1.05},
        {{3, 3}, VARIANT_WINDOKU, 200, 1.15},
        {{3, 3}, VARIANT_DISJOINT, 200, 1.1},
        {{3, 3}, VARIANT_DISJOINT | VARIANT_WINDOKU, 200, 1.15},
        {{3, 3}, VARIANT_EXTRAS, 100, 1.2},
        {{3, 3}, VARIANT_JIGSAW, 100, 1.05},
        {{3, 3}, VARIANT_SAMURAI, 50, 1},
        {{3, 3}, VARIANT_CUBE, 20, 1},
        {{4, 4}, VARIANT_JIGSAW, 20, 1.05},
        {{5, 5}, VARIANT_DIAGONAL, 10, 1.05},
        {{5, 5}, VARIANT_DISJOINT, 10, 1.7},
        {{7, 7}, VARIANT_DIAGONAL, 4, 1.05},
    };
    for (size_t i = 0; i < COUNT(kinds); i++) {
        struct sample *sample = sample_new(context, kinds[i].box, kinds[i].variant, kinds[i].count);
        struct sample *plain = sample_new(context, kinds[i].box, 0, kinds[i].count);
        assert_true(count_different(sample) >= 0.95 * sample->count);
        assert_true(mean_likeness(sample) < kinds[i].excess * mean_likeness(plain));
        sample_free(sample), sample_free(plain);
    }
}

TEST(the_grids_of_a_cube_are_not_one_relabelled)
{
    struct sample *sample = sample_new(context, (passdoku_box){3, 3}, VARIANT_CUBE, 20);
    double sum = 0;
    for (int i = 0; i < sample->count; i++)
        for (size_t layer = 1; layer < 9; layer++)
            sum += likeness(sample->grids[i], sample->grids[i] + 81 * layer, 81) / 8;
    assert_near(sum / sample->count, 2.0 / 3, 0.05);
    sample_free(sample);
}

/* The share of the boxes that still hold each symbol once. */
static double boxes_right(const struct sample *sample)
{
    const int n = sample->layout->symbols;
    int right = 0;
    for (int i = 0; i < sample->count * n; i++) {
        uint64_t symbols = 0;
        for (int j = 0; j < n; j++)
            symbols |= bit(sample->grids[i / n][sample->layout->cells_in[2 * n + i % n].items[j]]);
        right += symbols == first_bits(n);
    }
    return (double)right / (sample->count * n);
}

TEST(jigsaws_differ_and_leave_their_boxes_behind)
{
    for (int side = 3; side <= 4; side++) {
        struct sample *sample = sample_new(context, (passdoku_box){side, side}, VARIANT_JIGSAW, 30);
        int boxes = 0;
        for (int i = 0; i < sample->count; i++) {
            for (int j = 0; j < i; j++)
                assert_false(layouts_agree(sample->jigsaws[i], sample->jigsaws[j]));
            for (int region = 0; region < sample->layout->regions; region++)
                boxes += sample->jigsaws[i]->kind[region] == REGION_BOX;
        }
        assert_true(boxes <= 2);
        assert_true(boxes_right(sample) < 0.3);
        sample_free(sample);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(the_measures_see_through_a_disguise),
        RUN(grids_differ_in_essence_and_are_about_as_unlike_as_plain_ones),
        RUN(the_grids_of_a_cube_are_not_one_relabelled),
        RUN(jigsaws_differ_and_leave_their_boxes_behind),
    };
    return cmocka_run_group_tests_name("generate/mixing", tests, NULL, NULL);
}
