/*
 * What the libraries in this folder share. Tests put them into LD_PRELOAD, to make the system fail
 * under the command. FAULT_AT is the number of the call that fails, and FAULT says how. Without
 * FAULT_AT, the number of calls goes to standard error at exit.
 */
#ifndef PRELOAD_PRELOAD_H
#define PRELOAD_PRELOAD_H

#include <dlfcn.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The function that this library hides. */
#define NEXT(function)                                                                             \
    __extension__({                                                                                \
        static void *_Atomic found;                                                                \
        if (!found)                                                                                \
            found = dlsym(RTLD_NEXT, #function);                                                   \
        (__typeof__(function) *)(void *)found;                                                     \
    })

/* For a helper that must have the return address of the function that uses it. */
#define INLINED static inline __attribute__((always_inline))

static atomic_long calls;
static long fault_at;
static bool only_own;
static const char *fault = "";

/* Calls before this are the loader's and other libraries', which the command cannot answer for. */
__attribute__((constructor)) static void start_counting(void)
{
    const char *at = getenv("FAULT_AT"), *how = getenv("FAULT");
    calls = 0;
    fault_at = at ? strtol(at, NULL, 10) : 0;
    fault = how ? how : "";
}

__attribute__((destructor)) static void tell_count(void)
{
    if (!getenv("FAULT_AT"))
        fprintf(stderr, "%ld\n", calls);
}

/* Counts a call. With FAULT=onwards, all later ones are due too. */
static inline bool fault_is_due(void)
{
    const long call = ++calls;
    return fault_at && (call == fault_at || (call > fault_at && strcmp(fault, "onwards") == 0));
}

#endif
