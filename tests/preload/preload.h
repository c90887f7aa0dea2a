/*
 * What the libraries in this folder share. Tests put them into LD_PRELOAD, to make the system fail
 * under the command. FAULT_AT is the number of the call that fails, and FAULT says how. Without
 * FAULT_AT, the number of calls goes to standard error at exit. With ONLY_OWN set, the calls that
 * come from shared libraries do not count.
 */
#ifndef PRELOAD_PRELOAD_H
#define PRELOAD_PRELOAD_H

#include <dlfcn.h>
#include <errno.h>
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
    only_own = getenv("ONLY_OWN");
    fault = how ? how : "";
}

__attribute__((destructor)) static void tell_count(void)
{
    if (!getenv("FAULT_AT"))
        fprintf(stderr, "%ld\n", calls);
}

static inline bool is_in_command(void *code)
{
    Dl_info about;
    return dladdr(code, &about) && strcmp(about.dli_fname, program_invocation_name) == 0;
}

/* Counts a call. With FAULT=onwards, all later ones are due too. */
INLINED bool fault_is_due(void)
{
    if (only_own && !is_in_command(__builtin_return_address(0)))
        return false;
    const long call = ++calls;
    return fault_at && (call == fault_at || (call > fault_at && strcmp(fault, "onwards") == 0));
}

#endif
