/* Paths such as /dev/stderr and /dev/fd/3, which stand for a descriptor that is open already. */
#ifndef CLI_IO_DESCRIPTOR_NAME_H
#define CLI_IO_DESCRIPTOR_NAME_H

#include <sys/stat.h>

/*
 * The descriptor that an output path stands for, or -1. `file` is what stat says of the path. The
 * regular file behind standard output stands for that stream by any of its names.
 */
int descriptor_named(const char *path, const struct stat *file);

#endif
