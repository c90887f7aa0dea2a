/* Work on several threads. */
#ifndef PLATFORM_PARALLEL_H
#define PLATFORM_PARALLEL_H

#include <stdbool.h>
#include <stddef.h>

enum { MAX_JOBS = 256, CACHE_LINE = 64 };

/* The number of cores that this process may use. */
unsigned parallel_cores(void);

/*
 * Calls `work` on up to `jobs` threads. Job 0 is the caller's, and must be able to do it all, since
 * the system may refuse the others. While those are still busy, it calls `wait` every few
 * milliseconds, unless that is NULL.
 */
void parallel_run(unsigned jobs, void (*work)(void *user, unsigned job), void (*wait)(void *user),
                  void *user);

/*
 * Calls `step` for each index below `count`, in any order, on up to `jobs` threads of which the
 * caller's is one. Returns whether every step returned true; after a false, later ones may not run.
 */
bool parallel_for(unsigned jobs, size_t count, bool (*step)(void *user, size_t index), void *user);

/* It hears how many steps are done, on the caller's thread. A false counts as a step's. */
struct watch {
    bool (*hear)(void *user, size_t done);
    void *user;
};

/* The same, and the watch is told after each step of the caller's. */
bool parallel_for_watched(unsigned jobs, size_t count, bool (*step)(void *user, size_t index),
                          void *user, struct watch watch);

#endif
