#include "sudoku/explain/techniques/constrained/balance.h"

enum standing { OUTSIDE, INSIDE, DONE };

/* Up to expert a cage goes by where it lies. Beyond that, only its empty cells matter. */
static bool is_counted(const passdoku_step *step, passdoku_constraint cage, const uint8_t *standing)
{
    const bool empty_only = techniques[step->technique].tier == PASSDOKU_TIER_EXTREME;
    int inside = 0, outside = 0;
    for (int i = 0; i < cage.count; i++)
        if (!empty_only || !step->marks->filled[cage.cells[i]])
            ++*(standing[cage.cells[i]] == OUTSIDE ? &outside : &inside);
    const enum family family = techniques[step->technique].family;
    return inside && (family == FAMILY_OUTIES || outside <= (family == FAMILY_INNIES ? 0 : inside));
}

static void add_to_side(struct side *side, const struct pencil_marks *marks, int cell)
{
    struct group *group = marks->filled[cell] ? &side->filled : &side->empty;
    if (group->count < MAX_GROUP)
        group_add(group, cell);
    side->filled_total += marks->filled[cell];
}

static void add_cage(struct balance *balance, const passdoku_step *step, int number,
                     uint8_t *standing)
{
    const passdoku_constraint cage = step->marks->constraints->list[number];
    const bool counted = is_counted(step, cage, standing);
    if (counted) {
        group_add(&balance->cages, number);
        balance->cage_total += cage.sum;
    }
    for (int i = 0; i < cage.count; i++) {
        const int cell = cage.cells[i];
        if (standing[cell] == (counted ? OUTSIDE : INSIDE))
            add_to_side(counted ? &balance->outies : &balance->innies, step->marks, cell);
        standing[cell] = DONE;
    }
}

static void clear_side(struct side *side)
{
    side->empty.count = side->filled.count = side->filled_total = 0;
}

void draw_balance(struct balance *balance, const passdoku_step *step)
{
    const struct pencil_marks *marks = step->marks;
    const int n = marks->layout->symbols;
    balance->area_total = step->regions.count * n * (n + 1) / 2;
    balance->cage_total = balance->cages.count = 0;
    clear_side(&balance->innies);
    clear_side(&balance->outies);

    struct group area;
    area.count = 0;
    for (int i = 0; i < step->regions.count; i++)
        group_add_places(&area, marks, step->regions.items[i], first_bits(n));
    uint8_t standing[MAX_CELLS];
    memset(standing, OUTSIDE, (size_t)marks->layout->cells);
    for (int i = 0; i < area.count; i++)
        standing[area.items[i]] = INSIDE;
    for (int i = 0; i < area.count; i++) {
        const int cell = area.items[i], cage = marks->constraints->cage_of[cell];
        if (cage == NO_CONSTRAINT)
            add_to_side(&balance->innies, marks, cell);
        else if (standing[cell] != DONE)
            add_cage(balance, step, cage, standing);
    }
}
