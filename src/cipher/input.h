/* A caller's reader with a buffer in front, so that its end can be seen coming. */
#ifndef CIPHER_INPUT_H
#define CIPHER_INPUT_H

#include "base/context.h"

/* Set `context` and `reader`, and zero the rest. It may hold plaintext: wipe it after use. */
struct input {
    passdoku_context *context;
    passdoku_reader reader;
    bool ended;
    size_t at, size;
    uint8_t ahead[4096];
};

/* Looks at the next byte without taking it. At the end, `*byte` is -1. */
passdoku_status input_peek(struct input *input, int *byte);

/* Takes the next byte, likewise. */
passdoku_status input_take(struct input *input, int *byte);

passdoku_status input_at_end(struct input *input, bool *at_end);

/* Reads `size` bytes, or fewer only at the end. */
passdoku_status input_read(struct input *input, uint8_t *bytes, size_t size, size_t *got);

#endif
