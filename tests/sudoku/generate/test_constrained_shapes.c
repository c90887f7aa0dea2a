/* What generated cages, lines, marks and clues look like, through the public interface. */
#include <stdlib.h>

#include "support/generated.h"

enum { MOST_CELLS = 369 /* a samurai's */ };

/* Steps through the constraints of a puzzle. */
#define EACH_IN(c, puzzle)                                                                         \
    for (passdoku_constraint c = {0}; passdoku_puzzle_next_constraint(puzzle, &(c));)

struct step {
    int down, right;
};

static struct step step_between(const passdoku_puzzle *puzzle, int from, int to)
{
    const passdoku_layout *layout = passdoku_puzzle_layout(puzzle);
    const passdoku_place a = passdoku_layout_place(layout, from);
    const passdoku_place b = passdoku_layout_place(layout, to);
    return (struct step){b.row - a.row, b.column - a.column};
}

static bool are_neighbours(const passdoku_puzzle *puzzle, int a, int b)
{
    const struct step step = step_between(puzzle, a, b);
    return abs(step.down) + abs(step.right) == 1;
}

static int image_of(const passdoku_puzzle *puzzle, passdoku_symmetry symmetry, int cell)
{
    const passdoku_layout *layout = passdoku_puzzle_layout(puzzle);
    const passdoku_place at = passdoku_layout_place(layout, cell);
    const int last = passdoku_layout_extent(layout).rows - 1;
    const passdoku_place images[] = {
        [PASSDOKU_SYMMETRY_NONE] = at,
        [PASSDOKU_SYMMETRY_ROTATE180] = {0, last - at.row, last - at.column},
        [PASSDOKU_SYMMETRY_ROTATE90] = {0, at.column, last - at.row},
        [PASSDOKU_SYMMETRY_MIRROR] = {0, at.row, last - at.column},
        [PASSDOKU_SYMMETRY_DIAGONAL] = {0, at.column, at.row},
    };
    return passdoku_layout_cell(layout, images[symmetry]);
}

/* ---- Cages ---- */

static bool is_connected(const passdoku_puzzle *puzzle, passdoku_constraint cage)
{
    unsigned reached = 1;
    for (int round = 1; round < cage.count; round++)
        for (int i = 0; i < cage.count; i++)
            for (int j = 0; j < cage.count; j++)
                if (reached >> i & 1 && are_neighbours(puzzle, cage.cells[i], cage.cells[j]))
                    reached |= 1U << j;
    return reached == (1U << cage.count) - 1;
}

static void check_cages(const passdoku_puzzle *puzzle, passdoku_symmetry symmetry)
{
    int cage_of[MOST_CELLS] = {0}, cages = 0, covered = 0;
    EACH_IN (c, puzzle) {
        if (c.kind != PASSDOKU_CAGE)
            continue;
        assert_of(puzzle, c.count >= 2 && c.count <= 5 && c.sum > 0);
        assert_of(puzzle, is_connected(puzzle, c));
        cages++;
        for (int i = 0; i < c.count; i++, covered++) {
            assert_of(puzzle, !cage_of[c.cells[i]]);
            cage_of[c.cells[i]] = cages;
        }
    }
    assert_of(puzzle, covered == passdoku_puzzle_cells(puzzle));

    EACH_IN (c, puzzle)
        for (int i = 1; c.kind == PASSDOKU_CAGE && i < c.count; i++)
            assert_of(puzzle, cage_of[image_of(puzzle, symmetry, c.cells[i])] ==
                                  cage_of[image_of(puzzle, symmetry, c.cells[0])]);
}

/* ---- Lines and marks ---- */

static bool is_line(passdoku_constraint c)
{
    return c.kind >= PASSDOKU_THERMO && c.kind <= PASSDOKU_RENBAN;
}

static bool is_on_a_side(passdoku_constraint c)
{
    return c.kind >= PASSDOKU_WHITE && c.kind <= PASSDOKU_LESS;
}

/* Places are doubled, so that the sides and corners between cells have their own. */
struct canvas {
    const passdoku_puzzle *puzzle;
    bool inked[2 * 21][2 * 21];
};

/* Draws halfway between two cells, or in one, where nothing may have been drawn before. */
static void ink(struct canvas *canvas, int from, int to)
{
    const passdoku_layout *layout = passdoku_puzzle_layout(canvas->puzzle);
    const passdoku_place a = passdoku_layout_place(layout, from);
    const passdoku_place b = passdoku_layout_place(layout, to);
    bool *inked = &canvas->inked[a.row + b.row][a.column + b.column];
    assert_of(canvas->puzzle, !*inked);
    *inked = true;
}

static void draw_line(struct canvas *canvas, passdoku_constraint line)
{
    assert_of(canvas->puzzle, line.count >= 3);
    ink(canvas, line.cells[0], line.cells[0]);
    struct step before = {0};
    for (int i = 1; i < line.count; i++) {
        const struct step step = step_between(canvas->puzzle, line.cells[i - 1], line.cells[i]);
        const bool turns_back = step.down * before.down + step.right * before.right < 0;
        assert_of(canvas->puzzle, abs(step.down) <= 1 && abs(step.right) <= 1 && !turns_back);
        ink(canvas, line.cells[i - 1], line.cells[i]);
        ink(canvas, line.cells[i], line.cells[i]);
        before = step;
    }
}

static void check_that_nothing_is_hidden(const passdoku_puzzle *puzzle)
{
    struct canvas canvas = {.puzzle = puzzle};
    EACH_IN (c, puzzle) {
        if (is_line(c)) {
            draw_line(&canvas, c);
        } else if (is_on_a_side(c)) {
            assert_of(puzzle, are_neighbours(puzzle, c.cells[0], c.cells[1]));
            ink(&canvas, c.cells[0], c.cells[1]);
        } else if (c.kind == PASSDOKU_ODD || c.kind == PASSDOKU_EVEN) {
            assert_of(puzzle, c.count == 1);
            ink(&canvas, c.cells[0], c.cells[0]);
        }
    }
}

/* ---- Whole puzzles ---- */

static void check_kinds(const passdoku_puzzle *puzzle, uint64_t named)
{
    uint64_t kinds = 0;
    EACH_IN (c, puzzle)
        kinds |= UINT64_C(1) << c.kind;
    assert_of(puzzle, !(kinds & ~named));
    for (int i = 0; i < NAMES; i++)
        assert_of(puzzle, !(names[i].kinds & named) || names[i].kinds & kinds);
}

static void check(passdoku_context *context, passdoku_recipe_options options)
{
    passdoku_puzzle *puzzle = generated(context, options, 1);
    check_kinds(puzzle, kinds_of_variant(options.variant));
    check_that_nothing_is_hidden(puzzle);
    for (int cell = 0; cell < passdoku_puzzle_cells(puzzle); cell++)
        assert_of(puzzle,
                  !passdoku_puzzle_clue(puzzle, cell) ||
                      passdoku_puzzle_clue(puzzle, image_of(puzzle, options.symmetry, cell)));
    if (strstr(options.variant, "killer")) {
        check_cages(puzzle, options.symmetry);
        const bool has_clues = passdoku_puzzle_clue_count(puzzle);
        assert_of(puzzle, has_clues == (options.difficulty == PASSDOKU_TIER_EASY));
    }
    passdoku_puzzle_free(puzzle);
}

static void check_each_symmetry(passdoku_context *context, passdoku_recipe_options options)
{
    for (options.symmetry = 0; passdoku_symmetry_name(options.symmetry); options.symmetry++)
        check(context, options);
}

TEST(cages_are_small_connected_and_symmetric_and_cover_the_grid)
{
    for (passdoku_tier tier = 0; tier <= PASSDOKU_TIER_EXTREME; tier++) {
        check_each_symmetry(context, options_of(6, "killer", tier));
        check_each_symmetry(context, options_of(9, "killer", tier));
    }
    check(context, options_of(4, "killer", PASSDOKU_TIER_MEDIUM));
    check_each_symmetry(context, options_of(9, "jigsaw,killer,thermo", PASSDOKU_TIER_MEDIUM));
    check_each_symmetry(context, options_of(9, "killer,samurai", PASSDOKU_TIER_EASY));
    check(context, options_of(16, "killer", PASSDOKU_TIER_MEDIUM));
}

TEST(lines_and_marks_do_not_cross_or_hide_each_other)
{
    static const char *const variants[] = {
        "thermo",
        "arrow",
        "whisper",
        "renban",
        "greater,kropki,xv",
        "arrow,renban,thermo",
        "kropki,parity,whisper",
        "greater,parity,thermo",
        "antiking,arrow,xv",
    };
    for (size_t i = 0; i < COUNT(variants); i++) {
        check_each_symmetry(context, options_of(6, variants[i], PASSDOKU_TIER_EASY));
        check_each_symmetry(context, options_of(9, variants[i], PASSDOKU_TIER_MEDIUM));
    }
    check(context, options_of(16, "kropki,thermo", PASSDOKU_TIER_EASY));
}

/* ---- Series ---- */

enum { SERIES = 4 };

static int clues_of_series(passdoku_context *context, const char *variant, passdoku_tier tier)
{
    int clues = 0;
    for (int number = 1; number <= SERIES; number++) {
        passdoku_puzzle *puzzle = generated(context, options_of(9, variant, tier), number);
        clues += passdoku_puzzle_clue_count(puzzle);
        passdoku_puzzle_free(puzzle);
    }
    return clues;
}

/* Antiking adds the least to the regions, so it saves the fewest. */
TEST(there_are_far_fewer_clues_than_in_a_plain_puzzle)
{
    for (passdoku_tier tier = PASSDOKU_TIER_EASY; tier <= PASSDOKU_TIER_EXTREME; tier++) {
        const int plain = clues_of_series(context, NULL, tier);
        for (int i = 0; i < NAMES; i++) {
            const int clues = clues_of_series(context, names[i].text, tier);
            const int percent = strcmp(names[i].text, "antiking") ? 75 : 90;
            if (100 * clues > percent * plain)
                fail_msg("%s %s: %d clues against %d", passdoku_tier_name(tier), names[i].text,
                         clues, plain);
        }
    }
}

static bool has_same_cells(passdoku_constraint a, passdoku_constraint b)
{
    return a.kind == b.kind && a.count == b.count &&
           !memcmp(a.cells, b.cells, (size_t)a.count * sizeof *a.cells);
}

/* Whether most of the clues and constraints of one puzzle lie where the other has the like. */
static bool look_alike(const passdoku_puzzle *a, const passdoku_puzzle *b)
{
    int things = passdoku_puzzle_clue_count(a), shared = 0;
    for (int cell = 0; cell < passdoku_puzzle_cells(a); cell++)
        shared += passdoku_puzzle_clue(a, cell) && passdoku_puzzle_clue(b, cell);
    EACH_IN (c, a) {
        things += c.count > 0;
        EACH_IN (d, b)
            shared += c.count && has_same_cells(c, d) && c.sum == d.sum;
    }
    return 2 * shared > things;
}

TEST(the_puzzles_of_a_series_look_different)
{
    for (int i = 0; i < NAMES; i++) {
        passdoku_puzzle *series[SERIES];
        for (int j = 0; j < SERIES; j++) {
            series[j] = generated(context, options_of(9, names[i].text, 0), j + 1);
            for (int k = 0; k <= j; k++)
                assert_of(series[j], look_alike(series[j], series[k]) == (j == k));
        }
        for (int j = 0; j < SERIES; j++)
            passdoku_puzzle_free(series[j]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(cages_are_small_connected_and_symmetric_and_cover_the_grid),
        RUN(lines_and_marks_do_not_cross_or_hide_each_other),
        RUN(there_are_far_fewer_clues_than_in_a_plain_puzzle),
        RUN(the_puzzles_of_a_series_look_different),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
