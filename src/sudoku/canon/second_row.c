#include "sudoku/canon/second_row.h"

#include "base/bits.h"
#include "sudoku/grid/box.h"

enum { MOST_COLUMNS = PASSDOKU_MAX_FORM_SIZE, MOST_STACKS = 3 };

/* Stacks are placed from the left, and so are the columns of each. */
struct order {
    uint8_t columns[MOST_COLUMNS]; /* by place */
    uint8_t labels[MOST_COLUMNS];  /* by column: its place + 1, or 0 */
    uint8_t next[MOST_STACKS];     /* by stack: the label after the last of its columns, or 0 */
    uint8_t opened;                /* places that belong to some stack */
    uint16_t placed, taken;        /* sets of columns, and of places */
};

struct search {
    struct second_row *row;
    int size, width;
    uint8_t stack_of[MOST_COLUMNS];
};

/* Gives a column the first free place of its stack, and a new stack the first free places. */
static inline void place(struct order *order, const struct search *search, int column)
{
    uint8_t *next = &order->next[search->stack_of[column]];
    if (!*next) {
        *next = order->opened + 1;
        order->opened += (uint8_t)search->width;
    }
    const int at = (order->labels[column] = (*next)++) - 1;
    order->columns[at] = (uint8_t)column;
    order->placed |= (uint16_t)bit(column);
    order->taken |= (uint16_t)bit(at);
}

/* Those that can take the first free place. */
static uint64_t columns_for(const struct search *search, const struct order *order, int at)
{
    const uint64_t unplaced = first_bits(search->size) & ~(uint64_t)order->placed;
    if (at == order->opened) /* and then every stack so far is full */
        return unplaced;
    const int stack = search->stack_of[order->columns[at - 1]];
    return unplaced & first_bits(search->width) << stack * search->width;
}

/* A cell's label is the place of the column above it, so that column comes as early as it can. */
static void go_on(const struct search *search, struct order *order, int at, uint64_t labels)
{
    struct second_row *row = search->row;
    for (; order->taken & bit(at); at++) {
        const int above = row->above[order->columns[at]];
        if (!order->labels[above])
            place(order, search, above);
        labels = labels << 4 | order->labels[above];
        if (labels > row->least >> 4 * (search->size - 1 - at))
            return;
    }
    if (at == search->size) {
        row->least = labels;
        row->found(row->user, order->columns);
        return;
    }
    for (uint64_t left = columns_for(search, order, at); left;) {
        struct order longer = *order;
        place(&longer, search, take_lowest(&left));
        go_on(search, &longer, at, labels);
    }
}

void order_by_second_row(struct second_row *row)
{
    struct search search = {.row = row, .size = box_symbols(row->box), .width = row->box.columns};
    for (int column = 0; column < search.size; column++)
        search.stack_of[column] = (uint8_t)(column / search.width);
    go_on(&search, &(struct order){0}, 0, 0);
}
