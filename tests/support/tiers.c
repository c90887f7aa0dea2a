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

static void strike(struct sheet *sheet, int cell, uint64_t symbols, enum rule rule)
{
    sheet->uses[rule] += (sheet->candidates[cell] & symbols) != 0;
    sheet->candidates[cell] &= ~symbols;
}

static void fill(struct sheet *sheet, int cell, int symbol, enum rule rule)
{
    strike(sheet, cell, UINT64_MAX, rule);
    const struct list regions = sheet->layout->regions_of[cell];
    for (int i = 0; i < regions.count; i++)
        for (int j = 0; j < sheet->layout->cells_in[regions.items[i]].count; j++)
            sheet->candidates[sheet->layout->cells_in[regions.items[i]].items[j]] &= ~bit(symbol);
}

static uint64_t places(const struct sheet *sheet, int region, int symbol)
{
    const struct list cells = sheet->layout->cells_in[region];
    uint64_t found = 0;
    for (int i = 0; i < cells.count; i++)
        found |= (sheet->candidates[cells.items[i]] >> symbol & 1) << i;
    return found;
}

static void try_locked(struct sheet *sheet, int region, int symbol)
{
    const passdoku_layout *layout = sheet->layout;
    const uint64_t all = places(sheet, region, symbol);
    for (int other = 0; all && other < layout->regions; other++) {
        bool inside = true;
        for (uint64_t left = all; left && inside;)
            inside =
                layout_holds(layout, other, layout->cells_in[region].items[take_lowest(&left)]);
        for (int i = 0; inside && i < layout->cells_in[other].count; i++)
            if (!layout_holds(layout, region, layout->cells_in[other].items[i]))
                strike(sheet, layout->cells_in[other].items[i], bit(symbol), LOCKED);
    }
}

static void use_set(struct sheet *sheet, const struct choice *choice, uint64_t chosen,
                    uint64_t options)
{
    const struct list *cells_in = sheet->layout->cells_in, cells = cells_in[choice->region];
    for (int i = 0; i < cells.count; i++) {
        if (choice->rule == NAKED_SUBSET && !(chosen & bit(i)))
            strike(sheet, cells.items[i], options, NAKED_SUBSET);
        if (choice->rule == HIDDEN_SUBSET && options & bit(i))
            strike(sheet, cells.items[i], ~chosen, HIDDEN_SUBSET);
        for (int j = 0; choice->rule == FISH && options & bit(i) && j < cells.count; j++)
            if (!(chosen & bit(j)))
                strike(sheet, cells_in[choice->across[i]].items[j], bit(choice->symbol), FISH);
    }
}

/* Tries every set of up to four things that adds to `chosen` from `first` on. */
static void try_sets(struct sheet *sheet, const struct choice *choice, int first, uint64_t chosen,
                     uint64_t options)
{
    if (count_bits(options) > 4)
        return;
    if (count_bits(chosen) >= 2 && count_bits(chosen) == count_bits(options))
        use_set(sheet, choice, chosen, options);
    for (int i = first; count_bits(chosen) < 4 && i < sheet->layout->symbols; i++)
        if (choice->options[i])
            try_sets(sheet, choice, i + 1, chosen | bit(i), options | choice->options[i]);
}

static void try_subsets(struct sheet *sheet, int region, enum rule rule)
{
    const struct list cells = sheet->layout->cells_in[region];
    struct choice choice = {.rule = rule, .region = region};
    for (int i = 0; i < cells.count; i++)
        choice.options[i] =
            rule == NAKED_SUBSET ? sheet->candidates[cells.items[i]] : places(sheet, region, i);
    try_sets(sheet, &choice, 0, 0, 0);
}

static void try_fish(struct sheet *sheet, const struct square *square, int direction, int symbol)
{
    struct choice choice = {.rule = FISH, .symbol = symbol, .across = square->lines[!direction]};
    for (int i = 0; i < sheet->layout->symbols; i++)
        choice.options[i] = places(sheet, square->lines[direction][i], symbol);
    try_sets(sheet, &choice, 0, 0, 0);
}

/* Whether the target sees, for each of the symbols, a pincer of the pivot. */
static bool is_pinched(const struct sheet *sheet, int target, int pivot, uint64_t symbols, int z)
{
    const passdoku_layout *layout = sheet->layout;
    for (int cell = 0; cell < layout->cells; cell++)
        if (count_bits(sheet->candidates[cell]) == 2 && sheet->candidates[cell] & bit(z) &&
            sheet->candidates[cell] & symbols && sees(layout, cell, pivot) &&
            sees(layout, cell, target))
            symbols &= ~sheet->candidates[cell];
    return !symbols;
}

static void try_wing(struct sheet *sheet, int pivot, int z)
{
    const uint64_t own = sheet->candidates[pivot], others = own & ~bit(z);
    if (!others || count_bits(others) > 2 || !is_pinched(sheet, pivot, pivot, others, z))
        return;
    for (int cell = 0; cell < sheet->layout->cells; cell++)
        if (sheet->candidates[cell] & bit(z) &&
            (own == others || sees(sheet->layout, cell, pivot)) &&
            is_pinched(sheet, cell, pivot, others, z))
            strike(sheet, cell, bit(z), WING);
}

/* `at` is a cell, a region, or a square and direction, as the rule needs. */
static void try_rule(struct sheet *sheet, enum rule rule, int at)
{
    const passdoku_layout *layout = sheet->layout;
    const bool full = at < layout->regions && layout_is_full(layout, at);
    if (rule == NAKED_SINGLE && at < layout->cells && count_bits(sheet->candidates[at]) == 1)
        fill(sheet, at, lowest(sheet->candidates[at]), rule);
    if ((rule == NAKED_SUBSET && at < layout->regions) || (rule == HIDDEN_SUBSET && full))
        try_subsets(sheet, at, rule);
    for (int symbol = 0; symbol < layout->symbols; symbol++) {
        if (rule == HIDDEN_SINGLE && full && count_bits(places(sheet, at, symbol)) == 1)
            fill(sheet, layout->cells_in[at].items[lowest(places(sheet, at, symbol))], symbol,
                 rule);
        if (rule == LOCKED && full)
            try_locked(sheet, at, symbol);
        if (rule == FISH && at < 2 * layout->squares)
            try_fish(sheet, &layout->square[at / 2], at % 2, symbol);
        if (rule == WING && at < layout->cells)
            try_wing(sheet, at, symbol);
    }
}

static int changes(const struct sheet *sheet)
{
    int sum = 0;
    for (int rule = 0; rule < RULES; rule++)
        sum += sheet->uses[rule];
    return sum;
}

static void try_all_shuffled(struct sheet *sheet, int rules)
{
    static int moves[RULES * MAX_CELLS];
    const int count = rules * MAX(sheet->layout->cells, sheet->layout->regions);
    for (int i = 0; i < count; i++) {
        const uint32_t other = test_random((uint32_t)i + 1);
        moves[i] = moves[other];
        moves[other] = i;
    }
    for (int i = 0; i < count; i++)
        try_rule(sheet, (enum rule)(moves[i] % rules), moves[i] / rules);
}

bool apply_tier(struct sheet *sheet, const struct masked_grid *grid, passdoku_tier tier)
{
    static const int rules[] = {[PASSDOKU_TIER_NONE] = LOCKED,
                                [PASSDOKU_TIER_EASY] = NAKED_SINGLE,
                                [PASSDOKU_TIER_MEDIUM] = NAKED_SUBSET,
                                [PASSDOKU_TIER_HARD] = FISH,
                                [PASSDOKU_TIER_EXPERT] = RULES}; /* the first that it lacks */
    const passdoku_layout *layout = grid->layout;
    *sheet = (struct sheet){.layout = layout};
    for (int cell = 0; cell < layout->cells; cell++)
        sheet->candidates[cell] = first_bits(layout->symbols);
    for (int cell = 0; cell < layout->cells; cell++)
        if (grid->kept[cell])
            fill(sheet, cell, grid->solution[cell], HIDDEN_SINGLE);

    for (int before = -1; changes(sheet) != before;) {
        before = changes(sheet);
        try_all_shuffled(sheet, rules[tier]);
    }
    return sheet->uses[HIDDEN_SINGLE] + sheet->uses[NAKED_SINGLE] == layout->cells;
}

passdoku_tier literal_tier(const struct masked_grid *grid)
{
    static struct sheet sheet;
    passdoku_tier tier = PASSDOKU_TIER_EASY;
    while (tier < PASSDOKU_TIER_EXTREME && !apply_tier(&sheet, grid, tier))
        tier++;
    return tier;
}
