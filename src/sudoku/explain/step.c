#include "sudoku/explain/step.h"

const char *passdoku_step_technique(const passdoku_step *step)
{
    return methods[step->deduction->technique].name;
}

int passdoku_step_rating(const passdoku_step *step)
{
    return step->deduction->rating;
}

int passdoku_step_cell(const passdoku_step *step)
{
    return step->deduction->places ? step->deduction->placement.cell : -1;
}

int passdoku_step_symbol(const passdoku_step *step)
{
    return step->deduction->places ? step->deduction->placement.symbol + 1 : 0;
}

uint64_t passdoku_step_strikes(const passdoku_step *step, int cell)
{
    const struct deduction *deduction = step->deduction;
    for (int i = 0; i < deduction->strike_count; i++)
        if (deduction->strikes[i].cell == cell)
            return deduction->strikes[i].symbols;
    return 0;
}
