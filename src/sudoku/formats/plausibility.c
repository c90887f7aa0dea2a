#include "sudoku/formats/plausibility.h"

#include "sudoku/solve/solve.h"

enum { MOST_POLLS = 4 }; /* they count work and not time, so a file always reads alike */

static bool is_short(void *polls)
{
    return ++*(int *)polls < MOST_POLLS;
}

enum plausibility plausibility_of(passdoku_parser *parser, passdoku_puzzle puzzle, passdoku_box box,
                                  bool search)
{
    if (!puzzle.layout && (parser_variant(parser) & VARIANT_JIGSAW ||
                           parser_layout(&(passdoku_context){0}, &puzzle.layout, parser, box) ||
                           puzzle.layout->cells != box_grid_cells(box)))
        return READING_CLEAN; /* its regions are not known */
    const bool clashes = puzzle_clashes(&puzzle);
    struct query query = {puzzle, 2, .keep_going = is_short, .user = &(int){0}};
    if (search && !clashes)
        solve(&query);
    if (query.status || query.count)
        return query.status || query.count > 1 ? READING_SOLVABLE : READING_UNIQUE;
    return clashes ? READING_FLAWED : READING_CLEAN;
}
