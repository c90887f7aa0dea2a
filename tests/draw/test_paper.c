/* Sizes of paper, and how diagrams share one. */
#include "draw/slots.h"
#include "support/test.h"

TEST(a_size_is_read_as_people_write_it)
{
    static const struct {
        const char *text;
        double width, height;
    } sizes[] = {
        {"a0", 2383.94, 3370.39},
        {"A2", 1190.55, 1683.78},
        {" a6 ", 297.64, 419.53},
        {"Legal", 612, 1008},
        {"8x10", 576, 720},
        {"8.5X11IN", 612, 792},
        {"11x17", 792, 1224},
        {"5.06 x 7.81", 364.32, 562.32},
        {"6\" x 9\"", 432, 648},
        {"148x210mm", 419.53, 595.28},
        {u8"14,8 cm × 21 cm", 419.53, 595.28},
        {"2x50 inches", 144, 3600},
        {"127x127cm", 3600, 3600},
    };
    for (size_t i = 0; i < COUNT(sizes); i++) {
        double width, height;
        assert_false(passdoku_paper_parse(context, &width, &height, sizes[i].text));
        assert_near(width, sizes[i].width, 0.01);
        assert_near(height, sizes[i].height, 0.01);
    }
}

TEST(a_doubtful_size_is_refused_with_advice)
{
    static const char *const wrong[][2] = {
        {"148x210", "add mm"},     {"15x23", "add cm, or in"},   {"6x9mm", "2 to 50 inches"},
        {"0x9", "2 to 50 inches"}, {"51x9in", "2 to 50 inches"}, {"", "a0 to a6"},
        {"a7", "not \"a7\""},      {"6x", "a0 to a6"},           {"6.x9", "a0 to a6"},
        {"-6x9", "a0 to a6"},      {"6x9x2", "a0 to a6"},        {"6x9ft", "a0 to a6"},
        {"1e1x9", "a0 to a6"},
    };
    for (size_t i = 0; i < COUNT(wrong); i++) {
        double width, height;
        assert_failed(context, passdoku_paper_parse(context, &width, &height, wrong[i][0]),
                      PASSDOKU_BAD_ARGUMENT, wrong[i][1]);
    }
}

TEST(a_page_takes_the_most_diagrams_that_fit_in_their_order)
{
    const struct footprint small = {{9, 9}, 10}, large = {{21, 21}, 15}, huge = {{64, 64}, 10};
    const struct footprint next[] = {small, small, small, large, large, small, huge};
    static const struct {
        size_t first;
        int placed, slots;
    } pages[] = {{0, 3, 12}, {2, 2, 2}, {3, 2, 2}, {5, 1, 12}, {6, 0, 1}};
    for (size_t i = 0; i < COUNT(pages); i++) {
        struct slots slots = {{0, 0, 500, 700}, 20, MAX_SLOTS};
        const size_t first = pages[i].first;
        assert_int_equal(slots_fill(&slots, next + first, COUNT(next) - first), pages[i].placed);
        assert_int_equal(slots.count, pages[i].slots);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_size_is_read_as_people_write_it),
        RUN(a_doubtful_size_is_refused_with_advice),
        RUN(a_page_takes_the_most_diagrams_that_fit_in_their_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
