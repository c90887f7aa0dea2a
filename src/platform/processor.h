/* Which kernels the processor can run. No result depends on it. */
#ifndef PLATFORM_PROCESSOR_H
#define PLATFORM_PROCESSOR_H

#include <stdbool.h>

#if defined(__x86_64__) || defined(__i386__)
#define COMPILES_AVX2
#endif

static inline bool uses_avx2(void)
{
#ifdef COMPILES_AVX2
    return __builtin_cpu_supports("avx2");
#else
    return false;
#endif
}

#endif
