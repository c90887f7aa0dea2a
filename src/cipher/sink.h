/* Writes the bytes of an encrypted file, as they are or in armor. */
#ifndef CIPHER_SINK_H
#define CIPHER_SINK_H

#include "base/context.h"
#include "cipher/armor.h"

enum { SINK_LINES = 128 };

struct sink {
    passdoku_context *context;
    passdoku_writer writer;
    bool armored;
    uint8_t waiting[SINK_LINES * ARMOR_LINE_BYTES]; /* to become armor in one write */
    size_t size;
};

passdoku_status sink_open(struct sink *sink, passdoku_context *context, passdoku_writer writer,
                          bool armored);
passdoku_status sink_write(struct sink *sink, const void *bytes, size_t size);
passdoku_status sink_close(struct sink *sink);

#endif
