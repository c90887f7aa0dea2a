#include "base/bits.h"
#include "sudoku/grid/variant_layout.h"
#include "sudoku/solve/hall_violator.h"
#include "support/test.h"

static uint64_t symbols_of(uint64_t places, struct list cells, const uint64_t *candidates)
{
    uint64_t symbols = 0;
    while (places)
        symbols |= candidates[cells.items[take_lowest(&places)]];
    return symbols;
}

static bool any_subset_violates(const passdoku_layout *layout, const uint64_t *candidates)
{
    for (int region = 0; region < layout->regions; region++)
        for (uint64_t places = 1; places <= first_bits(layout->symbols); places++)
            if (count_bits(symbols_of(places, layout->cells_in[region], candidates)) <
                count_bits(places))
                return true;
    return false;
}

TEST(a_hall_violator_is_found_just_if_some_subset_is_one)
{
    enum { ROUNDS = 1000 };
    passdoku_layout *layout = layout_new((passdoku_box){2, 3});
    int violated = 0;
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t candidates[36];
        for (int cell = 0; cell < 36; cell++)
            candidates[cell] = test_random(64) | bit((int)test_random(6));
        struct hall_violator violator;
        const bool found = find_hall_violator(&violator, layout, candidates);
        assert_int_equal(found, any_subset_violates(layout, candidates));
        if (!found)
            continue;
        violated++;
        assert_int_equal(violator.symbols,
                         symbols_of(violator.cells, layout->cells_in[violator.region], candidates));
        assert_true(count_bits(violator.symbols) < count_bits(violator.cells));
    }
    assert_in_range(violated, ROUNDS / 10, ROUNDS * 9 / 10);
    passdoku_layout_free(layout);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RUN(a_hall_violator_is_found_just_if_some_subset_is_one)};
    return cmocka_run_group_tests_name("solve/hall_violator", tests, NULL, NULL);
}
