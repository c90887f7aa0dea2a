/*
 * Makes a call on a file fail or, if FAULT is a number, raises that signal just before it. With
 * FAULT=stutter, every other read and write is interrupted, and the rest move one byte. With
 * NO_TMPFILE set, the file system has no files without names.
 */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <unistd.h>

#include "preload/preload.h"

INLINED bool fails_with(int error)
{
    if (!fault_is_due())
        return false;
    const int number = (int)strtol(fault, NULL, 10);
    if (number)
        raise(number);
    errno = error;
    return !number;
}

static bool is_interrupted(size_t *size)
{
    static _Thread_local bool was;
    if (strcmp(fault, "stutter") != 0)
        return false;
    *size = *size > 0;
    errno = EINTR;
    return was = !was;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved */
ssize_t read(int descriptor, void *bytes, size_t size)
{
    return is_interrupted(&size) || fails_with(EIO) ? -1 : NEXT(read)(descriptor, bytes, size);
}

ssize_t write(int descriptor, const void *bytes, size_t size)
{
    /* A message that is lost changes no result, and the tests go by the messages. */
    if (is_interrupted(&size) || (descriptor != STDERR_FILENO && fails_with(ENOSPC)))
        return -1;
    return NEXT(write)(descriptor, bytes, size);
}

int open(const char *path, int flags, ...)
{
    const bool nameless = (flags & O_TMPFILE) == O_TMPFILE;
    va_list rest;
    va_start(rest, flags);
    const mode_t mode = nameless || flags & O_CREAT ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    if (nameless && getenv("NO_TMPFILE")) {
        errno = EOPNOTSUPP;
        return -1;
    }
    return fails_with(ENFILE) ? -1 : NEXT(openat)(AT_FDCWD, path, flags | O_LARGEFILE, mode);
}

int fsync(int descriptor)
{
    return fails_with(ENOSPC) ? -1 : NEXT(fsync)(descriptor);
}

int close(int descriptor)
{
    return fails_with(ENOSPC) ? -1 : NEXT(close)(descriptor);
}

int linkat(int from_folder, const char *from, int to_folder, const char *to, int flags)
{
    return fails_with(ENOSPC) ? -1 : NEXT(linkat)(from_folder, from, to_folder, to, flags);
}

int rename(const char *from, const char *to)
{
    return fails_with(ENOSPC) ? -1 : NEXT(rename)(from, to);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
