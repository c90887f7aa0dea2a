#include "book/plan/file_puzzle.h"

#include <inttypes.h>

#include "base/context.h"
#include "passdoku/solve.h"
#include "sudoku/grid/puzzle.h"

enum { QUICK_CELLS = 81 };

static passdoku_status not_unique(passdoku_context *context, const passdoku_entry *entry,
                                  const passdoku_diagnosis *diagnosis)
{
    const passdoku_puzzle *puzzle = passdoku_entry_puzzle(entry);
    const passdoku_box box = puzzle->layout->box;
    char doubt[64] = "";
    if (puzzle->box_assumed && box.rows != box.columns)
        snprintf(doubt, sizeof doubt, " (boxes of %dx%d are assumed; set box if they differ)",
                 box.rows, box.columns);
    return BAD(context, "line %" PRIu64 ": the puzzle has %s because %s%s",
               passdoku_entry_line(entry),
               diagnosis->verdict == PASSDOKU_MULTIPLE ? "multiple solutions" : "no solution",
               diagnosis->reason, doubt);
}

static passdoku_status check_entry(passdoku_context *context, const passdoku_entry *entry)
{
    const passdoku_puzzle *puzzle = passdoku_entry_puzzle(entry);
    if (!puzzle)
        return BAD(context, "%s", passdoku_entry_error(entry));
    if (!memchr(puzzle->clues, 0, (size_t)puzzle->layout->cells))
        return BAD(context, "line %" PRIu64 ": the grid is full, so there is nothing to solve",
                   passdoku_entry_line(entry));
    return PASSDOKU_OK;
}

passdoku_status solve_file_puzzle(passdoku_context *context, uint8_t solution[PASSDOKU_MAX_CELLS],
                                  const passdoku_entry *entry)
{
    passdoku_status status = check_entry(context, entry);
    if (status)
        return status;
    const passdoku_puzzle *puzzle = passdoku_entry_puzzle(entry);
    const size_t cells = (size_t)puzzle->layout->cells;
    passdoku_diagnosis diagnosis;
    status = passdoku_diagnose(context, &diagnosis, puzzle);
    if (!status && diagnosis.verdict != PASSDOKU_UNIQUE)
        status = not_unique(context, entry, &diagnosis);
    if (!status)
        memcpy(solution, diagnosis.solution, cells);
    passdoku_wipe(diagnosis.solution, cells);
    return status;
}

passdoku_status check_file_puzzle_quickly(passdoku_context *context, const passdoku_entry *entry)
{
    const passdoku_puzzle *puzzle = passdoku_entry_puzzle(entry);
    if (!puzzle || puzzle->constraints.size || puzzle->layout->cells > QUICK_CELLS)
        return check_entry(context, entry);
    uint8_t solution[PASSDOKU_MAX_CELLS];
    const passdoku_status status = solve_file_puzzle(context, solution, entry);
    passdoku_wipe(solution, QUICK_CELLS);
    return status;
}
