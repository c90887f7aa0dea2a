/*
 * A variable says that a cell has a symbol. Three encodings carry all kinds: the symbols that two
 * cells may have together, the sets that some cells may hold, and an automaton that reads a line.
 */
#include "support/sat.h"

#include <ccadical.h>
#include <stdlib.h>

#include "support/brute_force.h"
#include "support/test.h"

enum { MOST_SYMBOLS = 16, SATISFIABLE = 10, UNSATISFIABLE = 20 };

struct cnf {
    CCaDiCaL *solver;
    const passdoku_puzzle *puzzle;
    const passdoku_layout *layout;
    int n, cells, variables;
};

static int has(const struct cnf *cnf, int cell, int symbol)
{
    return cell * cnf->n + symbol;
}

/* Returns the first of so many new variables. */
static int fresh(struct cnf *cnf, int count)
{
    cnf->variables += count;
    return cnf->variables - count + 1;
}

/* A 0 ends the clause. */
static void add(const struct cnf *cnf, int literal)
{
    ccadical_add(cnf->solver, literal);
}

#define CLAUSE(cnf, ...) add_clause(cnf, (const int[]){__VA_ARGS__, 0})

static void add_clause(const struct cnf *cnf, const int *literals)
{
    do
        add(cnf, *literals);
    while (*literals++);
}

/* Ends a clause with "or one of these cells has the symbol". */
static void or_somewhere(const struct cnf *cnf, const int *cells, int count, int symbol)
{
    for (int i = 0; i < count; i++)
        add(cnf, has(cnf, cells[i], symbol));
    add(cnf, 0);
}

static void all_differ(const struct cnf *cnf, const int *cells, int count)
{
    for (int symbol = 1; symbol <= cnf->n; symbol++) {
        for (int i = 0; i < count; i++)
            for (int j = 0; j < i; j++)
                CLAUSE(cnf, -has(cnf, cells[i], symbol), -has(cnf, cells[j], symbol));
        if (count == cnf->n)
            or_somewhere(cnf, cells, count, symbol);
    }
}

/* ---- Two cells ---- */

static bool go_together(passdoku_constraint_kind kind, int n, int x, int y)
{
    const bool white = abs(x - y) == 1, black = x == 2 * y || y == 2 * x;
    switch (kind) {
    case PASSDOKU_THERMO:
    case PASSDOKU_LESS:
        return x < y;
    case PASSDOKU_WHISPER:
        return 2 * abs(x - y) >= n;
    case PASSDOKU_WHITE:
        return white;
    case PASSDOKU_BLACK:
        return black;
    case PASSDOKU_X:
        return x + y == 10;
    case PASSDOKU_V:
        return x + y == 5;
    case PASSDOKU_NONCONSECUTIVE:
        return !white;
    case PASSDOKU_ALL_DOTS:
        return !white && !black;
    default:
        assert_int_equal(kind, PASSDOKU_ALL_XV);
        return x + y != 10 && x + y != 5;
    }
}

static void encode_pair(const struct cnf *cnf, passdoku_constraint_kind kind, int a, int b)
{
    for (int x = 1; x <= cnf->n; x++)
        for (int y = 1; y <= cnf->n; y++)
            if (!go_together(kind, cnf->n, x, y))
                CLAUSE(cnf, -has(cnf, a, x), -has(cnf, b, y));
}

/* Whether a dot or letter between two cells frees them from a rule for all neighbours. */
static bool is_exempt(const struct cnf *cnf, passdoku_constraint_kind rule, int a, int b)
{
    for (passdoku_constraint c = {0}; passdoku_puzzle_next_constraint(cnf->puzzle, &c);) {
        const bool dot = c.kind == PASSDOKU_WHITE || c.kind == PASSDOKU_BLACK;
        const bool letter = c.kind == PASSDOKU_X || c.kind == PASSDOKU_V;
        if (((dot && rule == PASSDOKU_ALL_DOTS) || (letter && rule == PASSDOKU_ALL_XV)) &&
            MIN(c.cells[0], c.cells[1]) == a && MAX(c.cells[0], c.cells[1]) == b)
            return true;
    }
    return false;
}

/* The square of the distance is 1 for neighbours, 2 across a corner, and 5 for a knight. */
static void encode_grid_rule(const struct cnf *cnf, passdoku_constraint_kind rule, int a)
{
    for (int down = 0; down <= 2; down++)
        for (int right = -2; right <= 2; right++) {
            const int b = cell_beside(cnf->layout, a, down, right);
            const int square = down * down + right * right;
            if (b <= a)
                continue;
            if (rule == PASSDOKU_ANTIKNIGHT || rule == PASSDOKU_ANTIKING) {
                if (rule == PASSDOKU_ANTIKNIGHT ? square == 5 : square <= 2)
                    all_differ(cnf, (const int[]){a, b}, 2);
            } else if (square == 1 && !is_exempt(cnf, rule, a, b)) {
                encode_pair(cnf, rule, a, b);
            }
        }
}

/* ---- Cages and renbans ---- */

/* A set has bit 0 for symbol 1. */
static bool may_hold(passdoku_constraint c, unsigned set)
{
    if (__builtin_popcount(set) != c.count)
        return false;
    if (c.kind == PASSDOKU_RENBAN)
        return set >> __builtin_ctz(set) == (1U << c.count) - 1;
    int sum = 0;
    for (; set; set &= set - 1)
        sum += __builtin_ctz(set) + 1;
    return sum == c.sum;
}

/* One set is chosen. Each of its symbols is in some cell, and a cell's symbol is in it. */
static void encode_sets(struct cnf *cnf, passdoku_constraint c)
{
    unsigned sets[1000];
    int count = 0;
    for (unsigned set = 1; set < 1U << cnf->n; set++)
        if (may_hold(c, set))
            sets[count++] = set;
    const int chosen = fresh(cnf, count);
    for (int symbol = 1; symbol <= cnf->n; symbol++) {
        const int present = fresh(cnf, 1);
        for (int i = 0; i < c.count; i++)
            CLAUSE(cnf, -has(cnf, c.cells[i], symbol), present);
        add(cnf, -present);
        or_somewhere(cnf, c.cells, c.count, symbol);

        for (int i = 0; i < count; i++)
            CLAUSE(cnf, -(chosen + i), sets[i] >> (symbol - 1) & 1 ? present : -present);
        for (unsigned in = 0; in <= 1; in++) {
            for (int i = 0; i < count; i++)
                if ((sets[i] >> (symbol - 1) & 1) == in)
                    add(cnf, chosen + i);
            CLAUSE(cnf, in ? -present : present);
        }
    }
}

/* ---- Arrows and sandwiches ---- */

/* A state is one of these, or else how much is still to be added up. */
enum { REJECTED = -3, BEFORE = -2, AFTER = -1 };

static int next_state(passdoku_constraint c, int n, int state, int symbol)
{
    const bool crust = c.kind == PASSDOKU_SANDWICH && (symbol == 1 || symbol == n);
    if (state == BEFORE)
        return c.kind == PASSDOKU_ARROW ? symbol : crust ? c.sum : BEFORE;
    if (state == AFTER)
        return AFTER;
    if (crust)
        return state == 0 ? AFTER : REJECTED;
    return symbol <= state ? state - symbol : REJECTED;
}

/* `from` and `to` are the variables of state 0 before the cell and after it. */
static void encode_step(const struct cnf *cnf, passdoku_constraint c, int cell, int most, int from,
                        int to)
{
    for (int state = BEFORE; state <= most; state++)
        for (int symbol = 1; symbol <= cnf->n; symbol++) {
            const int next = next_state(c, cnf->n, state, symbol);
            CLAUSE(cnf, -(from + state), -has(cnf, cell, symbol), next == REJECTED ? 0 : to + next);
        }
}

static void encode_automaton(struct cnf *cnf, passdoku_constraint c)
{
    const bool arrow = c.kind == PASSDOKU_ARROW;
    const int most = arrow ? cnf->n : c.sum, states = most - BEFORE + 1;
    int layer = fresh(cnf, states * (c.count + 1)) - BEFORE;
    CLAUSE(cnf, layer + BEFORE);
    for (int i = 0; i < c.count; i++, layer += states)
        encode_step(cnf, c, c.cells[i], most, layer, layer + states);
    for (int state = BEFORE; state <= most; state++)
        if (state != (arrow ? 0 : AFTER))
            CLAUSE(cnf, -(layer + state));
}

/* ---- The puzzle ---- */

static void encode_constraint(struct cnf *cnf, passdoku_constraint c)
{
    switch (c.kind) {
    case PASSDOKU_CAGE:
    case PASSDOKU_RENBAN:
        all_differ(cnf, c.cells, c.count);
        if (c.sum || c.kind == PASSDOKU_RENBAN)
            encode_sets(cnf, c);
        break;
    case PASSDOKU_ARROW:
    case PASSDOKU_SANDWICH:
        encode_automaton(cnf, c);
        break;
    case PASSDOKU_ODD:
    case PASSDOKU_EVEN:
        for (int i = 0; i < c.count; i++)
            for (int symbol = c.kind == PASSDOKU_ODD ? 2 : 1; symbol <= cnf->n; symbol += 2)
                CLAUSE(cnf, -has(cnf, c.cells[i], symbol));
        break;
    default:
        for (int i = 1; i < c.count; i++)
            encode_pair(cnf, c.kind, c.cells[i - 1], c.cells[i]);
        for (int cell = 0; !c.count && cell < cnf->cells; cell++)
            encode_grid_rule(cnf, c.kind, cell);
    }
}

static void encode_cell(const struct cnf *cnf, int cell)
{
    const int clue = passdoku_puzzle_clue(cnf->puzzle, cell);
    if (clue)
        CLAUSE(cnf, has(cnf, cell, clue));
    for (int x = 1; x <= cnf->n; x++)
        add(cnf, has(cnf, cell, x));
    add(cnf, 0);
    for (int x = 1; x <= cnf->n; x++)
        for (int y = 1; y < x; y++)
            CLAUSE(cnf, -has(cnf, cell, x), -has(cnf, cell, y));
}

static void encode_puzzle(struct cnf *cnf, uint64_t kinds)
{
    for (int cell = 0; cell < cnf->cells; cell++)
        encode_cell(cnf, cell);
    int cells[MOST_SYMBOLS], count;
    for (int region = 0; (count = passdoku_layout_region(cnf->layout, cells, region)); region++)
        all_differ(cnf, cells, count);
    for (passdoku_constraint c = {0}; passdoku_puzzle_next_constraint(cnf->puzzle, &c);)
        if (kinds >> c.kind & 1)
            encode_constraint(cnf, c);
}

/* Finds a solution, if one is left, and forbids it from then on. */
static bool take_solution(const struct cnf *cnf, uint8_t *solution)
{
    const int answer = ccadical_solve(cnf->solver);
    if (answer == UNSATISFIABLE)
        return false;
    assert_int_equal(answer, SATISFIABLE);
    for (int cell = 0; cell < cnf->cells; cell++)
        for (int symbol = 1; symbol <= cnf->n; symbol++)
            if (ccadical_val(cnf->solver, has(cnf, cell, symbol)) > 0)
                solution[cell] = (uint8_t)symbol;
    for (int cell = 0; cell < cnf->cells; cell++)
        add(cnf, -has(cnf, cell, solution[cell]));
    add(cnf, 0);
    return true;
}

int sat_solutions(struct buffer *found, const passdoku_puzzle *puzzle, uint64_t kinds, int limit)
{
    const int n = passdoku_puzzle_size(puzzle), cells = passdoku_puzzle_cells(puzzle);
    assert_true(n <= MOST_SYMBOLS);
    struct cnf cnf = {ccadical_init(), puzzle, passdoku_puzzle_layout(puzzle), n, cells, n * cells};
    ccadical_set_option(cnf.solver, "quiet", 1);
    ccadical_set_option(cnf.solver, "factor", 0); /* it would need variables to be declared */
    encode_puzzle(&cnf, kinds);

    uint8_t solution[PASSDOKU_MAX_CELLS] = {0};
    int count = 0;
    for (; count < limit && take_solution(&cnf, solution); count++)
        if (found)
            buffer_add(found, solution, (size_t)cells);
    ccadical_release(cnf.solver);
    return count;
}

size_t index_of_grid(const struct buffer *found, const uint8_t *grid, int cells)
{
    const size_t size = (size_t)cells;
    for (size_t i = 0; i < found->size / size; i++)
        if (!memcmp(found->bytes + i * size, grid, size))
            return i;
    return SIZE_MAX;
}
