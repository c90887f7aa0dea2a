#include "lab/crack/minimality.h"

#include <string.h>

#include "base/bits.h"
#include "base/macros.h"
#include "lab/recognise.h"
#include "sudoku/generate/rules/closure.h"

static void add_all(struct closure *closure, struct list cells)
{
    for (int i = 0; i < cells.count; i++)
        closure_add(closure, cells.items[i]);
}

/* The first of some clues that follows from all the others, or -1. The closure lacks just these. */
static int first_deduced(struct closure *closure, struct list clues)
{
    if (closure_reaches(closure, clues.items, clues.count))
        return clues.items[0];
    if (clues.count == 1)
        return -1;
    const struct list front = {clues.items, clues.count / 2};
    const struct list back = {clues.items + front.count, clues.count - front.count};
    closure_push(closure);
    add_all(closure, back);
    const int deduced = first_deduced(closure, front);
    closure_pop(closure);
    if (deduced >= 0)
        return deduced;
    add_all(closure, front);
    return first_deduced(closure, back);
}

/* Moves a common clue to the front of the suspects. A new one may push the last out. */
static void suspect(struct minimality *minimality, int cell)
{
    int at = 0;
    while (at < minimality->suspect_count && minimality->suspects[at] != cell)
        at++;
    if (at == minimality->suspect_count) {
        minimality_finish(minimality);
        minimality->suspect_count = MIN(at + 1, MAX_SUSPECTS);
        at = minimality->suspect_count - 1;
    }
    memmove(minimality->suspects + 1, minimality->suspects, (size_t)at * sizeof(uint16_t));
    minimality->suspects[0] = (uint16_t)cell;
}

static bool start_closure(struct minimality *minimality)
{
    struct masked_grid others = *minimality->grid;
    masked_grid_set(&others, (struct list){minimality->suspects, minimality->suspect_count}, false);
    minimality->closure = closure_new(others.layout, others.solution, true, highest(MAX_CELLS) + 1);
    for (int cell = 0; cell < others.layout->cells && minimality->closure; cell++)
        if (others.kept[cell])
            closure_add(minimality->closure, cell);
    return minimality->closure;
}

/* One of the suspects or of `more` that could go, or -1. */
static int try_suspects(const struct minimality *minimality, struct list more)
{
    uint16_t cells[MAX_CELLS];
    struct list clues = {cells, minimality->suspect_count};
    memcpy(cells, minimality->suspects, sizeof minimality->suspects);
    for (int i = 0; i < more.count; i++)
        cells[clues.count++] = more.items[i];
    if (closure_reaches(minimality->closure, cells, clues.count))
        return cells[0];
    closure_push(minimality->closure);
    const int deduced = first_deduced(minimality->closure, clues);
    closure_pop(minimality->closure);
    return deduced;
}

bool minimality_test(struct minimality *minimality, bool *minimal, struct list more)
{
    int spare = -1;
    if (minimality->suspect_count) {
        if (!minimality->closure && !start_closure(minimality))
            return false;
        spare = try_suspects(minimality, more);
    }
    if (spare < 0) {
        struct masked_grid grid = *minimality->grid;
        masked_grid_set(&grid, more, true);
        if (!find_spare_clue(&spare, &grid))
            return false;
    }
    if (spare >= 0 && minimality->grid->kept[spare])
        suspect(minimality, spare);
    *minimal = spare < 0;
    return true;
}

void minimality_finish(struct minimality *minimality)
{
    if (minimality->closure)
        closure_free(minimality->closure);
    minimality->closure = NULL;
}
