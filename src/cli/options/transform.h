/* The options of transform, as steps that are taken in their order. */
#ifndef CLI_OPTIONS_TRANSFORM_H
#define CLI_OPTIONS_TRANSFORM_H

#include "cli/options/call.h"
#include "sudoku/canon/transformation.h"
#include "sudoku/grid/symbols.h"

enum action { NO_ACTION, RELABEL, TURN, SWAP_LINES, SWAP_CHUTES, REORDER, SHUFFLE };

/* Each of the eight ways to lay a grid down is some of these, in this order. */
enum { TRANSPOSE = 1, FLIP = 2, MIRROR = 4 };

struct meaning {
    enum action action;
    enum grid_axis axis;
    unsigned turn;
};

struct transform_step {
    const char *name;
    struct meaning meaning;
    uint8_t items[MAX_SYMBOLS]; /* lines or chutes, from 0 */
    int count;
    passdoku_symbols labels;
};

struct transform_steps {
    struct transform_step *steps;
    int count;
    const uint8_t *key; /* without one, --shuffle does nothing */
};

/* Refuses what is wrong for any puzzle. It leaves the key to the caller. */
struct transform_steps call_transform_steps(const struct call *call);

/* The options that stand for a transformation of n×n. */
void spell_as_options(struct buffer *text, const struct transformation *way, int n);

#endif
