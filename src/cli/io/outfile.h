/*
 * Where results go: standard output, or a file that appears whole or not at all. That is a
 * temporary file until outfile_close. One may be open at a time. It does not use stdio, whose
 * buffer would keep a copy of a key or a plaintext.
 */
#ifndef CLI_IO_OUTFILE_H
#define CLI_IO_OUTFILE_H

#include <limits.h>

#include "base/buffer.h"
#include "cli/options/call.h"

enum outfile_flag {
    OUT_REPLACE = 1, /* a file that exists may be replaced */
    OUT_PRIVATE = 2  /* the file is for its owner alone */
};

struct outfile {
    const char *name; /* for messages */
    int descriptor;
    bool terminal, replace, until_closed;
    char target[PATH_MAX]; /* empty unless a temporary file is to become it */
};

/* Opens what -o and --force say, but never a file that the call reads. */
void outfile_open(struct outfile *out, const struct call *call, unsigned flags);

void outfile_open_path(struct outfile *out, const char *path, unsigned flags);

/* From now on, the command ends well when the pipe's reader leaves. False if it is no pipe. */
bool outfile_until_closed(struct outfile *out);

/* For binary results. `remedy` names the options that would do instead. */
void outfile_refuse_terminal(const struct outfile *out, const char *remedy);

/* Writes and empties a buffer. */
void outfile_put(struct outfile *out, struct buffer *text);

/* It reports its own errors. */
passdoku_writer outfile_writer(struct outfile *out);

void outfile_close(struct outfile *out);

/* Writes a buffer to standard output, and frees it. */
void outfile_print(struct buffer *text);

#endif
