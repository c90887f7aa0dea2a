/* Whether a puzzle has one solution, and else why not. */
#ifndef CLI_BATCH_VERDICT_H
#define CLI_BATCH_VERDICT_H

#include <jansson.h>

#include "cli/batch/task.h"
#include "sudoku/solve/verdict.h"

enum standing { UNIQUE, MULTIPLE, NO_SOLUTION, UNDECIDED };

struct ruling {
    enum standing standing;
    struct buffer reason; /* unless it is unique: words that can follow "because" */
};

/* Also earns the status. The caller frees the reason. */
struct ruling rule_on(struct task *task);

/* The same from a search for at least two solutions. */
struct ruling rule_by(struct task *task, const struct verdict *verdict);

/* Overrules it, if the steps were cut short. */
void heed_status(struct ruling *ruling, struct task *task, passdoku_status status);

/* Adds a line such as "none because ...". */
void say_ruling(struct buffer *text, struct ruling *ruling);

json_t *json_of_ruling(struct ruling *ruling);

#endif
