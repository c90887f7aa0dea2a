#include "cli/infile.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/report.h"

void infile_open(struct infile *in, const char *path)
{
    *in = is_standard(path) ? (struct infile){"standard input", STDIN_FILENO}
                            : (struct infile){path, open(path, O_RDONLY | O_NOCTTY)};
    struct stat about;
    if (in->descriptor < 0 || fstat(in->descriptor, &about) != 0)
        die(EXIT_TROUBLE, "%s: cannot read: %s", in->name, strerror(errno));
    if (S_ISDIR(about.st_mode))
        die(EXIT_TROUBLE, "%s: is a directory, not a file", in->name);
}

void infile_close(struct infile *in)
{
    if (in->descriptor != STDIN_FILENO)
        close(in->descriptor);
}

void infile_invite(const struct infile *in, const char *what)
{
    if (isatty(in->descriptor))
        say("type or paste %s, and then Ctrl-D on a line of its own", what);
}

uint64_t infile_size(const struct infile *in)
{
    struct stat about;
    const off_t position = lseek(in->descriptor, 0, SEEK_CUR);
    if (fstat(in->descriptor, &about) != 0 || !S_ISREG(about.st_mode) || position > about.st_size)
        return 0;
    return (uint64_t)(about.st_size - position);
}

static ptrdiff_t read_some(void *user, uint8_t *bytes, size_t size)
{
    const struct infile *in = user;
    ssize_t got;
    do
        got = read(in->descriptor, bytes, size);
    while (got < 0 && errno == EINTR);
    if (got < 0)
        say("%s: cannot read: %s", in->name, strerror(errno));
    return got;
}

passdoku_reader infile_reader(struct infile *in)
{
    return (passdoku_reader){read_some, in};
}

bool infile_slurp(struct buffer *bytes, const char *path, size_t most)
{
    enum { STEP = 65536 };
    struct infile in;
    infile_open(&in, path);
    for (ptrdiff_t got = 1; got > 0 && bytes->size <= most; bytes->size -= STEP - (size_t)got) {
        uint8_t *room = buffer_extend(bytes, STEP);
        must_have_memory(room);
        if ((got = read_some(&in, room, STEP)) < 0)
            exit(EXIT_TROUBLE);
    }
    infile_close(&in);
    return bytes->size <= most;
}
