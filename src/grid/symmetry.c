#include "grid/symmetry.h"

const char *const symmetry_names[SYMMETRIES + 1] = {"none", "rotate180", "rotate90", "mirror",
                                                    "diagonal"};

bool symmetry_allows(enum symmetry symmetry, int n, int clues)
{
    /* Only a cell on the axis, or at the centre, is an orbit by itself. */
    if (symmetry == SYMMETRY_ROTATE90)
        return clues % 4 <= n % 2;
    if (symmetry == SYMMETRY_ROTATE180 || symmetry == SYMMETRY_MIRROR)
        return clues % 2 <= n % 2;
    return true;
}

static int image(enum symmetry symmetry, int n, int cell)
{
    switch (symmetry) {
    case SYMMETRY_ROTATE180:
        return n * n - 1 - cell;
    case SYMMETRY_ROTATE90:
        return cell % n * n + n - 1 - cell / n;
    case SYMMETRY_MIRROR:
        return cell / n * n + n - 1 - cell % n;
    case SYMMETRY_DIAGONAL:
        return cell % n * n + cell / n;
    default:
        return cell;
    }
}

static void append(struct orbits *orbits, struct list cells)
{
    uint16_t end = orbits->starts[orbits->count];
    for (int i = 0; i < cells.count; i++)
        orbits->cells[end++] = cells.items[i];
    orbits->starts[++orbits->count] = end;
}

void orbits_in_order(struct orbits *orbits, const struct layout *layout, enum symmetry symmetry,
                     const uint16_t *order)
{
    orbits->count = orbits->starts[0] = 0;
    for (int i = 0; i < layout->cells; i++) {
        uint16_t cells[4];
        int count = 0, cell = order[i];
        do {
            cells[count++] = (uint16_t)cell;
            cell = image(symmetry, layout->symbols, cell);
        } while (cell > order[i]);
        if (cell == order[i])
            append(orbits, (struct list){cells, count});
    }
}

void orbits_keep(struct orbits *orbits, const bool *kept)
{
    const int count = orbits->count;
    orbits->count = 0;
    for (int i = 0, start = 0; i < count; i++) {
        const struct list cells = {orbits->cells + start, orbits->starts[i + 1] - start};
        start += cells.count;
        if (kept[cells.items[0]])
            append(orbits, cells);
    }
}

void orbits_wipe(struct orbits *orbits, const struct layout *layout)
{
    passdoku_wipe(orbits->cells, (size_t)layout->cells * sizeof *orbits->cells);
}
