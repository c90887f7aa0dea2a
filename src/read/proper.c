#include "read/proper.h"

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
    struct layout *layout = layout_new(box_squarest(window.size));
    if (!layout)
        return false;
    struct query query = {{layout, cells, NULL}, 2, .keep_going = give_up};
    solve(&query);
    layout_free(layout);
    return query.count == 1 && !query.status;
}
