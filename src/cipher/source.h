/* Reads the bytes of an encrypted file, and takes off its armor if it has any. */
#ifndef CIPHER_SOURCE_H
#define CIPHER_SOURCE_H

#include "cipher/armor.h"
#include "cipher/input.h"

#define NOT_ENCRYPTED "not an encrypted passdoku file, or its first line is damaged"

enum armor_encoding { ARMOR_NONE, ARMOR_UTF8, ARMOR_UTF16LE, ARMOR_UTF16BE };

struct source {
    passdoku_context *context;
    struct input input;
    enum armor_encoding armor;
    bool padded, finished; /* the base64 has had its "=", and its end line */
    size_t at, size;
    uint8_t decoded[16 * ARMOR_LINE_BYTES];
};

passdoku_status source_open(struct source *source, passdoku_context *context,
                            passdoku_reader reader);

/* Reads `size` bytes, or fewer only at the end. */
passdoku_status source_read(struct source *source, uint8_t *bytes, size_t size, size_t *got);

passdoku_status source_at_end(struct source *source, bool *at_end);

/* About how many bytes a source of this stored size holds. */
uint64_t source_estimate(const struct source *source, uint64_t stored_size);

#endif
