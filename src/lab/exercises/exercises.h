/*
 * Graded challenges on the EXPERIMENTAL cipher. Each is drawn from a stream of its own, for which
 * the lab's key, its box and a number are hashed, so no file tells anything about another set.
 */
#ifndef LAB_EXERCISES_EXERCISES_H
#define LAB_EXERCISES_EXERCISES_H

#include "lab/exercises/file.h"
#include "lab/lab.h"

/* In smaller grids, too many wrong guesses give a mask. */
enum { EXERCISES_MIN_SIZE = 16 };

/* All of it is in the lab's pool. */
struct exercises {
    const struct exercise_file *files; /* to be handed out */
    struct exercise_file answers;
};

/* Set `number`, in the lab's box, which has at least EXERCISES_MIN_SIZE symbols. */
struct exercises exercises_make(struct lab *lab, uint64_t number);

#endif
