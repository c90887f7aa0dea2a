/* Who may use a file that replaces another. */
#ifndef CLI_IO_PERMISSIONS_H
#define CLI_IO_PERMISSIONS_H

#include <stdbool.h>
#include <sys/stat.h>

/*
 * Gives a file that was made with mode 0600 the owner, group, ACL and mode of the `old` one at
 * `path`, or fails with errno. With `owner_only`, nobody else gets any access. A group that
 * cannot be kept is no failure if its members had no more and no less than anyone.
 */
bool permissions_copy(int descriptor, const char *path, const struct stat *old, bool owner_only);

/* Whether a file belongs to another user, and lies in a folder where several can make one. */
bool may_be_planted(const char *path, const struct stat *about);

#endif
