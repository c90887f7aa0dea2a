/*
 * Reads and writes that wait even on a non-blocking descriptor. O_NONBLOCK cannot just be cleared,
 * since other processes share it, and stdio gives up at EAGAIN.
 */
#ifndef CLI_IO_BLOCKING_H
#define CLI_IO_BLOCKING_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/macros.h"

/* Returns the number of bytes, 0 at the end, or -1 and errno. */
ssize_t blocking_read(int descriptor, void *bytes, size_t size);

/* Writes all of the bytes, or fails with errno. */
bool blocking_write(int descriptor, const void *bytes, size_t size);

/* As dprintf, for a line of at most 16 KiB. It leaves no copy in memory. */
PRINTF_LIKE(2) int blocking_printf(int descriptor, const char *format, ...);

#endif
