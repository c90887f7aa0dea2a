#include "sudoku/generate/rules/constrained/areas.h"

#include <string.h>

void areas_start(struct areas *areas, const passdoku_layout *layout)
{
    areas->layout = layout;
    areas->count = 0;
}

static void add_area(struct areas *areas, const uint16_t *regions, int count)
{
    struct area *area = &areas->area[areas->count++];
    memset(area, 0, sizeof *area);
    for (int i = 0; i < count; i++)
        set_add_all(&area->cells, areas->layout->cells_in[regions[i]]);
}

static void list_areas(struct areas *areas)
{
    const passdoku_layout *layout = areas->layout;
    for (int region = 0; region < layout->regions; region++)
        add_area(areas, &(uint16_t){(uint16_t)region}, 1);
    for (int i = 0; i < 2 * layout->squares; i++)
        for (int width = 2; width <= WIDEST_AREA; width++)
            for (int first = 0; first + width <= layout->symbols; first++)
                add_area(areas, layout->square[i / 2].lines[i % 2] + first, width);
    memset(areas->cage_of, 0, (size_t)layout->cells * sizeof *areas->cage_of);
}

static void put_cage(struct area *area, const struct cell_set *cage)
{
    uint64_t inside = 0, outside = 0;
    for (int i = 0; i < SET_WORDS; i++) {
        inside |= cage->words[i] & area->cells.words[i];
        outside |= cage->words[i] & ~area->cells.words[i];
    }
    const uint64_t crosses = inside && outside ? UINT64_MAX : 0;
    for (int i = 0; i < SET_WORDS; i++) {
        const uint64_t own = cage->words[i], in_area = area->cells.words[i];
        area->innies.words[i] = (area->innies.words[i] & ~own) | (own & in_area & crosses);
        area->outies.words[i] = (area->outies.words[i] & ~own) | (own & ~in_area & crosses);
    }
}

/* From one trial of a dig to the next, most cages stay as they were. */
void areas_set_cage(struct areas *areas, struct list cells)
{
    if (!areas->count)
        list_areas(areas);
    struct cell_set cage = {{0}};
    set_add_all(&cage, cells);
    bool changed = false;
    for (int i = 0; i < cells.count; i++) {
        changed |= memcmp(&areas->cage_of[cells.items[i]], &cage, sizeof cage) != 0;
        areas->cage_of[cells.items[i]] = cage;
    }
    for (int i = 0; changed && i < areas->count; i++)
        put_cage(&areas->area[i], &cage);
}
