/*
 * Such a path leads through a symbolic link that bears the descriptor's number, and ends at the
 * descriptor's file. That holds wherever /proc is mounted, and for each of its folders named fd.
 */
#include "cli/io/descriptor_name.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

#include "base/scan.h"
#include "cli/io/infile.h"

enum { MAX_LINKS = 40 }; /* as many as Linux follows */

static bool is_open_on(int descriptor, const struct stat *file)
{
    struct stat about;
    return fstat(descriptor, &about) == 0 && is_same_file(&about, file);
}

/* Or -1 if the name is no number. */
static int number_of(const char *name)
{
    uint64_t number;
    return scan_number(&name, &number) && !*name && number <= INT_MAX ? (int)number : -1;
}

static int descriptor_among_links(const char *path, const struct stat *file)
{
    char link[PATH_MAX], next[PATH_MAX];
    snprintf(link, sizeof link, "%s", path);
    ssize_t size;
    for (int i = 0; i < MAX_LINKS && (size = readlink(link, next, sizeof next)) > 0; i++) {
        char *const slash = strrchr(link, '/'), *const name = slash ? slash + 1 : link;
        const int descriptor = number_of(name);
        if (descriptor >= 0 && is_open_on(descriptor, file))
            return descriptor;
        char *const replaced = next[0] == '/' ? link : name;
        snprintf(replaced, sizeof link - (size_t)(replaced - link), "%.*s", (int)size, next);
    }
    return -1;
}

int descriptor_named(const char *path, const struct stat *file)
{
    const int descriptor = descriptor_among_links(path, file);
    if (descriptor < 0 && S_ISREG(file->st_mode) && is_open_on(STDOUT_FILENO, file))
        return STDOUT_FILENO;
    return descriptor;
}
