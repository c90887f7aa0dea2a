#include "sudoku/generate/rules/constrained/constraint_state.h"

#include <stdlib.h>
#include <string.h>

#include "sudoku/grid/pairs.h"

struct constraint_state *constraint_state_new(const passdoku_layout *layout,
                                              const uint8_t *solution)
{
    struct constraint_state *state = malloc(sizeof *state);
    struct tier_state *regions =
        state ? tier_state_new(layout, solution, PASSDOKU_TIER_NONE, MOST_PUSHES) : NULL;
    if (!regions) {
        free(state);
        return NULL;
    }
    state->regions = regions;
    state->extent = (struct extent){0};
    state->pushes = 0;
    state->stale_groups = state->stale_cells = (struct cell_set){{0}};
    memset(state->of_cell, 0, sizeof state->of_cell);
    pair_graph_start(&state->pairs, layout);
    areas_start(&state->areas, layout);
    combination_table_start(&state->combinations, layout->symbols);
    return state;
}

void constraint_state_free(struct constraint_state *state)
{
    if (state)
        tier_state_free(state->regions);
    free(state);
}

void constraint_state_restart(struct constraint_state *state, passdoku_tier tier)
{
    while (state->pushes)
        constraint_state_pop(state);
    constraint_state_push(state);
    state->tier = tier;
    /* With constraints, even `easy` has both singles. */
    state->regions->tier = tier == PASSDOKU_TIER_EASY ? PASSDOKU_TIER_NONE : tier;
}

void constraint_state_push(struct constraint_state *state)
{
    state->below[state->pushes++] = state->extent;
    tier_state_push(state->regions);
}

void constraint_state_pop(struct constraint_state *state)
{
    const struct extent below = state->below[--state->pushes];
    for (int group = below.groups; group < state->extent.groups; group++)
        for (int i = 0; i < state->groups[group].count; i++)
            state->of_cell[state->groups[group].cells[i]].count--;
    pair_graph_undo(&state->pairs, below.arcs);
    tier_state_pop(state->regions);
    memset(state->regions->struck, 0, sizeof(struct cell_set));
    state->stale_groups = state->stale_cells = (struct cell_set){{0}};
    state->extent = below;
}

static void add_group(struct constraint_state *state, passdoku_constraint constraint)
{
    const uint16_t number = (uint16_t)state->extent.groups++;
    struct group *group = &state->groups[number];
    *group = (struct group){constraint.kind, constraint.count, .sum = constraint.sum};
    for (int i = 0; i < constraint.count; i++) {
        const uint16_t cell = group->cells[i] = (uint16_t)constraint.cells[i];
        state->of_cell[cell].groups[state->of_cell[cell].count++] = number;
    }
    if (constraint.kind == PASSDOKU_CAGE && state->tier >= PASSDOKU_TIER_HARD) {
        state->extent.areas = true;
        areas_set_cage(&state->areas, (struct list){group->cells, group->count});
    }
}

static void mark_as_struck(struct constraint_state *state, int cell)
{
    state->regions->struck[cell / 64] |= bit(cell % 64);
}

void constraint_state_add(struct constraint_state *state, passdoku_constraint constraint)
{
    const uint64_t groups = KIND(CAGE) | KIND(ARROW) | KIND(RENBAN) | KIND(SANDWICH);
    if (groups & bit((int)constraint.kind))
        add_group(state, constraint);
    pair_graph_add(&state->pairs, constraint);
    state->extent.arcs = state->pairs.count;

    /* The rules look at the constraints of each cell that has been struck. */
    for (int i = 0; i < constraint.count; i++) {
        keep_only(state, constraint.cells[i], allowed_symbols(constraint));
        mark_as_struck(state, constraint.cells[i]);
    }
    for (int cell = 0; !constraint.count && cell < state->regions->layout->cells; cell++)
        mark_as_struck(state, cell);
}
