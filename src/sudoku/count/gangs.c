/*
 * A symbol's columns in all stacks are the digits of its word. Sorting the words forgets the
 * labels, and leaves a pattern.
 */
#include "sudoku/count/gangs.h"

#include <stdlib.h>

#include "base/bits.h"

enum { WORD_BITS = 6, UNSORTED = UINT16_MAX };

struct pattern {
    uint64_t code;  /* the words in rising order, from the highest bits */
    uint32_t gangs; /* its labellings */
    uint16_t class;
};

static uint64_t code_of(const struct gang *gang, passdoku_box box)
{
    uint8_t words[GANG_SYMBOLS];
    for (int symbol = 0; symbol < box_symbols(box); symbol++) {
        int word = 0, at = symbol;
        for (int stack = box.rows; stack--;)
            word = word * box.columns + gang->columns[stack][symbol];
        for (; at > 0 && words[at - 1] > word; at--)
            words[at] = words[at - 1];
        words[at] = (uint8_t)word;
    }
    uint64_t code = 0;
    for (int i = 0; i < box_symbols(box); i++)
        code = code << WORD_BITS | words[i];
    return code;
}

static struct gang gang_of(uint64_t code, passdoku_box box)
{
    struct gang gang = {0};
    for (int symbol = box_symbols(box); symbol--; code >>= WORD_BITS) {
        int word = (int)(code & first_bits(WORD_BITS));
        for (int stack = 0; stack < box.rows; stack++, word /= box.columns)
            gang.columns[stack][symbol] = (uint8_t)(word % box.columns);
    }
    return gang;
}

/* ---- Listing the patterns ---- */

struct listing {
    passdoku_box box;
    struct buffer patterns;
    /* Each column has a counter of 4 bits, whose highest comes on when the column is overfull. */
    uint64_t fills[1 << WORD_BITS], overfull;
    int words;
};

/* Adds a word to the `placed` ones, of which the last `run` are alike. */
static void extend(struct listing *listing, struct pattern so_far, uint64_t counters, int placed,
                   uint32_t run)
{
    if (placed == box_symbols(listing->box)) {
        buffer_add(&listing->patterns, &so_far, sizeof so_far);
        return;
    }
    const int last = (int)(so_far.code & first_bits(WORD_BITS));
    for (int word = last; word < listing->words; word++) {
        const uint64_t filled = counters + listing->fills[word];
        if (filled & listing->overfull)
            continue;
        const uint32_t alike = word == last ? run + 1 : 1;
        const struct pattern longer = {so_far.code << WORD_BITS | (uint64_t)word,
                                       so_far.gangs * (uint32_t)(placed + 1) / alike, UNSORTED};
        extend(listing, longer, filled, placed + 1, alike);
    }
}

static bool list_patterns(struct gangs *gangs)
{
    const passdoku_box box = gangs->box;
    struct listing listing = {box, .words = 1};
    for (int stack = 0; stack < box.rows; stack++)
        listing.words *= box.columns;
    for (int word = 0; word < listing.words; word++)
        for (int stack = 0, rest = word; stack < box.rows; stack++, rest /= box.columns)
            listing.fills[word] |= bit(4 * (stack * box.columns + rest % box.columns));
    const uint64_t ones = first_bits(4 * box_symbols(box)) / 15;
    listing.overfull = 8 * ones;
    extend(&listing, (struct pattern){.gangs = 1}, (uint64_t)(7 - box.rows) * ones, 0, 0);
    gangs->patterns = (struct pattern *)listing.patterns.bytes;
    gangs->pattern_count = listing.patterns.size / sizeof *gangs->patterns;
    return !listing.patterns.failed;
}

/* ---- Sorting them into classes ---- */

static int compare_code(const void *code, const void *pattern)
{
    const uint64_t a = *(const uint64_t *)code, b = ((const struct pattern *)pattern)->code;
    return (a > b) - (a < b);
}

static struct pattern *pattern_of(const struct gangs *gangs, const struct gang *gang)
{
    const uint64_t code = code_of(gang, gangs->box);
    return bsearch(&code, gangs->patterns, gangs->pattern_count, sizeof *gangs->patterns,
                   compare_code);
}

/* A swap and a rotation lead to every order: of the stacks, and of the first one's columns. */
enum move { SWAP_STACKS, ROTATE_STACKS, SWAP_COLUMNS, ROTATE_COLUMNS, MOVES };

static int moved(int item, int count, bool rotate)
{
    return rotate ? (item + 1) % count : item < 2 ? 1 - item : item;
}

static struct gang after_move(const struct gang *gang, passdoku_box box, enum move move)
{
    struct gang next = *gang;
    for (int symbol = 0; symbol < box_symbols(box); symbol++)
        if (move >= SWAP_COLUMNS)
            next.columns[0][symbol] =
                (uint8_t)moved(gang->columns[0][symbol], box.columns, move == ROTATE_COLUMNS);
        else
            for (int stack = 0; stack < box.rows; stack++)
                next.columns[stack][symbol] =
                    gang->columns[moved(stack, box.rows, move == ROTATE_STACKS)][symbol];
    return next;
}

/* Gives the next class to all that can be reached from a pattern. `todo` has room for them. */
static struct gang_class flood(struct gangs *gangs, struct pattern *first, uint64_t *todo)
{
    struct gang_class class = {.first = gang_of(first->code, gangs->box), .gangs = first->gangs};
    size_t count = 0;
    first->class = (uint16_t)gangs->class_count++;
    for (todo[count++] = first->code; count;) {
        const struct gang gang = gang_of(todo[--count], gangs->box);
        for (enum move move = 0; move < MOVES; move++) {
            const struct gang next = after_move(&gang, gangs->box, move);
            struct pattern *pattern = pattern_of(gangs, &next);
            if (pattern->class != UNSORTED)
                continue;
            pattern->class = first->class;
            class.gangs += pattern->gangs;
            todo[count++] = pattern->code;
        }
    }
    return class;
}

bool gangs_sort(struct gangs *gangs, passdoku_box box)
{
    *gangs = (struct gangs){.box = box};
    uint64_t *todo = list_patterns(gangs) ? calloc(gangs->pattern_count + 1, sizeof *todo) : NULL;
    if (!todo)
        return false;
    struct buffer classes = {0};
    for (size_t i = 0; i < gangs->pattern_count; i++) {
        if (gangs->patterns[i].class != UNSORTED)
            continue;
        const struct gang_class class = flood(gangs, &gangs->patterns[i], todo);
        buffer_add(&classes, &class, sizeof class);
    }
    free(todo);
    gangs->classes = (struct gang_class *)classes.bytes;
    return !classes.failed;
}

const struct gang_class *class_of_gang(const struct gangs *gangs, const struct gang *gang)
{
    return &gangs->classes[pattern_of(gangs, gang)->class];
}

void gangs_free(struct gangs *gangs)
{
    free(gangs->patterns);
    free(gangs->classes);
}
