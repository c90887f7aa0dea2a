#include "sudoku/generate/constrained/second_solution.h"

#include "sudoku/generate/rules/constrained/cell_set.h"
#include "sudoku/grid/violation.h"
#include "sudoku/solve/solve.h"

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

/* Under grid rules a search may need seconds to find any solution, so relabellings come first. */
bool has_second_solution(struct query *query, const uint8_t *solution)
{
    return has_relabelled_solution(&query->puzzle, solution) ||
           finds_two(query, query->puzzle.clues);
}

bool has_traded_solution(struct query *query, const uint8_t *solution)
{
    for (int second = 1; second < query->puzzle.layout->symbols; second++)
        for (int first = second - 1; first >= 0; first--)
            if (has_solution_moving(query, solution, bit(first) | bit(second)))
                return true;
    return false;
}
