/*
 * Under grid rules or in a large grid, a search may take minutes to find any solution at all. But
 * a second one is mostly like the first, so those that are come before the complete search.
 */
#include "sudoku/generate/constrained/second_solution.h"

#include "sudoku/generate/rules/constrained/cell_set.h"
#include "sudoku/grid/violation.h"
#include "sudoku/solve/solve.h"

enum { LARGEST_SEARCHED_AT_ONCE = 9 };

static bool solves(const passdoku_puzzle *puzzle, const uint8_t *solution, const int *labels)
{
    uint8_t cells[MOST_CELLS];
    for (int cell = 0; cell < puzzle->layout->cells; cell++) {
        cells[cell] = (uint8_t)(labels[solution[cell]] + 1);
        if (puzzle->clues[cell] && puzzle->clues[cell] != cells[cell])
            return false;
    }
    const passdoku_puzzle solved = puzzle_with_cells(puzzle, cells, NULL);
    return !visit_violations(&solved, NULL, NULL);
}

/* Tries the symbols in reverse, and a swap of the first two that no clue has. */
static bool has_relabelled_solution(const passdoku_puzzle *puzzle, const uint8_t *solution)
{
    const int n = puzzle->layout->symbols;
    int reversed[MOST_SYMBOLS], swapped[MOST_SYMBOLS];
    for (int symbol = 0; symbol < n; symbol++) {
        reversed[symbol] = n - 1 - symbol;
        swapped[symbol] = symbol;
    }
    uint64_t missing = first_bits(n);
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        missing &= puzzle->clues[cell] ? ~bit(solution[cell]) : UINT64_MAX;
    if (!has_several(missing))
        return false;
    const int first = take_lowest(&missing), second = lowest(missing);
    swapped[first] = second;
    swapped[second] = first;
    return solves(puzzle, solution, reversed) || solves(puzzle, solution, swapped);
}

static bool finds_two(struct query *query, const uint8_t *clues)
{
    struct query search = *query;
    search.puzzle.clues = clues;
    search.limit = 2;
    if (query_poll(&search))
        solve(&search);
    query->status = search.status;
    return search.count == 2;
}

/* Looks for one that moves only the symbols of a set. */
static bool has_solution_moving(struct query *query, const uint8_t *solution, uint64_t symbols)
{
    const passdoku_puzzle *puzzle = &query->puzzle;
    uint8_t clues[MOST_CELLS];
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        clues[cell] = symbols & bit(solution[cell]) ? puzzle->clues[cell] : solution[cell] + 1;
    return finds_two(query, clues);
}

bool has_second_solution(struct query *query, const uint8_t *solution)
{
    const int n = query->puzzle.layout->symbols;
    if (has_relabelled_solution(&query->puzzle, solution))
        return true;
    for (int run = 2; n > LARGEST_SEARCHED_AT_ONCE && run < n; run++)
        for (int first = 0; first + run <= n; first += run / 2)
            if (has_solution_moving(query, solution, first_bits(run) << first))
                return true;
    return finds_two(query, query->puzzle.clues);
}
