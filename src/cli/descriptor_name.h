/* Paths such as /dev/stderr and /dev/fd/3, which stand for a descriptor that is open already. */
#ifndef CLI_DESCRIPTOR_NAME_H
#define CLI_DESCRIPTOR_NAME_H

/*
 * The descriptor that an output path stands for, or -1. The regular file behind standard output
 * stands for that stream by any of its names.
 */
int descriptor_named(const char *path);

#endif
