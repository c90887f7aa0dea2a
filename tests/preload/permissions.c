/* Makes the calls that FAULT names fail, with the error number in ERRNO. */
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "preload/preload.h"

static bool fails(const char *function)
{
    const char *error = getenv("ERRNO");
    if (!error || !strstr(fault, function))
        return false;
    errno = (int)strtol(error, NULL, 10);
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved */
int fchown(int descriptor, uid_t owner, gid_t group)
{
    return fails(__func__) ? -1 : NEXT(fchown)(descriptor, owner, group);
}

int fchmod(int descriptor, mode_t mode)
{
    return fails(__func__) ? -1 : NEXT(fchmod)(descriptor, mode);
}

ssize_t lgetxattr(const char *path, const char *name, void *value, size_t size)
{
    return fails(__func__) ? -1 : NEXT(lgetxattr)(path, name, value, size);
}

int fsetxattr(int descriptor, const char *name, const void *value, size_t size, int flags)
{
    return fails(__func__) ? -1 : NEXT(fsetxattr)(descriptor, name, value, size, flags);
}

int fremovexattr(int descriptor, const char *name)
{
    return fails(__func__) ? -1 : NEXT(fremovexattr)(descriptor, name);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
