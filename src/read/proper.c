#include "read/proper.h"

#include "grid/variant.h"
#include "solve/solve.h"

static bool give_up(void *user)
{
    (void)user;
    return false;
}

/* Symbols are numbered as they come, since their order does not matter here. */
static void number_cells(uint8_t *cells, const struct pile *pile, struct window window)
{
    uint8_t numbers[256] = {0}, count = 0;
    for (int r = 0; r < window.size; r++)
        for (int c = 0; c < window.size; c++) {
            const int key = token_key(&pile->rows[window.top + r].tokens[window.left + c]);
            if (key && !numbers[key])
                numbers[key] = ++count;
            *cells++ = numbers[key];
        }
}

bool is_proper(const struct pile *pile, struct window window)
{
    uint8_t cells[MAX_CELLS];
    number_cells(cells, pile, window);
    const struct box box = box_squarest(window.size);
    if (pile->layout ? pile->layout->cells != window.size * window.size
                     : pile->variant & ~(unsigned)VARIANT_EXTRAS ||
                           variant_check(&(passdoku_context){0}, box, pile->variant))
        return false;
    struct layout *layout =
        pile->layout ? layout_share(pile->layout) : variant_layout(box, pile->variant);
    if (!layout)
        return false;
    struct query query = {{layout, cells, NULL}, 2, .keep_going = give_up};
    solve(&query);
    layout_free(layout);
    return query.count == 1 && !query.status;
}
