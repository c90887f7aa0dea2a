/* Where bytes come from and go to. Neither callback may use the context that calls it. */
#ifndef PASSDOKU_IO_H
#define PASSDOKU_IO_H

#include <stdio.h>

#include "context.h"

/* `read` stores up to `size` bytes and returns how many: 0 at the end, negative on failure. */
typedef struct {
    ptrdiff_t (*read)(void *user, uint8_t *bytes, size_t size);
    void *user;
} passdoku_reader;

/* `write` takes all `size` bytes, or returns false. */
typedef struct {
    bool (*write)(void *user, const uint8_t *bytes, size_t size);
    void *user;
} passdoku_writer;

/* These neither close nor flush the file. */
passdoku_reader passdoku_file_reader(FILE *file);
passdoku_writer passdoku_file_writer(FILE *file);

#endif
