#include "cli/allocators.h"

#include <gmp.h>
#include <jansson.h>
#include <stdlib.h>

#include "cli/report.h"

/* C++'s std::set_new_handler, by its name in the ABI of gcc and clang. */
typedef void new_handler(void);
new_handler *set_new_handler(new_handler *handler) __asm__("_ZSt15set_new_handlerPFvvE");

static void *allocate(size_t size)
{
    void *memory = malloc(size);
    must_have_memory(memory);
    return memory;
}

static void *reallocate(void *memory, size_t old_size, size_t size)
{
    (void)old_size;
    void *moved = realloc(memory, size);
    must_have_memory(moved);
    return moved;
}

/* nauty takes no allocator. It exits with status 1, which would mean that two puzzles differ. */
static void overrule_exit(void)
{
    if (!is_leaving()) {
        say("out of memory");
        _Exit(EXIT_TROUBLE);
    }
}

void allocators_install(void)
{
    json_set_alloc_funcs(allocate, free);
    mp_set_memory_functions(allocate, reallocate, NULL);
    set_new_handler(die_of_no_memory);
    atexit(overrule_exit);
}
