#include "support/tiers.h"

#include "support/test.h"

/* The things among which a subset or fish is looked for, and the options of each. */
struct choice {
    uint64_t options[MAX_SYMBOLS];
    enum rule rule;
    int region, symbol;
    const uint16_t *across;
};

static bool sees(const passdoku_layout *layout, int cell, int other)
{
    for (int i = 0; i < layout->regions_of[cell].count; i++)
        if (cell != other && layout_holds(layout, layout->regions_of[cell].items[i], other))
            return true;
    return false;
}

static void strike(struct literal_marks *marks, int cell, uint64_t symbols, enum rule rule)
{
    marks->uses[rule] += (marks->candidates[cell] & symbols) != 0;
    marks->candidates[cell] &= ~symbols;
}

static void fill(struct literal_marks *marks, int cell, int symbol, enum rule rule)
{
    strike(marks, cell, UINT64_MAX, rule);
    const struct list regions = marks->layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++)
        for (int j = 0; j < marks->layout->cells_in[regions.items[i]].count; j++)
            marks->candidates[marks->layout->cells_in[regions.items[i]].items[j]] &= ~bit(symbol);
}

static uint64_t places(const struct literal_marks *marks, int region, int symbol)
{
    const struct list cells = marks->layout->cells_in[region];
    uint64_t found = 0;
    for (int i = 0; i < cells.count; i++)
        found |= (marks->candidates[cells.items[i]] >> symbol & 1) << i;
    return found;
}

static void try_locked(struct literal_marks *marks, int region, int symbol)
{
    const passdoku_layout *layout = marks->layout;
    const uint64_t all = places(marks, region, symbol);
    for (int other = 0; all && other < layout->regions; other++) {
        bool inside = true;
        for (uint64_t left = all; left && inside;)
            inside =
                layout_holds(layout, other, layout->cells_in[region].items[take_lowest(&left)]);
        for (int i = 0; inside && i < layout->cells_in[other].count; i++)
            if (!layout_holds(layout, region, layout->cells_in[other].items[i]))
                strike(marks, layout->cells_in[other].items[i], bit(symbol), LOCKED);
    }
}

static void use_set(struct literal_marks *marks, const struct choice *choice, uint64_t chosen,
                    uint64_t options)
{
    const struct list *cells_in = marks->layout->cells_in, cells = cells_in[choice->region];
    for (int i = 0; i < cells.count; i++) {
        if (choice->rule == NAKED_SUBSET && !(chosen & bit(i)))
            strike(marks, cells.items[i], options, NAKED_SUBSET);
        if (choice->rule == HIDDEN_SUBSET && options & bit(i))
            strike(marks, cells.items[i], ~chosen, HIDDEN_SUBSET);
        for (int j = 0; choice->rule == FISH && options & bit(i) && j < cells.count; j++)
            if (!(chosen & bit(j)))
                strike(marks, cells_in[choice->across[i]].items[j], bit(choice->symbol), FISH);
    }
}

/* Tries every set of up to four things that adds to `chosen` from `first` on. */
static void try_sets(struct literal_marks *marks, const struct choice *choice, int first,
                     uint64_t chosen, uint64_t options)
{
    if (count_bits(options) > 4)
        return;
    if (count_bits(chosen) >= 2 && count_bits(chosen) == count_bits(options))
        use_set(marks, choice, chosen, options);
    for (int i = first; count_bits(chosen) < 4 && i < marks->layout->symbols; i++)
        if (choice->options[i])
            try_sets(marks, choice, i + 1, chosen | bit(i), options | choice->options[i]);
}

static void try_subsets(struct literal_marks *marks, int region, enum rule rule)
{
    const struct list cells = marks->layout->cells_in[region];
    struct choice choice = {.rule = rule, .region = region};
    for (int i = 0; i < cells.count; i++)
        choice.options[i] =
            rule == NAKED_SUBSET ? marks->candidates[cells.items[i]] : places(marks, region, i);
    try_sets(marks, &choice, 0, 0, 0);
}

static void try_fish(struct literal_marks *marks, const struct square *square, int direction,
                     int symbol)
{
    struct choice choice = {.rule = FISH, .symbol = symbol, .across = square->lines[!direction]};
    for (int i = 0; i < marks->layout->symbols; i++)
        choice.options[i] = places(marks, square->lines[direction][i], symbol);
    try_sets(marks, &choice, 0, 0, 0);
}

/* Whether the target sees, for each of the symbols, a pincer of the pivot. */
static bool is_pinched(const struct literal_marks *marks, int target, int pivot, uint64_t symbols,
                       int z)
{
    const passdoku_layout *layout = marks->layout;
    for (int cell = 0; cell < layout->cells; cell++)
        if (count_bits(marks->candidates[cell]) == 2 && marks->candidates[cell] & bit(z) &&
            marks->candidates[cell] & symbols && sees(layout, cell, pivot) &&
            sees(layout, cell, target))
            symbols &= ~marks->candidates[cell];
    return !symbols;
}

static void try_wing(struct literal_marks *marks, int pivot, int z)
{
    const uint64_t own = marks->candidates[pivot], others = own & ~bit(z);
    if (!others || count_bits(others) > 2 || !is_pinched(marks, pivot, pivot, others, z))
        return;
    for (int cell = 0; cell < marks->layout->cells; cell++)
        if (marks->candidates[cell] & bit(z) &&
            (own == others || sees(marks->layout, cell, pivot)) &&
            is_pinched(marks, cell, pivot, others, z))
            strike(marks, cell, bit(z), WING);
}

/* `at` is a cell, a region, or a square and direction, as the rule needs. */
static void try_rule(struct literal_marks *marks, enum rule rule, int at)
{
    const passdoku_layout *layout = marks->layout;
    const bool full = at < layout->regions && layout_is_full(layout, at);
    if (rule == NAKED_SINGLE && at < layout->cells && count_bits(marks->candidates[at]) == 1)
        fill(marks, at, lowest(marks->candidates[at]), rule);
    if ((rule == NAKED_SUBSET && at < layout->regions) || (rule == HIDDEN_SUBSET && full))
        try_subsets(marks, at, rule);
    for (int symbol = 0; symbol < layout->symbols; symbol++) {
        if (rule == HIDDEN_SINGLE && full && count_bits(places(marks, at, symbol)) == 1)
            fill(marks, layout->cells_in[at].items[lowest(places(marks, at, symbol))], symbol,
                 rule);
        if (rule == LOCKED && full)
            try_locked(marks, at, symbol);
        if (rule == FISH && at < 2 * layout->squares)
            try_fish(marks, &layout->square[at / 2], at % 2, symbol);
        if (rule == WING && at < layout->cells)
            try_wing(marks, at, symbol);
    }
}

static int changes(const struct literal_marks *marks)
{
    int sum = 0;
    for (int rule = 0; rule < RULES; rule++)
        sum += marks->uses[rule];
    return sum;
}

static void try_all_shuffled(struct literal_marks *marks, int rules)
{
    static int moves[RULES * MAX_CELLS];
    const int count = rules * MAX(marks->layout->cells, marks->layout->regions);
    for (int i = 0; i < count; i++) {
        const uint32_t other = test_random((uint32_t)i + 1);
        moves[i] = moves[other];
        moves[other] = i;
    }
    for (int i = 0; i < count; i++)
        try_rule(marks, (enum rule)(moves[i] % rules), moves[i] / rules);
}

bool apply_tier(struct literal_marks *marks, const struct masked_grid *grid, passdoku_tier tier)
{
    static const int rules[] = {[PASSDOKU_TIER_NONE] = LOCKED,
                                [PASSDOKU_TIER_EASY] = NAKED_SINGLE,
                                [PASSDOKU_TIER_MEDIUM] = NAKED_SUBSET,
                                [PASSDOKU_TIER_HARD] = FISH,
                                [PASSDOKU_TIER_EXPERT] = RULES}; /* the first that it lacks */
    const passdoku_layout *layout = grid->layout;
    *marks = (struct literal_marks){.layout = layout};
    for (int cell = 0; cell < layout->cells; cell++)
        marks->candidates[cell] = first_bits(layout->symbols);
    for (int cell = 0; cell < layout->cells; cell++)
        if (grid->kept[cell])
            fill(marks, cell, grid->solution[cell], HIDDEN_SINGLE);

    for (int before = -1; changes(marks) != before;) {
        before = changes(marks);
        try_all_shuffled(marks, rules[tier]);
    }
    return marks->uses[HIDDEN_SINGLE] + marks->uses[NAKED_SINGLE] == layout->cells;
}

passdoku_tier literal_tier(const struct masked_grid *grid)
{
    static struct literal_marks marks;
    passdoku_tier tier = PASSDOKU_TIER_EASY;
    while (tier < PASSDOKU_TIER_EXTREME && !apply_tier(&marks, grid, tier))
        tier++;
    return tier;
}
