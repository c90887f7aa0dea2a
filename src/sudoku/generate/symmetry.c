#include "sudoku/generate/symmetry.h"

#include <string.h>

#include "base/text/choice.h"

const char *const symmetry_names[SYMMETRIES + 1] = {"none", "rotate180", "rotate90", "mirror",
                                                    "diagonal"};

const char *passdoku_symmetry_name(passdoku_symmetry symmetry)
{
    return (unsigned)symmetry < SYMMETRIES ? symmetry_names[symmetry] : NULL;
}

passdoku_status passdoku_symmetry_parse(passdoku_context *context, passdoku_symmetry *symmetry,
                                        const char *text)
{
    int choice;
    const passdoku_status status =
        parse_choice(context, &choice, "the symmetry", text, symmetry_names);
    *symmetry = (passdoku_symmetry)choice;
    return status;
}

int symmetry_image(const passdoku_layout *layout, passdoku_symmetry symmetry, int cell)
{
    const struct place at = layout->place[cell];
    const int from_bottom = layout->rows - 1 - at.row, from_right = layout->columns - 1 - at.column;
    switch (symmetry) {
    case PASSDOKU_SYMMETRY_ROTATE180:
        return layout_cell_at(layout, at.layer, from_bottom, from_right);
    case PASSDOKU_SYMMETRY_ROTATE90:
        return layout_cell_at(layout, at.layer, at.column, from_bottom);
    case PASSDOKU_SYMMETRY_MIRROR:
        return layout_cell_at(layout, at.layer, at.row, from_right);
    case PASSDOKU_SYMMETRY_DIAGONAL:
        return layout_cell_at(layout, at.layer, at.column, at.row);
    default:
        return cell;
    }
}

bool symmetry_fits(const passdoku_layout *layout, passdoku_symmetry symmetry)
{
    for (int cell = 0; cell < layout->cells; cell++)
        if (symmetry_image(layout, symmetry, cell) == NO_CELL)
            return false;
    return true;
}

bool symmetry_allows(const passdoku_layout *layout, passdoku_symmetry symmetry, int clues)
{
    /* Only a cell on the axis, or at a centre, is an orbit by itself. All others are alike. */
    const int size = symmetry == PASSDOKU_SYMMETRY_ROTATE90 ? 4 : 2;
    int alone = 0;
    for (int cell = 0; cell < layout->cells; cell++)
        alone += symmetry_image(layout, symmetry, cell) == cell;
    return clues <= layout->cells && clues % size <= alone;
}

static void append(struct orbits *orbits, struct list cells)
{
    uint16_t end = orbits->starts[orbits->count];
    for (int i = 0; i < cells.count; i++)
        orbits->cells[end++] = cells.items[i];
    orbits->starts[++orbits->count] = end;
}

void orbits_in_order(struct orbits *orbits, const passdoku_layout *layout,
                     passdoku_symmetry symmetry, const uint16_t *order)
{
    orbits->count = orbits->starts[0] = 0;
    if (symmetry == PASSDOKU_SYMMETRY_NONE) {
        memcpy(orbits->cells, order, (size_t)layout->cells * sizeof *order);
        for (int i = 1; i <= layout->cells; i++)
            orbits->starts[i] = (uint16_t)i;
        orbits->count = layout->cells;
        return;
    }
    for (int i = 0; i < layout->cells; i++) {
        uint16_t cells[LARGEST_ORBIT];
        int count = 0, cell = order[i];
        do {
            cells[count++] = (uint16_t)cell;
            cell = symmetry_image(layout, symmetry, cell);
        } while (cell > order[i]);
        if (cell == order[i])
            append(orbits, (struct list){cells, count});
    }
}

void orbits_keep(struct orbits *orbits, const bool *kept)
{
    const int count = orbits->count;
    orbits->count = 0;
    if (orbits->starts[count] == count) { /* each is one cell, so no branch need be guessed */
        int left = 0;
        for (int i = 0; i < count; i++) {
            const uint16_t cell = orbits->cells[i];
            orbits->cells[left] = cell;
            left += kept[cell];
        }
        orbits->count = left;
        return;
    }
    for (int i = 0, start = 0; i < count; i++) {
        const struct list cells = {orbits->cells + start, orbits->starts[i + 1] - start};
        start += cells.count;
        if (kept[cells.items[0]])
            append(orbits, cells);
    }
}

void orbits_wipe(struct orbits *orbits, const passdoku_layout *layout)
{
    passdoku_wipe(orbits->cells, (size_t)layout->cells * sizeof *orbits->cells);
}
