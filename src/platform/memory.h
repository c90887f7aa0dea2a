/* How much memory there is. */
#ifndef PLATFORM_MEMORY_H
#define PLATFORM_MEMORY_H

#include <stdint.h>
#include <sys/resource.h>
#include <unistd.h>

/* The machine's, in bytes, or this process's limit if that is less. */
static inline uint64_t memory_size(void)
{
    const long pages = sysconf(_SC_PHYS_PAGES);
    const uint64_t size = pages > 0 ? (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE) : SIZE_MAX;
    struct rlimit limit;
    return getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur < size ? limit.rlim_cur : size;
}

#endif
