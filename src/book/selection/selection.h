/*
 * Which puzzles a chapter has, and in which order (docs/format.md, sections 14.3 and 14.5).
 * The caller peeks at the next pick, makes it and has it judged, until enough are kept. It may also
 * make later picks ahead of their turn, on other threads.
 */
#ifndef BOOK_SELECTION_SELECTION_H
#define BOOK_SELECTION_SELECTION_H

#include "book/selection/fingerprint_set.h"
#include "book/selection/rounds.h"
#include "passdoku/series.h"

struct pick {
    uint64_t number;
    int stage;

    /* Once it is made. */
    bool found; /* its recipe has a puzzle */
    uint64_t fingerprint;
    struct hardness hardness;
};

/* What the stages with one and the same recipe have in common. */
struct counter {
    passdoku_recipe_options recipe;
    size_t stages, stages_before; /* its own, and those of the counters before it */
    uint64_t found, missing;      /* its numbers so far that had a puzzle, and that had none */
    uint64_t skipped;
};

/* The stages take turns at giving a puzzle. */
struct turn {
    int stage;
    struct counter *counter;
    size_t earlier; /* turns that have the same counter */
};

struct selection {
    struct turn *turns;
    struct counter *counters;
    size_t stages;
    uint64_t first;
    uint64_t kept, repeats; /* the repeats since the last that was kept */
};

/* selection_free must follow. False if memory ran out. */
bool selection_start(struct selection *selection, const passdoku_series *series, uint64_t first);

void selection_free(struct selection *selection);

/* The turn that comes after `ahead` more puzzles. */
const struct turn *selection_turn(const struct selection *selection, size_t ahead);

/* The pick that comes then if none is skipped. Else its recipe and number still come. */
struct pick selection_peek(const struct selection *selection, size_t ahead);

/* Makes its puzzle, which is NULL on failure. If the recipe has none, it is PASSDOKU_NOT_FOUND. */
passdoku_status pick_make(passdoku_context *context, struct pick *pick, passdoku_puzzle **puzzle,
                          const uint8_t key[PASSDOKU_KEY_SIZE], const passdoku_series *series);

enum pick_fate { PICK_KEPT, PICK_SKIPPED, TOO_MANY_MISSING, TOO_MANY_REPEATS };

/* Takes the next pick. The caller adds one that is kept to the book's set. */
enum pick_fate selection_judge(struct selection *selection, const struct pick *pick,
                               const struct fingerprint_set *book);

/* What sorts a chapter. */
struct rank {
    int stage;
    uint64_t score;
    uint64_t number;
};

int compare_ranks(struct rank a, struct rank b);

#endif
