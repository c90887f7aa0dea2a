#include "cli/io/permissions.h"

#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#ifdef __linux__
static const char acl_attribute[] = "system.posix_acl_access";

static bool lacks_acl(int error)
{
    return error == ENODATA || error == ENOTSUP;
}

static bool has_acl(const char *path)
{
    return lgetxattr(path, acl_attribute, NULL, 0) >= 0 || !lacks_acl(errno);
}

/* Drops the ACL that came from the folder, and takes that of `path` unless it is NULL. */
static bool replace_acl(int descriptor, const char *path)
{
    if (fremovexattr(descriptor, acl_attribute) != 0 && !lacks_acl(errno))
        return false;
    if (!path)
        return true;
    static char acl[XATTR_SIZE_MAX];
    const ssize_t size = lgetxattr(path, acl_attribute, acl, sizeof acl);
    if (size < 0)
        return lacks_acl(errno);
    return fsetxattr(descriptor, acl_attribute, acl, (size_t)size, 0) == 0;
}
#else
static bool has_acl(const char *path)
{
    (void)path;
    return false;
}

static bool replace_acl(int descriptor, const char *path)
{
    (void)descriptor, (void)path;
    return true;
}
#endif

static bool group_matters(const char *path, mode_t mode)
{
    return (mode >> 3 & 07) != (mode & 07) || has_acl(path);
}

/*
 * The mode comes last, or it would open the file to the wrong group or to the folder's ACL. Some
 * file systems give all files one owner and mode, and refuse to set them; then they are the same.
 */
bool permissions_copy(int descriptor, const char *path, const struct stat *old, bool owner_only)
{
    struct stat made;
    if (fstat(descriptor, &made) != 0)
        return false;
    const bool same_access =
        made.st_uid == old->st_uid &&
        (made.st_gid == old->st_gid || owner_only || !group_matters(path, old->st_mode));
    return (fchown(descriptor, old->st_uid, old->st_gid) == 0 || same_access) &&
           replace_acl(descriptor, owner_only ? NULL : path) &&
           (fchmod(descriptor, old->st_mode & (owner_only ? 0700 : 0777)) == 0 ||
            made.st_mode == old->st_mode);
}

bool may_be_planted(const char *path, const struct stat *about)
{
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    struct stat folder;
    return about->st_uid != geteuid() &&
           (stat(dirname(copy), &folder) != 0 || folder.st_mode & (S_IWGRP | S_IWOTH));
}
