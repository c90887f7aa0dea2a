/*
 * A file that gets its name only when it is whole. Where the file system allows, it has none at all
 * until then, so that even a killed command leaves nothing behind. There is one at a time.
 */
#ifndef CLI_IO_TEMPORARY_H
#define CLI_IO_TEMPORARY_H

#include <stdbool.h>
#include <sys/types.h>

/*
 * Returns a descriptor of a file that can become `target`, or -1 and errno. As with open, the umask
 * or the folder's default ACL narrows `mode`.
 */
int temporary_open(const char *target, mode_t mode);

/* Once that is closed. It fails with errno, which is EEXIST if a file may not be replaced. */
bool temporary_publish(const char *target, bool replace);

#endif
