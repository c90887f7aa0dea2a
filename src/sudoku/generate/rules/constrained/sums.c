/*
 * A sum with few open cells keeps only the candidates that some way to make it has. All cells but
 * the last two are tried in turn. Those two are then matched at once: one's candidates are
 * mirrored, and shifted by what is left of the sum.
 */
#include "sudoku/generate/rules/constrained/families.h"

enum { MOST_OPEN = 4, TOP = MOST_SYMBOLS - 1 };

static const struct {
    int of_constraint, of_area;
} most_open[] = {[PASSDOKU_TIER_EASY] = {2, 0},
                 [PASSDOKU_TIER_MEDIUM] = {3, 0},
                 [PASSDOKU_TIER_HARD] = {3, 2},
                 [PASSDOKU_TIER_EXPERT] = {4, 4}};

/* The open cells of a sum. Symbols count from 0. */
struct sum {
    int count, total;
    int cells[MOST_OPEN];
    uint64_t differ[MOST_OPEN]; /* for each, the later ones that cannot have its symbol */
    uint64_t kept[MOST_OPEN];
};

/* Takes each symbol s to TOP - s. */
static uint64_t mirrored(uint64_t set)
{
    set = (set & 0x5555) << 1 | (set >> 1 & 0x5555);
    set = (set & 0x3333) << 2 | (set >> 2 & 0x3333);
    set = (set & 0x0F0F) << 4 | (set >> 4 & 0x0F0F);
    return (set & 0xFF) << 8 | set >> 8;
}

/* The last cell's symbols come and go mirrored. */
static bool match_last_two(struct sum *sum, const uint64_t *options, int total)
{
    const int first = sum->count - 2;
    if (total > 2 * TOP)
        return false;
    uint64_t matches = options[first] & options[first + 1] << total >> TOP;
    if (sum->differ[first] && total % 2 == 0)
        matches &= ~bit(total / 2);
    sum->kept[first] |= matches;
    sum->kept[first + 1] |= matches << TOP >> total;
    return matches;
}

/* Whether the cells from `next` on can make the total. */
static bool find_ways(struct sum *sum, const uint64_t *options, int next, int total)
{
    const int last = sum->count - 1;
    if (next == last - 1)
        return match_last_two(sum, options, total);
    uint64_t found = 0;
    for (uint64_t symbols = options[next] & first_bits(MIN(total, TOP) + 1); symbols;) {
        const int symbol = take_lowest(&symbols);
        uint64_t left[MOST_OPEN];
        for (int i = next + 1; i <= last; i++)
            left[i] =
                options[i] & ~((sum->differ[next] >> i & 1) << (i == last ? TOP - symbol : symbol));
        found |= find_ways(sum, left, next + 1, total - symbol) ? bit(symbol) : 0;
    }
    sum->kept[next] |= found;
    return found;
}

/*
 * An arrow's circle is first, and is mirrored so that it counts against the others. It is larger
 * than each of them, so it need not be told to differ.
 */
static void narrow(struct constraint_state *state, struct sum *sum, bool distinct, bool circle)
{
    const uint8_t *solution = state->regions->solution;
    const int last = sum->count - 1;
    if (sum->count == 1)
        keep_only(state, sum->cells[0], bit(solution[sum->cells[0]]));
    if (sum->count < 2)
        return;
    uint64_t options[MOST_OPEN] = {0}, mirrors = bit(last) | circle;
    for (int i = 0; i <= last; i++) {
        const int cell = sum->cells[i];
        const uint64_t candidates = candidates_of(state, cell);
        options[i] = mirrors & bit(i) ? mirrored(candidates) : candidates;
        sum->total += circle && !i ? TOP - solution[cell] : solution[cell];
        for (int j = circle; j < i; j++)
            sum->differ[j] |=
                distinct || set_has(&state->pairs.seen[cell], sum->cells[j]) ? bit(i) : 0;
    }
    find_ways(sum, options, 0, sum->total);
    for (int i = 0; i <= last; i++)
        keep_only(state, sum->cells[i], mirrors & bit(i) ? mirrored(sum->kept[i]) : sum->kept[i]);
}

void apply_sum(struct constraint_state *state, const struct group *group)
{
    struct sum sum = {0};
    for (int i = 0; i < group->count; i++) {
        if (!has_several(candidates_of(state, group->cells[i])))
            continue;
        if (sum.count == most_open[state->tier].of_constraint)
            return;
        sum.cells[sum.count++] = group->cells[i];
    }
    const bool cage = group->kind == PASSDOKU_CAGE;
    narrow(state, &sum, cage, !cage && sum.cells[0] == group->cells[0]);
}

static void narrow_area(struct constraint_state *state, const struct cell_set *cells,
                        const struct cell_set *open)
{
    struct sum sum = {0};
    for (int i = 0; i < SET_WORDS; i++)
        for (uint64_t left = cells->words[i] & open->words[i]; left;) {
            if (sum.count == most_open[state->tier].of_area)
                return;
            sum.cells[sum.count++] = 64 * i + take_lowest(&left);
        }
    if (sets_meet(cells, &state->stale_cells))
        narrow(state, &sum, false, false);
}

void apply_innies(struct constraint_state *state)
{
    struct cell_set open = {{0}};
    if (!has_member(state->stale_cells.words))
        return;
    for (int cell = 0; cell < state->regions->layout->cells; cell++)
        open.words[cell / 64] |= (uint64_t)!state->regions->filled[cell] << cell % 64;
    for (int i = 0; i < state->areas.count; i++) {
        narrow_area(state, &state->areas.area[i].innies, &open);
        narrow_area(state, &state->areas.area[i].outies, &open);
    }
    state->stale_cells = (struct cell_set){{0}};
}
