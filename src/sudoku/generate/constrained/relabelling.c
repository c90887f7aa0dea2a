#include "sudoku/generate/constrained/relabelling.h"

#include "sudoku/generate/rules/constrained/cell_set.h"
#include "sudoku/grid/violation.h"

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

bool has_relabelled_solution(const passdoku_puzzle *puzzle, const uint8_t *solution)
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
