#include "sudoku/explain/techniques/choice.h"

struct choice choose(const uint64_t *sets, int count, int size, int members)
{
    struct choice choice = {.sets = sets, .size = size, .members = members};
    for (int i = 0; i < count; i++)
        if (sets[i] && count_bits(sets[i]) <= members)
            choice.path[0].untried |= bit(i);
    return choice;
}

bool next_pick(struct pick *pick, struct choice *choice)
{
    while (choice->depth >= 0) {
        struct pick *last = &choice->path[choice->depth];
        const int lacking = choice->size - choice->depth;
        if (count_bits(last->untried) < lacking) {
            choice->depth--;
            continue;
        }
        const int i = take_lowest(&last->untried);
        *pick =
            (struct pick){last->chosen | bit(i), last->members | choice->sets[i], last->untried};
        const int members = count_bits(pick->members);
        if (lacking == 1 && members == choice->members)
            return true;
        if (lacking > 1 && members <= choice->members)
            choice->path[++choice->depth] = *pick;
    }
    return false;
}
