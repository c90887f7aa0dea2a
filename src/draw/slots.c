#include "draw/slots.h"

#include <math.h>

enum { GAP_ACROSS = 20, GAP_DOWN = 10, LARGEST_CELL = 110 }; /* in points */

struct rectangle slot_at(struct slots slots, int index)
{
    const struct rectangle room = slots.room;
    const int fewer = slots.count > 6 ? 3 : slots.count > 2 ? 2 : 1, more = slots.count / fewer;
    const int columns = room.width > room.height ? more : fewer, rows = slots.count / columns;
    const int row = index / columns, column = index % columns;
    const double across = (room.width + GAP_ACROSS) / columns;
    const double down = (room.height + GAP_DOWN) / rows;
    return (struct rectangle){room.x + column * across, room.y + row * down, across - GAP_ACROSS,
                              down - GAP_DOWN};
}

double slot_cell_side(struct slots slots, struct extent extent)
{
    const struct rectangle slot = slot_at(slots, 0);
    return fmin(fmin(slot.width / extent.columns, (slot.height - slots.text_height) / extent.rows),
                LARGEST_CELL);
}

static int fitting(struct slots slots, const struct footprint *next, size_t count)
{
    int fit = 0;
    while (fit < slots.count && (size_t)fit < count &&
           slot_cell_side(slots, next[fit].extent) >= next[fit].least_side)
        fit++;
    return fit;
}

/* A tie goes to more slots, so that the last few diagrams are no larger than those before. */
int slots_fill(struct slots *slots, const struct footprint *next, size_t count)
{
    static const int choices[] = {1, 2, 4, 6, 9, MAX_SLOTS};
    const int most = slots->count;
    int placed = 0;
    slots->count = 1;
    for (size_t i = 0; i < COUNT(choices) && choices[i] <= most; i++) {
        const int fit =
            fitting((struct slots){slots->room, slots->text_height, choices[i]}, next, count);
        if (fit && fit >= placed) {
            placed = fit;
            slots->count = choices[i];
        }
    }
    return placed;
}
