#include "cli/outfile.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/cleanup.h"
#include "cli/infile.h"
#include "cli/progress.h"

/* Static, because a signal handler or the exit of the program may have to remove it. */
static char temporary[PATH_MAX + 32];

static void say_unwritable(const struct outfile *out)
{
    say("%s: cannot write: %s", out->name, strerror(errno));
}

static void must_write(const struct outfile *out, bool written)
{
    if (!written) {
        say_unwritable(out);
        exit(EXIT_TROUBLE);
    }
}

static noreturn void die_exists(const struct outfile *out)
{
    die(EXIT_TROUBLE, "%s: exists already; use --force to replace it", out->name);
}

static void refuse_same_file(const char *output, const char *input, const char *role)
{
    struct stat in, out;
    if (stat_path(&in, input, STDIN_FILENO) && stat_path(&out, output, STDOUT_FILENO) &&
        (S_ISREG(in.st_mode) || S_ISBLK(in.st_mode)) && is_same_file(&in, &out))
        die(EXIT_TROUBLE, "%s: is the %s too; write to another file",
            is_standard(output) ? "standard output" : output, role);
}

void outfile_open(struct outfile *out, const struct call *call, unsigned flags)
{
    const char *path = call->values[OPT_OUTPUT];
    if (path && !*path)
        die(EXIT_TROUBLE, "-o needs a file name, not an empty one");
    if (call->command->operand == FILE_OPERAND)
        refuse_same_file(path, call->operand, "input");
    if (given(call, OPT_PASSPHRASE_FILE))
        refuse_same_file(path, call->values[OPT_PASSPHRASE_FILE], "passphrase file");
    outfile_open_path(out, path, flags | (given(call, OPT_FORCE) ? OUT_REPLACE : 0));
}

static mode_t new_file_mode(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* It lies beside its target, as a rename cannot cross file systems. */
static FILE *open_temporary(struct outfile *out, const char *path, mode_t mode)
{
    /* A symbolic link stays, and what it points to is replaced. */
    if (!realpath(path, out->target))
        snprintf(out->target, sizeof out->target, "%s", path);
    const char *slash = strrchr(out->target, '/');
    snprintf(temporary, sizeof temporary, "%.*s.passdoku-XXXXXX",
             slash ? (int)(slash - out->target + 1) : 0, out->target);
    const int descriptor = cleanup_temporary(temporary);
    if (descriptor < 0)
        return NULL;
    (void)fchmod(descriptor, mode); /* some file systems have no modes */
    return fdopen(descriptor, "wb");
}

static FILE *open_named(struct outfile *out, const char *path, unsigned flags)
{
    struct stat about;
    const bool exists = stat(path, &about) == 0;
    if (!exists && errno != ENOENT)
        return NULL;
    if (exists && !S_ISREG(about.st_mode) && !S_ISBLK(about.st_mode))
        return fopen(path, "wb"); /* a terminal or a pipe has nothing to lose */
    if (!out->replace && lstat(path, &(struct stat){0}) == 0)
        die_exists(out);
    if (exists && S_ISBLK(about.st_mode))
        return fopen(path, "wb");

    const mode_t mode = exists ? about.st_mode & 0777 : new_file_mode();
    return open_temporary(out, path, flags & OUT_PRIVATE ? mode & 0700 : mode);
}

void outfile_open_path(struct outfile *out, const char *path, unsigned flags)
{
    *out = (struct outfile){"standard output", stdout, .replace = flags & OUT_REPLACE};
    if (!is_standard(path)) {
        out->name = path;
        out->stream = open_named(out, path, flags);
        must_write(out, out->stream);
    }
    out->terminal = isatty(fileno(out->stream));
}

static bool write_all(void *user, const uint8_t *bytes, size_t size)
{
    struct outfile *out = user;
    if (out->terminal) {
        progress_clear();
        progress_hold(bytes[size - 1] != '\n');
    }
    if (fwrite(bytes, 1, size, out->stream) == size && (!out->terminal || fflush(out->stream) == 0))
        return true;
    say_unwritable(out);
    return false;
}

passdoku_writer outfile_writer(struct outfile *out)
{
    return (passdoku_writer){write_all, out};
}

void outfile_put(struct outfile *out, struct buffer *text)
{
    must_have_memory(!text->failed);
    if (text->size && !write_all(out, text->bytes, text->size))
        exit(EXIT_TROUBLE);
    text->size = 0;
}

void outfile_flush(struct outfile *out)
{
    must_write(out, fflush(out->stream) == 0);
}

static void publish(struct outfile *out)
{
    /* Unlike rename, link fails if a file has appeared there since we looked. */
    if (!out->replace && link(temporary, out->target) == 0)
        unlink(temporary);
    else if (!out->replace && lstat(out->target, &(struct stat){0}) == 0)
        die_exists(out);
    else
        must_write(out, rename(temporary, out->target) == 0);
    cleanup_forget_temporary();
}

void outfile_close(struct outfile *out)
{
    progress_clear();
    outfile_flush(out);
    if (out->target[0])
        must_write(out, fsync(fileno(out->stream)) == 0 || errno == EINVAL);
    if (out->stream != stdout)
        must_write(out, fclose(out->stream) == 0);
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
