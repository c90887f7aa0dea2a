#include "support/knight.h"

#include <stdlib.h>

#include "support/test.h"

bool is_jump(int columns, int from, int to)
{
    return abs((from / columns - to / columns) * (from % columns - to % columns)) == 2;
}

bool is_tour(int rows, int columns, bool closed, const int *squares)
{
    const int count = rows * columns;
    bool *seen = calloc((size_t)count, sizeof *seen);
    bool sound = seen && (!closed || is_jump(columns, squares[count - 1], squares[0]));
    for (int i = 0; sound && i < count; i++) {
        sound = squares[i] >= 0 && squares[i] < count && !seen[squares[i]] &&
                (i == 0 || is_jump(columns, squares[i - 1], squares[i]));
        if (sound)
            seen[squares[i]] = true;
    }
    free(seen);
    return sound;
}

/* `lasts` are the squares on which the tour may end. */
static bool goes_on(const uint64_t *jumps, uint64_t left, int head, uint64_t lasts)
{
    if (!left)
        return lasts >> head & 1;
    int dead_ends = 0;
    for (uint64_t rest = left; rest; rest &= rest - 1) {
        const uint64_t ways = jumps[__builtin_ctzll(rest)] & (left | UINT64_C(1) << head);
        dead_ends += !ways ? 2 : !(ways & (ways - 1));
    }
    for (uint64_t next = jumps[head] & left; dead_ends < 2 && next; next &= next - 1)
        if (goes_on(jumps, left ^ (next & -next), __builtin_ctzll(next), lasts))
            return true;
    return false;
}

bool brute_can_finish(int rows, int columns, bool closed, const int *route, int count)
{
    uint64_t jumps[MOST_BRUTE_SQUARES] = {0}, left = 0;
    for (int from = 0; from < rows * columns; from++) {
        left |= UINT64_C(1) << from;
        for (int to = 0; to < rows * columns; to++)
            jumps[from] |= (uint64_t)is_jump(columns, from, to) << to;
    }
    for (int i = 0; i < count; i++)
        left ^= UINT64_C(1) << route[i];
    return goes_on(jumps, left, route[count - 1], closed ? jumps[route[0]] : UINT64_MAX);
}

int wander(int rows, int columns, int *route)
{
    bool *seen = calloc((size_t)rows * (size_t)columns, sizeof *seen);
    int count = 1;
    for (uint32_t ways = 1; seen && ways; count += ways > 0) {
        const int head = route[count - 1], reach = 2 * columns + 1;
        seen[head] = true;
        ways = 0;
        for (int to = MAX(head - reach, 0); to <= MIN(head + reach, rows * columns - 1); to++)
            if (!seen[to] && is_jump(columns, head, to) && test_random(++ways) == 0)
                route[count] = to;
    }
    free(seen);
    return count;
}
