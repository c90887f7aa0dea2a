/* What the measuring programs share. They print "name seconds" lines, which harness.py reads. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Processor time, which another program on the machine disturbs less than the clock's. */
static inline double now(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static inline void report(const char *name, double seconds)
{
    printf("%s %.12f\n", name, seconds);
}

static inline void require(bool condition, const char *otherwise)
{
    if (!condition) {
        fprintf(stderr, "%s\n", otherwise);
        exit(EXIT_FAILURE);
    }
}

static inline int number(const char *text)
{
    return (int)strtol(text, NULL, 10);
}

#endif
