#include "cli/io/infile.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/io/blocking.h"
#include "cli/report.h"
#include "passdoku/key.h"

enum { MAX_TYPED_MIB = 64, TERMINAL_LINE = 4095 };

bool stat_path(struct stat *about, const char *path, int standard)
{
    return (is_standard(path) ? fstat(standard, about) : stat(path, about)) == 0;
}

bool infile_try(struct infile *in, const char *path)
{
    *in = (struct infile){.name = "standard input", .descriptor = STDIN_FILENO};
    if (!is_standard(path)) {
        in->name = path;
        in->descriptor = open(path, O_RDONLY | O_NOCTTY);
    }
    struct stat about;
    if (in->descriptor < 0 || fstat(in->descriptor, &about) != 0)
        snprintf(in->trouble, sizeof in->trouble, "cannot read: %s", strerror(errno));
    else if (S_ISDIR(about.st_mode))
        snprintf(in->trouble, sizeof in->trouble, "is a directory, not a file");
    return !in->trouble[0];
}

void infile_open(struct infile *in, const char *path)
{
    if (!infile_try(in, path))
        die(EXIT_TROUBLE, "%s: %s", in->name, in->trouble);
}

void infile_close(struct infile *in)
{
    buffer_free(&in->typed);
    if (in->descriptor > STDIN_FILENO)
        close(in->descriptor);
}

uint64_t infile_size(const struct infile *in)
{
    if (in->typed.bytes)
        return in->unread.size;
    struct stat about;
    const off_t at = lseek(in->descriptor, 0, SEEK_CUR);
    if (fstat(in->descriptor, &about) != 0 || !S_ISREG(about.st_mode) || at > about.st_size)
        return 0;
    return (uint64_t)(about.st_size - at);
}

bool infile_would_wait(const struct infile *in)
{
    return !in->typed.bytes && poll(&(struct pollfd){in->descriptor, POLLIN, 0}, 1, 0) == 0;
}

static ptrdiff_t read_some(void *user, uint8_t *bytes, size_t size)
{
    struct infile *in = user;
    const ssize_t got = blocking_read(in->descriptor, bytes, size);
    if (got < 0)
        say("%s: cannot read: %s", in->name, strerror(errno));
    in->gave_bytes |= got > 0;
    return got;
}

passdoku_reader infile_reader(struct infile *in)
{
    return in->typed.bytes ? span_reader(&in->unread) : (passdoku_reader){read_some, in};
}

const char *infile_lacks_puzzle(const struct infile *in)
{
    return in->gave_bytes ? "no puzzle was found in it; unusual symbols need --symbols"
                          : "no puzzle was found in it, since it is empty";
}

bool infile_read_on(struct infile *in, struct buffer *bytes, size_t most)
{
    uint8_t part[16384];
    ptrdiff_t got = 0;
    while (bytes->size <= most && !bytes->failed && (got = read_some(in, part, sizeof part)) > 0)
        buffer_add(bytes, part, (size_t)got);
    passdoku_wipe(part, sizeof part);
    must_have_memory(buffer_extend(bytes, 0)); /* even an empty file then has its `bytes` */
    if (got < 0)
        leave(EXIT_TROUBLE);
    return bytes->size <= most;
}

static bool has_line_of(const struct buffer *text, size_t length)
{
    size_t run = 0;
    for (size_t i = 0; i < text->size && run < length; i++)
        run = text->bytes[i] == '\n' ? 0 : run + 1;
    return run == length;
}

void infile_take_typed(struct infile *in, const char *what)
{
    if (!isatty(in->descriptor))
        return;
    say("type or paste %s, and then Ctrl-D on a line of its own", what);
    if (!infile_read_on(in, &in->typed, (size_t)MAX_TYPED_MIB << 20))
        die(EXIT_TROUBLE, "%s: over %d MiB from a terminal; use a file", in->name, MAX_TYPED_MIB);
    if (has_line_of(&in->typed, TERMINAL_LINE))
        die(EXIT_TROUBLE, "%s: the terminal cuts a line short at %d bytes; use a file", in->name,
            TERMINAL_LINE);
    in->unread = (struct span){in->typed.bytes, in->typed.size};
}

void infile_open_untyped(struct infile *in, const char *path)
{
    infile_open(in, path);
    if (isatty(in->descriptor))
        die(EXIT_TROUBLE, "%s: is a terminal, which would show what you type; use a file",
            in->name);
}

bool infile_slurp(struct buffer *bytes, const char *path, size_t most)
{
    struct infile in;
    infile_open_untyped(&in, path);
    const bool fits = infile_read_on(&in, bytes, most);
    infile_close(&in);
    return fits;
}
