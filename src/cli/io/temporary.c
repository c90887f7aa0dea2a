#include "cli/io/temporary.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/io/cleanup.h"
#include "platform/crypto.h"

/* Static, because a signal handler or the exit of the program may have to remove `alias`. */
static struct {
    char folder[PATH_MAX + 1]; /* the target's, as a rename cannot cross file systems */
    char alias[PATH_MAX + 32]; /* the name that it has meanwhile, if it needs one */
    int nameless;              /* a descriptor that keeps it alive without one, or -1 */
    char handle[32];           /* the path of that descriptor */
} file;

static int open_nameless(mode_t mode)
{
    file.nameless = -1;
#ifdef O_TMPFILE
    const int descriptor = open(file.folder, O_TMPFILE | O_WRONLY, mode);
    if (descriptor < 0)
        return -1;
    snprintf(file.handle, sizeof file.handle, "/proc/self/fd/%d", descriptor);
    if (access(file.handle, F_OK) == 0) /* or it could never get a name */
        return dup(file.nameless = descriptor);
    close(descriptor);
#endif
    return -1;
}

int temporary_open(const char *target, mode_t mode)
{
    const char *slash = strrchr(target, '/');
    const int length = slash ? (int)(slash - target + 1) : 0;
    uint64_t chance;
    crypto_random((uint8_t *)&chance, sizeof chance);
    snprintf(file.folder, sizeof file.folder, "%.*s.", length, target);
    snprintf(file.alias, sizeof file.alias, "%.*s.passdoku-%016" PRIx64, length, target, chance);
    cleanup_file(file.alias);

    const int descriptor = open_nameless(mode);
    return file.nameless >= 0 ? descriptor : open(file.alias, O_WRONLY | O_CREAT | O_EXCL, mode);
}

static bool link_as(const char *name)
{
    const char *path = file.nameless >= 0 ? file.handle : file.alias;
    return linkat(AT_FDCWD, path, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
}

static bool take_name(const char *target, bool replace)
{
    /* Unlike rename, link fails if a file has appeared there. Not every file system has it. */
    if (link_as(target))
        return true;
    if (!replace && lstat(target, &(struct stat){0}) == 0) {
        errno = EEXIST;
        return false;
    }
    return (file.nameless < 0 || link_as(file.alias)) && rename(file.alias, target) == 0;
}

/* Until then, a power cut could undo the naming. Not every file system can do it. */
static void sync_folder(void)
{
    const int descriptor = open(file.folder, O_RDONLY);
    if (descriptor >= 0) {
        (void)fsync(descriptor);
        close(descriptor);
    }
}

bool temporary_publish(const char *target, bool replace)
{
    if (!take_name(target, replace))
        return false;
    unlink(file.alias);
    cleanup_file(NULL);
    if (file.nameless >= 0)
        close(file.nameless);
    sync_folder();
    return true;
}
