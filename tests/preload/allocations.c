/* Makes an allocation fail. */
#include <errno.h>

#include "preload/preload.h"

INLINED bool is_refused(void)
{
    const bool due = fault_is_due();
    if (due)
        errno = ENOMEM;
    return due;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved */
void *malloc(size_t size)
{
    return is_refused() ? NULL : NEXT(malloc)(size);
}

void *calloc(size_t count, size_t size)
{
    return is_refused() ? NULL : NEXT(calloc)(count, size);
}

void *realloc(void *memory, size_t size)
{
    return is_refused() ? NULL : NEXT(realloc)(memory, size);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    return is_refused() ? NULL : NEXT(aligned_alloc)(alignment, size);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
