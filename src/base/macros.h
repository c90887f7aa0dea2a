/* The few things that C cannot say with a function. */
#ifndef BASE_MACROS_H
#define BASE_MACROS_H

#define COUNT(array) (sizeof(array) / sizeof(array)[0])
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

/* Has the compiler check the arguments that follow parameter number `position`. */
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

#endif
