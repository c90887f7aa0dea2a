/* Answers every puzzle in a call's files, on all cores and in order, in flat memory. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include <stdnoreturn.h>

#include "cli/task.h"

struct plan {
    /* Runs on several threads at once. An entry's error has been reported by then. */
    void (*answer)(struct task *task, const void *settings);
    const void *settings;
    bool writes_puzzles; /* else just lines of its own */
    bool skips_errors;   /* such entries get no answer */
    bool slow;           /* even a 9×9 may take long */
};

/* Exits with the gravest status that any puzzle has earned. */
noreturn void batch_run(const struct call *call, struct plan plan);

#endif
