/* A file, or standard input, to read from. */
#ifndef CLI_IO_INFILE_H
#define CLI_IO_INFILE_H

#include <string.h>
#include <sys/stat.h>

#include "base/buffer.h"

struct infile {
    const char *name; /* for messages */
    int descriptor;
    struct buffer typed; /* all that came from a terminal */
    struct span unread;
    bool gave_bytes;
    char trouble[120]; /* why it cannot be opened */
};

/* Whether a path stands for a standard stream: it is "-", or there is none. */
static inline bool is_standard(const char *path)
{
    return !path || strcmp(path, "-") == 0;
}

/* Close it even if this fails. */
bool infile_try(struct infile *in, const char *path);

/* The same, but it dies of a failure. */
void infile_open(struct infile *in, const char *path);

/* It dies of a terminal too. */
void infile_open_untyped(struct infile *in, const char *path);
void infile_close(struct infile *in);

/* Finds out about the file that a path stands for, or else about the `standard` stream. */
bool stat_path(struct stat *about, const char *path, int standard);

static inline bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* If the input is a terminal, asks for `what` and reads it all, so that no prompt gets any of it.
 */
void infile_take_typed(struct infile *in, const char *what);

/* The bytes left to read, or 0 if unknown. */
uint64_t infile_size(const struct infile *in);

/* Whether a read would have to wait for another program. */
bool infile_would_wait(const struct infile *in);

/* It reports its own errors. */
passdoku_reader infile_reader(struct infile *in);

/* What to say of a file that was read to its end without any puzzle. */
const char *infile_lacks_puzzle(const struct infile *in);

/* Adds to `bytes` until the file ends, or else until they are over `most`, and then is false. */
bool infile_read_on(struct infile *in, struct buffer *bytes, size_t most);

/* Reads a whole file. Returns false, without reading it all, if it has over `most` bytes. */
bool infile_slurp(struct buffer *bytes, const char *path, size_t most);

#endif
