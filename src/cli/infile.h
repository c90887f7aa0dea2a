/* A file, or standard input, to read from. */
#ifndef CLI_INFILE_H
#define CLI_INFILE_H

#include <string.h>

#include "base/buffer.h"

struct infile {
    const char *name; /* for messages */
    int descriptor;
};

/* Whether a path stands for a standard stream: it is "-", or there is none. */
static inline bool is_standard(const char *path)
{
    return !path || strcmp(path, "-") == 0;
}

void infile_open(struct infile *in, const char *path);
void infile_close(struct infile *in);

/* If the input is a terminal, says that we wait for `what` to be typed. */
void infile_invite(const struct infile *in, const char *what);

/* The bytes left to read, or 0 if unknown. */
uint64_t infile_size(const struct infile *in);

/* It reports its own errors. */
passdoku_reader infile_reader(struct infile *in);

/* Reads a whole file. Returns false, without reading it all, if it has over `most` bytes. */
bool infile_slurp(struct buffer *bytes, const char *path, size_t most);

#endif
