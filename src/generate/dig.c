/*
 * A cell may go if singles deduce it from the clues kept before it and all the cells after it.
 * Neighbours in the order are tested against nearly the same clues, so the order is halved again
 * and again, and what the tests of one part have in common is deduced once for all of them.
 */
#include "generate/dig.h"

#include "rules/closure.h"

/* Decides a run of the order. The closure holds the clues kept before it and all cells after. */
static void decide(struct closure *closure, bool *kept, const uint16_t *cells, int count)
{
    if (closure_reaches(closure, cells, count))
        return;
    if (count == 1) {
        kept[cells[0]] = true;
        return;
    }
    const int half = count / 2;

    closure_push(closure);
    for (int i = half; i < count; i++)
        closure_add(closure, cells[i]);
    decide(closure, kept, cells, half);
    closure_pop(closure);

    for (int i = 0; i < half; i++)
        if (kept[cells[i]])
            closure_add(closure, cells[i]);
    decide(closure, kept, cells + half, count - half);
}

bool dig(struct puzzle *puzzle, const uint16_t *order)
{
    const int cells = puzzle->layout->cells;
    int depth = 0;
    while (cells >> depth > 1)
        depth++;
    struct closure *closure = closure_new(puzzle->layout, puzzle->solution, depth);
    if (!closure)
        return false;
    for (int cell = 0; cell < cells; cell++)
        puzzle->kept[cell] = false;
    decide(closure, puzzle->kept, order, cells);
    closure_free(closure);
    return true;
}
