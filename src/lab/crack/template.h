/*
 * Finds the messages that fit both a template and a file in mask mode: those that leave a mask in
 * every block when they are XORed out of the ciphertext.
 */
#ifndef LAB_CRACK_TEMPLATE_H
#define LAB_CRACK_TEMPLATE_H

#include "lab/ciphertext.h"
#include "lab/crack/block_fit.h"

enum { UNPINNED = -1 };

struct messages {
    size_t count, unknowns;
    int16_t *fillings; /* of each message in sorted order, a value for each unknown or UNPINNED */
    size_t checked;    /* the bytes from the start that the blocks bear out */
    enum obstacle obstacle;
    size_t block; /* from 0: where the obstacle is, or else the block that rejects the template */
};

static inline bool is_rejected(const struct messages *messages)
{
    return !messages->count && !messages->obstacle;
}

/* The template must not be longer than the ciphertext. All lies in the lab's pool. */
struct messages crack_template(struct lab *lab, const struct ciphertext *ciphertext,
                               const struct template *template);

/* Adds the text with the filling of one message. What is not pinned stays UNKNOWN. */
void write_message(struct buffer *out, struct span text, const struct messages *messages,
                   size_t index);

#endif
