/* The shapes for constraints, read back as a solver would read them. */
#include <math.h>

#include "draw/signs/cell_points.h"
#include "draw/signs/remarks.h"
#include "draw/signs/signs.h"
#include "support/test.h"

enum { N = 9, ROUNDS = 200 };

static passdoku_layout *layout;
static struct buffer constraints, remarks;
static struct display_list list;

static void add(passdoku_constraint_kind kind, int sum, const int *cells, int count)
{
    constraints_add(&constraints, (passdoku_constraint){kind, cells, count, sum});
}

#define ADD(kind, sum, ...)                                                                        \
    add(PASSDOKU_##kind, sum, (int[]){__VA_ARGS__}, (int)COUNT(((int[]){__VA_ARGS__})))

/* Sketches those that were added since the last time. */
static void draw(passdoku_context *context)
{
    display_list_free(&list);
    list = (struct display_list){.layout = layout, .constraints = buffer_span(&constraints)};
    assert_false(constraints_check(context, list.constraints, layout));
    lay_out_signs(&list);
    constraints.size = remarks.size = 0;
    list_remarks(&remarks, &list);
    list_undrawn(&remarks, &list);
}

#define SHAPES ((const struct shape *)(const void *)list.shapes.bytes)
#define EACH(name)                                                                                 \
    for (const struct shape *(name) = SHAPES; (name) && (name) < SHAPES + list.signs.count;        \
         (name)++)

static int cell_at(struct point point)
{
    return (int)point.y * N + (int)point.x;
}

static int count_shapes(enum pen pen, enum shape_type type)
{
    int count = 0;
    EACH (shape) {
        count += shape->pen == pen && shape->type == type;
    }
    return count;
}

static int count_undrawn(passdoku_constraint_kind kind)
{
    int count = 0;
    for (passdoku_constraint each = {0}; constraints_next(buffer_span(&list.undrawn), &each);)
        count += each.kind == kind;
    return count;
}

static double distance_to(const struct shape *segment, struct point point)
{
    const struct point along = direction_between(segment->at, segment->to);
    const double ahead = (point.x - segment->at.x) * along.x + (point.y - segment->at.y) * along.y;
    const double length = distance_between(segment->at, segment->to);
    return distance_between(point, moved(segment->at, along, fmin(fmax(ahead, 0), length)));
}

/* To the nearest segment of a pen. */
static double clearance(enum pen pen, struct point point)
{
    double least = INFINITY;
    EACH (shape) {
        if (shape->pen == pen && shape->type == SEGMENT)
            least = fmin(least, distance_to(shape, point));
    }
    return least;
}

static struct point label_at(const char *text)
{
    EACH (shape) {
        if (shape->type == LABEL && strcmp(shape->text, text) == 0)
            return shape->at;
    }
    fail_msg("no label says %s", text);
    return (struct point){0};
}

static bool has(const int *cells, int count, int cell)
{
    while (count && cells[count - 1] != cell)
        count--;
    return count;
}

/* Each new cell shares a side with the last, or else with any. */
static int grow(int *cells, int most, bool as_path)
{
    static const int steps[] = {-N, -1, 1, N};
    int count = 1;
    cells[0] = (int)test_random(N * N);
    for (int tries = 0; tries < 40 && count < most; tries++) {
        const int from = cells[as_path ? count - 1 : (int)test_random((uint32_t)count)];
        const int to = from + steps[test_random(4)];
        if (to >= 0 && to < N * N && (to / N == from / N || to % N == from % N) &&
            !has(cells, count, to))
            cells[count++] = to;
    }
    return count;
}

TEST(a_cage_has_dashes_inside_just_its_outer_sides_and_its_sum_in_its_first_cell)
{
    for (int round = 0; round < ROUNDS; round++) {
        int cells[N], first = N * N;
        const int count = grow(cells, 1 + round % N, false);
        add(PASSDOKU_CAGE, 17, cells, count);
        draw(context);
        for (int i = 0; i < count; i++) {
            const struct point centre = centre_of(layout->place[cells[i]]);
            struct point way = {1, 0};
            for (int side = 0; side < 4; side++, way = turned(way)) {
                const struct point beyond = moved(centre, way, 1);
                const bool inner = beyond.x > 0 && beyond.x < N && beyond.y > 0 &&
                                   has(cells, count, cell_at(beyond));
                assert_int_equal(clearance(PEN_CAGE, moved(centre, way, 0.4)) > 0.15, inner);
            }
            first = MIN(first, cells[i]);
        }
        EACH (shape) {
            const struct point middle = {(shape->at.x + shape->to.x) / 2,
                                         (shape->at.y + shape->to.y) / 2};
            assert_true(shape->type == LABEL || has(cells, count, cell_at(middle)));
        }
        const struct point sum = label_at("17");
        assert_true(cell_at(sum) == first && fmod(sum.x, 1) < 0.3 && fmod(sum.y, 1) < 0.3);
        assert_true(clearance(PEN_CAGE, sum) > 0.14);
    }
}

TEST(two_cages_from_one_corner_keep_their_outlines_and_sums_apart)
{
    ADD(CAGE, 3, 0, 1);
    ADD(CAGE, 20, 0, 1, 2, 9);
    draw(context);
    assert_int_equal(cell_at(label_at("3")), 0);
    assert_int_equal(cell_at(label_at("20")), 2);
    assert_true(clearance(PEN_CAGE, (struct point){1.5, 0.87}) > 0.03); /* between the two */
    assert_true(clearance(PEN_CAGE, (struct point){1.835, 0.5}) < 0.03);
    assert_non_null(strstr(buffer_string(&remarks), "innermost"));
}

TEST(cages_pass_through_a_corner_and_one_passes_under_the_other)
{
    ADD(CAGE, 3, 0, 10);
    ADD(CAGE, 4, 1, 9);
    draw(context);
    assert_int_equal(list.undrawn.size, 0);
    assert_true(clearance(PEN_CAGE, (struct point){1.06, 0.94}) < 0.001);
    assert_true(clearance(PEN_CAGE, (struct point){1.06, 1.06}) > 0.05);
    assert_true(clearance(PEN_CAGE, (struct point){0.9, 0.9}) > 0.05); /* the corner is open */
}

TEST(thermometers_share_a_stem_but_keep_apart_where_they_only_meet)
{
    ADD(THERMO, 0, 0, 1, 2);
    ADD(THERMO, 0, 0, 1, 10);
    ADD(THERMO, 0, 39, 40, 31);
    ADD(THERMO, 0, 41, 40, 49);
    draw(context);
    assert_int_equal(count_shapes(PEN_THERMO, DISC), 3);
    assert_int_equal(count_shapes(PEN_THERMO, SEGMENT), 3 + 2 + 2);
    assert_true(clearance(PEN_THERMO, (struct point){1.5, 0.5}) < 0.001);
    assert_true(clearance(PEN_THERMO, (struct point){4.5, 4.5}) > 0.2);
}

TEST(an_odd_mark_on_a_thermometer_is_told_since_it_would_look_like_a_bulb)
{
    ADD(THERMO, 0, 0, 1, 2);
    ADD(ODD, 0, 2, 3);
    ADD(EVEN, 0, 1);
    draw(context);
    assert_int_equal(count_shapes(PEN_PARITY, DISC), 1);
    assert_int_equal(count_shapes(PEN_PARITY, SQUARE), 1);
    assert_non_null(strstr(buffer_string(&remarks), ": a grey circle in r1c3.\n"));
}

TEST(only_arrows_that_fork_and_a_v_among_less_than_signs_get_remarks)
{
    ADD(ARROW, 0, 0, 1, 2);
    ADD(ARROW, 0, 2, 3, 4);
    ADD(V, 0, 40, 41);
    draw(context);
    assert_int_equal(remarks.size + (size_t)count_shapes(PEN_FRAME, SQUARE), 0);
    ADD(ARROW, 0, 0, 1, 2);
    ADD(ARROW, 0, 0, 1, 10);
    ADD(V, 0, 40, 41);
    ADD(LESS, 0, 58, 49);
    draw(context);
    assert_int_equal(count_shapes(PEN_FRAME, SQUARE), 1);
    assert_non_null(strstr(buffer_string(&remarks), "several tips"));
    assert_non_null(strstr(buffer_string(&remarks), "frame"));
}

TEST(a_renban_in_any_order_joins_cells_that_touch)
{
    ADD(RENBAN, 0, 2, 0, 3, 1);
    draw(context);
    assert_int_equal(count_shapes(PEN_RENBAN, SEGMENT), 3);
    for (int column = 1; column < 4; column++)
        assert_true(clearance(PEN_RENBAN, (struct point){column, 0.5}) < 0.001);
}

TEST(a_less_than_sign_points_at_the_first_cell)
{
    static const int others[] = {31, 39, 41, 49};
    for (size_t i = 0; i < COUNT(others); i++) {
        ADD(LESS, 0, 40, others[i]);
        draw(context);
        const struct point small = {4.5, 4.5}, large = centre_of(layout->place[others[i]]);
        assert_true(clearance(PEN_SIGN, moved(small, direction_between(small, large), 0.42)) <
                    0.02);
        assert_true(clearance(PEN_SIGN, moved(large, direction_between(large, small), 0.42)) >
                    0.08);
    }
}

TEST(a_second_sum_for_a_row_goes_to_its_far_end_and_a_third_into_words)
{
    for (int sum = 0; sum < 3; sum++)
        ADD(SANDWICH, sum, 17, 16, 15, 14, 13, 12, 11, 10, 9);
    draw(context);
    assert_true(label_at("0").x < 0 && label_at("1").x > N && label_at("1").y == 1.5);
    assert_memory_equal(&list.signs.margins, (&(struct margins){.left = 1, .right = 1}),
                        sizeof(struct margins));
    assert_non_null(
        strstr(buffer_string(&remarks), "the number 2 outside the grid for r2c9 to r2c1."));
}

TEST(what_no_sign_can_show_is_told_with_all_its_cells)
{
    ADD(CAGE, 12, 0, 2, 4);
    ADD(THERMO, 0, 9, 10, 12);
    ADD(ARROW, 0, 18, 19, 20);
    ADD(ARROW, 0, 21, 20, 19);
    ADD(WHISPER, 0, 8, 9);
    ADD(LESS, 0, 40, 30);
    draw(context);
    assert_string_equal(
        buffer_string(&remarks),
        "These count too, but are not drawn (r2c3 is row 2, column 3): a cage of r1c1, r1c3 and "
        "r1c5 with the sum 12; a thermometer from its bulb at r2c1 to r2c2 to r2c4; an arrow from "
        "its circle at r3c4 to r3c3 to r3c2; a wavy line from r1c9 to r2c1; r5c5 < r4c4.\n");
    assert_int_equal(list.signs.count, 1 + 2 + 2); /* one arrow's circle, shaft and head */
}

TEST(in_a_crowd_each_is_drawn_or_told_and_no_two_sums_or_dots_collide)
{
    enum { CAGES = 30, DOTS = 90 };
    for (int round = 0; round < 10; round++) {
        int cells[N];
        for (int i = 0; i < CAGES; i++)
            add(PASSDOKU_CAGE, 10 + i, cells, grow(cells, 2 + i % 5, false));
        for (int i = 0; i < DOTS; i++)
            add(PASSDOKU_WHITE, 0, cells, grow(cells, 2, true));
        draw(context);
        assert_in_range(count_undrawn(PASSDOKU_CAGE), 1, CAGES / 2);
        assert_int_equal(count_shapes(PEN_SUM, LABEL) + count_undrawn(PASSDOKU_CAGE), CAGES);
        assert_int_equal(count_shapes(PEN_WHITE, DISC) + count_undrawn(PASSDOKU_WHITE), DOTS);
        EACH (shape) {
            for (const struct shape *other = SHAPES; shape->type != SEGMENT && other < shape;
                 other++)
                assert_true(other->pen != shape->pen ||
                            distance_between(shape->at, other->at) > 0.25);
        }
    }
}

static int set_up(void **state)
{
    (void)state;
    passdoku_context *context = passdoku_new();
    const bool failed = !context || passdoku_layout_new(context, &layout, (passdoku_box){3, 3}, "");
    passdoku_free(context);
    return failed;
}

static int tear_down(void **state)
{
    (void)state;
    display_list_free(&list);
    buffer_free(&constraints);
    buffer_free(&remarks);
    passdoku_layout_free(layout);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_cage_has_dashes_inside_just_its_outer_sides_and_its_sum_in_its_first_cell),
        RUN(two_cages_from_one_corner_keep_their_outlines_and_sums_apart),
        RUN(cages_pass_through_a_corner_and_one_passes_under_the_other),
        RUN(thermometers_share_a_stem_but_keep_apart_where_they_only_meet),
        RUN(an_odd_mark_on_a_thermometer_is_told_since_it_would_look_like_a_bulb),
        RUN(only_arrows_that_fork_and_a_v_among_less_than_signs_get_remarks),
        RUN(a_renban_in_any_order_joins_cells_that_touch),
        RUN(a_less_than_sign_points_at_the_first_cell),
        RUN(a_second_sum_for_a_row_goes_to_its_far_end_and_a_third_into_words),
        RUN(what_no_sign_can_show_is_told_with_all_its_cells),
        RUN(in_a_crowd_each_is_drawn_or_told_and_no_two_sums_or_dots_collide),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
