/* The score of a puzzle, against docs/format.md read literally. */
#include "book/selection/rounds.h"
#include "sudoku/grid/puzzle.h"
#include "support/frozen_rules.h"
#include "support/generated.h"
#include "support/tiers.h"

struct board {
    const passdoku_puzzle *puzzle;
    uint64_t candidates[MAX_CELLS]; /* a filled cell keeps its symbol */
    bool filled[MAX_CELLS];
};

static void fill(struct board *board, int cell)
{
    const passdoku_layout *layout = board->puzzle->layout;
    board->filled[cell] = true;
    board->candidates[cell] = bit(board->puzzle->solution[cell] - 1);
    for (int other = 0; other < layout->cells; other++)
        if (layout_sees(layout, cell, other))
            board->candidates[other] &= ~board->candidates[cell];
}

static uint64_t load_of(const struct board *board)
{
    uint64_t load = 0;
    for (int cell = 0; cell < board->puzzle->layout->cells; cell++)
        load += board->filled[cell] ? 0 : (uint64_t)count_bits(board->candidates[cell]);
    return load;
}

static bool is_hidden_single(const struct board *board, int cell)
{
    const passdoku_layout *layout = board->puzzle->layout;
    for (int i = 0; !board->filled[cell] && i < layout->regions_of[cell].count; i++) {
        const struct list cells = layout->cells_in[layout->regions_of[cell].items[i]];
        uint64_t only_here = board->candidates[cell];
        for (int j = 0; j < cells.count; j++)
            only_here &= cells.items[j] == cell ? UINT64_MAX : ~board->candidates[cells.items[j]];
        if (only_here && cells.count == layout->symbols)
            return true;
    }
    return false;
}

static void use_thermo(struct board *board, passdoku_constraint thermo)
{
    for (int i = 1; i < thermo.count; i++) {
        uint64_t *low = &board->candidates[thermo.cells[i - 1]];
        uint64_t *high = &board->candidates[thermo.cells[i]];
        *low &= bit(highest(*high)) - 1;
        *high &= ~first_bits(lowest(*low) + 1);
    }
}

/* A cage's cells all differ, so its pairs strike just what is settled in another of them. */
static void use_cage(struct board *board, passdoku_constraint cage)
{
    int open[MAX_SYMBOLS], count = 0, rest = cage.sum;
    for (int i = 0; i < cage.count; i++) {
        const uint64_t own = board->candidates[cage.cells[i]];
        for (int j = 0; !has_several(own) && j < cage.count; j++)
            board->candidates[cage.cells[j]] &= j == i ? own : ~own;
        if (board->filled[cage.cells[i]])
            rest -= lowest(own) + 1;
        else
            open[count++] = cage.cells[i];
    }
    for (int i = 0; count <= 2 && i < count; i++)
        for (uint64_t left = board->candidates[open[i]]; left;) {
            const int symbol = take_lowest(&left);
            bool has_way = count == 1 && symbol + 1 == rest;
            for (uint64_t others = count == 2 ? board->candidates[open[!i]] & ~bit(symbol) : 0;
                 others;)
                has_way |= symbol + take_lowest(&others) + 2 == rest;
            if (!has_way)
                board->candidates[open[i]] &= ~bit(symbol);
        }
}

/* Step 1 of a round, for cages and thermometers. */
static void use_constraints(struct board *board)
{
    for (uint64_t before = 0; before != load_of(board);) {
        before = load_of(board);
        for (passdoku_constraint each = {0}; constraints_next(board->puzzle->constraints, &each);)
            each.kind == PASSDOKU_CAGE ? use_cage(board, each) : use_thermo(board, each);
        for (int cell = 0; cell < board->puzzle->layout->cells; cell++)
            if (!board->filled[cell] && !has_several(board->candidates[cell]))
                fill(board, cell);
    }
}

/* Steps 3 and 4. Returns the weight of the round. */
static uint64_t fill_round(struct board *board)
{
    const int cells = board->puzzle->layout->cells;
    int singles[MAX_CELLS], count = 0;
    for (int cell = 0; cell < cells; cell++)
        if (is_hidden_single(board, cell))
            singles[count++] = cell;
    for (int i = 0; i < count; i++)
        fill(board, singles[i]);
    for (int fewest = 1; !count; fewest++)
        for (int cell = 0; cell < cells; cell++)
            if (!board->filled[cell] && count_bits(board->candidates[cell]) == fewest) {
                fill(board, cell);
                return 10;
            }
    return 1;
}

static uint64_t score_of_rounds(const passdoku_puzzle *puzzle)
{
    static struct board board;
    board = (struct board){.puzzle = puzzle};
    puzzle_candidates(board.candidates, puzzle);
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        if (puzzle->clues[cell])
            fill(&board, cell);
    for (uint64_t score = 0;;) {
        if (puzzle->constraints.size)
            use_constraints(&board);
        const uint64_t load = load_of(&board);
        if (!load)
            return score;
        score += load * fill_round(&board);
    }
}

/* Above `easy` there are naked singles, so only a filled cell has fewer than two candidates. */
static uint64_t load_left_by(const passdoku_puzzle *puzzle, passdoku_tier tier)
{
    static struct masked_grid grid;
    static struct literal_marks marks;
    grid.layout = puzzle->layout;
    for (int cell = 0; cell < grid.layout->cells; cell++) {
        grid.solution[cell] = (uint8_t)(puzzle->solution[cell] - 1);
        grid.kept[cell] = puzzle->clues[cell];
    }
    if (puzzle->constraints.size)
        apply_frozen_rules(marks.candidates, puzzle, tier);
    else
        apply_tier(&marks, &grid, tier);
    uint64_t load = 0;
    for (int cell = 0; cell < grid.layout->cells; cell++)
        if (has_several(marks.candidates[cell]))
            load += (uint64_t)count_bits(marks.candidates[cell]);
    return load;
}

static void check(passdoku_context *context, passdoku_recipe_options options, int count)
{
    for (int number = 1; number <= count; number++) {
        passdoku_puzzle *puzzle = generated(context, options, number);
        uint64_t score = score_of_rounds(puzzle);
        for (passdoku_tier tier = PASSDOKU_TIER_MEDIUM; tier < options.difficulty; tier++)
            score += 100 * load_left_by(puzzle, tier);
        struct hardness hardness;
        assert_true(measure_hardness(&hardness, puzzle));
        assert_of(puzzle, hardness.tier == options.difficulty);
        assert_of(puzzle, hardness.score == ((uint64_t)options.difficulty << 40) + score);
        passdoku_puzzle_free(puzzle);
    }
}

TEST(every_tier_scores_as_defined)
{
    for (passdoku_tier tier = PASSDOKU_TIER_EASY; tier <= PASSDOKU_TIER_EXTREME; tier++) {
        check(context, options_of(9, NULL, tier), 6);
        check(context, options_of(6, "killer", tier), 2);
        check(context, options_of(6, "thermo", tier), 2);
    }
}

TEST(other_layouts_score_as_defined)
{
    for (passdoku_tier tier = PASSDOKU_TIER_EASY; tier <= PASSDOKU_TIER_MEDIUM; tier++) {
        check(context, options_of(6, "jigsaw", tier), 2);
        check(context, options_of(6, "diagonal,twin", tier), 2);
        check(context, options_of(9, "corners", tier), 2);
        check(context, options_of(12, NULL, tier), 1);
    }
    check(context, options_of(9, "killer,thermo", PASSDOKU_TIER_EASY), 2);
    check(context, options_of(12, NULL, PASSDOKU_TIER_HARD), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RUN(every_tier_scores_as_defined),
                                       RUN(other_layouts_score_as_defined)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
