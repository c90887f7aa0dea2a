/*
 * Keystreams for many messages, each under a key of its own. These are not parts of one long
 * keystream, since a step may remember: `repeat` has another mask for each key. Masks are unrelated
 * whether their keys or only their numbers differ, so each message takes the lab's next ones.
 */
#ifndef LAB_FRESH_KEYS_H
#define LAB_FRESH_KEYS_H

#include "lab/lab.h"

struct fresh_keys {
    struct lab *lab;
    const struct design *design;
    passdoku_box box;
    size_t keys, masks; /* used so far */
};

/* The first `blocks` blocks under each of the next `count` keys, joined. */
struct bits fresh_keystreams(struct fresh_keys *fresh, size_t count, size_t blocks);

#endif
