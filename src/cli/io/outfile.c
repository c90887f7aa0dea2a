#include "cli/io/outfile.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/io/blocking.h"
#include "cli/io/descriptor_name.h"
#include "cli/io/infile.h"
#include "cli/io/inputs.h"
#include "cli/io/permissions.h"
#include "cli/io/temporary.h"
#include "cli/progress.h"

static void say_unwritable(const struct outfile *out)
{
    say("%s: cannot write: %s", out->name, strerror(errno));
}

static void must_write(const struct outfile *out, bool written)
{
    if (!written) {
        say_unwritable(out);
        leave(EXIT_TROUBLE);
    }
}

static noreturn void die_exists(const struct outfile *out)
{
    die(EXIT_TROUBLE, "%s: exists already; use --force to replace it", out->name);
}

void outfile_open(struct outfile *out, const struct call *call, unsigned flags)
{
    const char *path = call->values[OPT_OUTPUT];
    if (path && !*path)
        die(EXIT_TROUBLE, "-o needs a file name, not an empty one");
    refuse_input_as_output(call, path);
    outfile_open_path(out, path, flags | (given(call, OPT_FORCE) ? OUT_REPLACE : 0));
}

static int open_replacement(const struct outfile *out, const struct stat *old, bool owner_only)
{
    if (owner_only && may_be_planted(out->target, old))
        die(EXIT_TROUBLE,
            "%s: is another user's file in a shared folder, so they could read the secret; "
            "remove it first, or write to another file",
            out->name);
    const int descriptor = temporary_open(out->target, 0600);
    if (descriptor >= 0 && !permissions_copy(descriptor, out->target, old, owner_only))
        die(EXIT_TROUBLE,
            "%s: cannot keep its owner, group and permissions: %s; "
            "remove it first, or write to another file",
            out->name, strerror(errno));
    return descriptor;
}

static int open_temporary(struct outfile *out, const char *path, bool owner_only)
{
    /* A symbolic link that leads to a file stays, and that file is replaced. */
    if (!realpath(path, out->target))
        snprintf(out->target, sizeof out->target, "%s", path);
    struct stat old;
    if (lstat(out->target, &old) == 0 && S_ISREG(old.st_mode))
        return open_replacement(out, &old, owner_only);
    return temporary_open(out->target, owner_only ? 0600 : 0666);
}

static int open_named(struct outfile *out, const char *path, unsigned flags)
{
    struct stat about;
    const bool exists = stat(path, &about) == 0;
    if (!exists && errno != ENOENT)
        return -1;
    /* Opened anew or replaced, a log that the shell appends to would lose what it holds. */
    const int inherited = exists ? descriptor_named(path, &about) : -1;
    if (inherited >= 0)
        return dup(inherited);
    if (exists && !S_ISREG(about.st_mode) && !S_ISBLK(about.st_mode))
        return open(path, O_WRONLY | O_NOCTTY); /* a terminal or a pipe has nothing to lose */
    if (!out->replace && lstat(path, &(struct stat){0}) == 0)
        die_exists(out);
    if (exists && S_ISBLK(about.st_mode))
        return open(path, O_WRONLY);
    return open_temporary(out, path, flags & OUT_PRIVATE);
}

void outfile_open_path(struct outfile *out, const char *path, unsigned flags)
{
    *out = (struct outfile){"standard output", STDOUT_FILENO, .replace = flags & OUT_REPLACE};
    if (!is_standard(path)) {
        out->name = path;
        out->descriptor = open_named(out, path, flags);
        must_write(out, out->descriptor >= 0);
    }
    out->terminal = isatty(out->descriptor);
}

bool outfile_until_closed(struct outfile *out)
{
    struct stat about;
    signal(SIGPIPE, SIG_IGN);
    return out->until_closed = fstat(out->descriptor, &about) == 0 &&
                               (S_ISFIFO(about.st_mode) || S_ISSOCK(about.st_mode));
}

void outfile_refuse_terminal(const struct outfile *out, const char *remedy)
{
    if (out->terminal)
        die(EXIT_TROUBLE, "binary output is not written to a terminal; use %s", remedy);
}

static bool write_all(void *user, const uint8_t *bytes, size_t size)
{
    struct outfile *out = user;
    if (out->terminal) {
        progress_clear();
        progress_hold(bytes[size - 1] != '\n');
    }
    const bool written = blocking_write(out->descriptor, bytes, size);
    if (!written && out->until_closed && errno == EPIPE)
        leave(EXIT_SUCCESS);
    if (!written)
        say_unwritable(out);
    return written;
}

passdoku_writer outfile_writer(struct outfile *out)
{
    return (passdoku_writer){write_all, out};
}

void outfile_put(struct outfile *out, struct buffer *text)
{
    const bool whole = !text->failed;
    if (!whole || (text->size && !write_all(out, text->bytes, text->size))) {
        buffer_free(text); /* it may spell a key */
        must_have_memory(whole);
        leave(EXIT_TROUBLE);
    }
    text->size = 0;
}

static void publish(const struct outfile *out)
{
    const bool published = temporary_publish(out->target, out->replace);
    if (!published && errno == EEXIST)
        die_exists(out);
    must_write(out, published);
}

void outfile_close(struct outfile *out)
{
    progress_clear();
    if (out->target[0])
        must_write(out, fsync(out->descriptor) == 0 || errno == EINVAL);
    if (out->descriptor != STDOUT_FILENO)
        must_write(out, close(out->descriptor) == 0);
    if (out->target[0])
        publish(out);
}

void outfile_print(struct buffer *text)
{
    struct outfile out;
    outfile_open_path(&out, NULL, 0);
    outfile_put(&out, text);
    outfile_close(&out);
    buffer_free(text);
}
