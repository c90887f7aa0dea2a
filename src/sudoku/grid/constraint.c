#include "sudoku/grid/constraint.h"

#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "base/json.h"
#include "sudoku/grid/names.h"

const struct constraint_kind constraint_kinds[CONSTRAINT_KINDS] = {
    [PASSDOKU_CAGE] = {"cage", "cage", DISTINCT_CELLS, 1, true},
    [PASSDOKU_THERMO] = {"thermo", "thermometer", DISTINCT_CELLS, 2, false},
    [PASSDOKU_ARROW] = {"arrow", "arrow", ANY_CELLS, 2, false},
    [PASSDOKU_WHISPER] = {"whisper", "whisper line", ANY_CELLS, 2, false},
    [PASSDOKU_RENBAN] = {"renban", "renban line", DISTINCT_CELLS, 2, false},
    [PASSDOKU_SANDWICH] = {"sandwich", "sandwich", ROW_OR_COLUMN, 2, true},
    [PASSDOKU_WHITE] = {"white", "white dot", TWO_CELLS, 2, false},
    [PASSDOKU_BLACK] = {"black", "black dot", TWO_CELLS, 2, false},
    [PASSDOKU_X] = {"x", "X", TWO_CELLS, 2, false},
    [PASSDOKU_V] = {"v", "V", TWO_CELLS, 2, false},
    [PASSDOKU_LESS] = {"less", "less-than sign", TWO_CELLS, 2, false},
    [PASSDOKU_ODD] = {"odd", "odd mark", ANY_CELLS, 1, false},
    [PASSDOKU_EVEN] = {"even", "even mark", ANY_CELLS, 1, false},
    [PASSDOKU_ANTIKNIGHT] = {"antiknight", "anti-knight rule", NO_CELLS, 0, false},
    [PASSDOKU_ANTIKING] = {"antiking", "anti-king rule", NO_CELLS, 0, false},
    [PASSDOKU_NONCONSECUTIVE] = {"nonconsecutive", "non-consecutive rule", NO_CELLS, 0, false},
    [PASSDOKU_ALL_DOTS] = {"all-dots", "rule that all dots are given", NO_CELLS, 0, false},
    [PASSDOKU_ALL_XV] = {"all-xv", "rule that each X and V is given", NO_CELLS, 0, false},
};

const char *passdoku_constraint_name(passdoku_constraint_kind kind)
{
    return (unsigned)kind < CONSTRAINT_KINDS ? constraint_kinds[kind].name : NULL;
}

int constraint_kind_named(const char *name)
{
    for (int kind = 0; kind < CONSTRAINT_KINDS; kind++)
        if (strcmp(name, constraint_kinds[kind].name) == 0)
            return kind;
    return -1;
}

void constraints_add(struct buffer *constraints, passdoku_constraint constraint)
{
    const int head[] = {(int)constraint.kind, constraint.sum, constraint.count};
    buffer_add(constraints, head, sizeof head);
    buffer_add(constraints, constraint.cells, (size_t)constraint.count * sizeof *constraint.cells);
}

uint64_t constraints_kinds(struct span constraints)
{
    uint64_t kinds = 0;
    for (passdoku_constraint each = {0}; constraints_next(constraints, &each);)
        kinds |= bit((int)each.kind);
    return kinds;
}

/* The row or column that has just these cells, in either direction, or -1. */
static int line_of(const passdoku_layout *layout, passdoku_constraint constraint)
{
    const int count = constraint.count;
    if (count != layout->symbols)
        return -1;
    uint16_t rising[MAX_SYMBOLS];
    const bool forward = constraint.cells[0] < constraint.cells[1];
    for (int i = 0; i < count; i++)
        rising[i] = (uint16_t)constraint.cells[forward ? i : count - 1 - i];
    const int region = layout_find(layout, (struct list){rising, count});
    return region >= 0 && is_line(layout->kind[region]) ? region : -1;
}

void name_constraint(struct buffer *text, const passdoku_layout *layout,
                     passdoku_constraint constraint)
{
    const struct constraint_kind *kind = &constraint_kinds[constraint.kind];
    buffer_printf(text, "the %s", kind->noun);
    if (kind->arity == ROW_OR_COLUMN) {
        buffer_add_text(text, " in ");
        name_region(text, layout, line_of(layout, constraint));
    } else if (kind->arity != NO_CELLS) {
        buffer_add_text(text, kind->arity == TWO_CELLS ? " between " : " at ");
        name_cell(text, layout, constraint.cells[0]);
    }
    if (kind->arity == TWO_CELLS) {
        buffer_add_text(text, " and ");
        name_cell(text, layout, constraint.cells[1]);
    }
}

void json_put_constraint(struct buffer *json, const char *name, passdoku_constraint constraint)
{
    json_open(json, name, '{');
    json_put_text(json, "kind", constraint_kinds[constraint.kind].name);
    if (constraint.count)
        json_put_ints(json, "cells", constraint.cells, constraint.count);
    if (states_sum(constraint))
        json_put_integer(json, "sum", constraint.sum);
    json_close(json, '}');
}

void name_constraint_cells(struct buffer *text, const passdoku_layout *layout,
                           passdoku_constraint constraint, int most)
{
    uint16_t cells[MAX_CELLS];
    for (int i = 0; i < constraint.count; i++)
        cells[i] = (uint16_t)constraint.cells[i];
    name_cells(text, layout, (struct list){cells, constraint.count}, most);
}

/* ---- What is malformed. Each message goes on from "constraint 3 (cage) ". ---- */

/* `last_use` has for each cell the number of the last constraint that had it. */
static passdoku_status check_cells(passdoku_context *context, uint16_t *last_use, uint16_t number,
                                   passdoku_constraint constraint, const passdoku_layout *layout)
{
    char name[PASSDOKU_CELL_NAME_SIZE];
    for (int i = 0; i < constraint.count; i++) {
        const int cell = constraint.cells[i];
        if (cell < 0 || cell >= layout->cells)
            return BAD(context, "has cell %d, but the cells are 0 to %d", cell, layout->cells - 1);
        const bool may_return = constraint.kind == PASSDOKU_WHISPER; /* as a loop does */
        if (last_use[cell] == number && (!may_return || cell == constraint.cells[i - 1]))
            return BAD(context, "has %s twice", passdoku_layout_cell_name(layout, name, cell));
        last_use[cell] = number;
    }
    return PASSDOKU_OK;
}

static passdoku_status check_shape(passdoku_context *context, passdoku_constraint constraint,
                                   const passdoku_layout *layout)
{
    const struct constraint_kind *kind = &constraint_kinds[constraint.kind];
    const int count = constraint.count, n = layout->symbols;
    if (kind->arity == NO_CELLS && count)
        return BAD(context, "holds in the whole grid, and takes no cells");
    if (kind->arity == TWO_CELLS && count != 2)
        return BAD(context, "needs two cells, and has %d", count);
    if (kind->arity == DISTINCT_CELLS && count > n)
        return BAD(context, "has %d cells that must all differ, but there are only %d symbols",
                   count, n);
    if (constraint.kind == PASSDOKU_ARROW && count > n + 1)
        return BAD(context, "adds up %d cells, but no symbol is more than %d", count - 1, n);
    if (kind->arity == ROW_OR_COLUMN && line_of(layout, constraint) < 0)
        return BAD(context, "must have the %d cells of one row or column, in order", n);
    if (count < kind->fewest)
        return BAD(context, "needs at least %s", kind->fewest > 1 ? "two cells" : "one cell");
    if (constraint.sum && !kind->has_sum)
        return BAD(context, "takes no sum");
    if (constraint.sum < 0 || constraint.sum > MAX_SUM)
        return BAD(context, "has the sum %d, which no symbols make", constraint.sum);
    return PASSDOKU_OK;
}

passdoku_status constraints_check(passdoku_context *context, struct span constraints,
                                  const passdoku_layout *layout)
{
    uint16_t last_use[MAX_CELLS], number = 0;
    memset(last_use, 0, (size_t)layout->cells * sizeof *last_use);
    size_t cells = 0;
    for (passdoku_constraint each = {0}; constraints_next(constraints, &each);) {
        cells += (size_t)each.count;
        if (++number > PASSDOKU_MAX_CONSTRAINTS || cells > PASSDOKU_MAX_CONSTRAINED_CELLS)
            return BAD(context, "a puzzle may have %d constraints, with %d cells in all",
                       PASSDOKU_MAX_CONSTRAINTS, PASSDOKU_MAX_CONSTRAINED_CELLS);
        if (!passdoku_constraint_name(each.kind))
            return BAD(context, "constraint %d is of no known kind", number);
        passdoku_context flaw;
        if (check_cells(&flaw, last_use, number, each, layout) || check_shape(&flaw, each, layout))
            return BAD(context, "constraint %d (%s) %s", number, constraint_kinds[each.kind].name,
                       flaw.message);
    }
    return PASSDOKU_OK;
}
