/* Hints, steps and grades, as a person would find them. */
#ifndef PASSDOKU_EXPLAIN_H
#define PASSDOKU_EXPLAIN_H

#include "solve.h"

typedef struct {
    int rating;          /* of the hardest step, in tenths on Sudoku Explainer's scale */
    passdoku_tier tier;  /* the lowest whose rules finish the puzzle */
    const char *hardest; /* the technique of that step, or NULL if there are no steps */
    int steps;
    int cells_left; /* that no technique could fill; if any, the rating is a lower bound */
} passdoku_grade;

/* Grades a puzzle. One without exactly one solution is a bad argument, and the message says why. */
passdoku_status passdoku_grade_puzzle(passdoku_context *context, passdoku_grade *grade,
                                      const passdoku_puzzle *puzzle);

/* Lends words such as "7.2 extreme XY-chain". */
passdoku_status passdoku_grade_text(passdoku_context *context, const char **text,
                                    const passdoku_grade *grade);

/* Lends a JSON object. */
passdoku_status passdoku_grade_json(passdoku_context *context, const char **json,
                                    const passdoku_grade *grade);

/*
 * Lends the steps up to the first that fills a cell, or as far as they go, one on each line. A
 * puzzle with no solution is a bad argument. The status is PASSDOKU_NOT_FOUND if it is full, or if
 * no technique applies.
 */
passdoku_status passdoku_hint(passdoku_context *context, const char **text,
                              const passdoku_puzzle *puzzle);

/* One step of an explanation. It fills one cell or strikes candidates. A step by a constraint also
 * fills each cell that it leaves one candidate. */
typedef struct passdoku_step passdoku_step;

/* Is lent each step in turn, and returns whether to go on. It may use the context. */
typedef bool passdoku_step_handler(void *user, const passdoku_step *step);

/*
 * Takes the easiest step until none is left, and grades those that it took. The puzzle may have
 * several solutions, but not none. `known` is its verdict, which saves a search, or else
 * PASSDOKU_UNDECIDED. `grade` and `handler` may be NULL.
 */
passdoku_status passdoku_explain(passdoku_context *context, passdoku_grade *grade,
                                 const passdoku_puzzle *puzzle, passdoku_verdict known,
                                 passdoku_step_handler *handler, void *user);

/* Returns a name such as "naked pair", which stays valid. */
const char *passdoku_step_technique(const passdoku_step *step);

/* Returns its rating, in tenths. */
int passdoku_step_rating(const passdoku_step *step);

/* Returns the first cell that it fills, or -1. */
int passdoku_step_cell(const passdoku_step *step);

/* Returns the symbol 1..n that it puts there, or 0. */
int passdoku_step_symbol(const passdoku_step *step);

/* Returns the symbol 1..n that it puts in any given cell, or 0. */
int passdoku_step_fills(const passdoku_step *step, int cell);

/* Returns the candidates that it strikes from a cell, with bit 0 for symbol 1. */
uint64_t passdoku_step_strikes(const passdoku_step *step, int cell);

/* Lends whole sentences on why it holds and what follows, in the puzzle's own symbols. */
passdoku_status passdoku_step_text(passdoku_context *context, const char **text,
                                   const passdoku_step *step);

/* Lends a JSON object, which also has the cells, regions, constraints and links of its pattern. */
passdoku_status passdoku_step_json(passdoku_context *context, const char **json,
                                   const passdoku_step *step);

/*
 * Tells whether the techniques up to the expert tier fill every cell, which proves that there is
 * one solution. Unlike a search, this is quick on any layout.
 */
passdoku_status passdoku_techniques_suffice(passdoku_context *context, bool *suffice,
                                            const passdoku_puzzle *puzzle);

#endif
