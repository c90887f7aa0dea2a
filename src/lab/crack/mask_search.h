/* Finds every mask that agrees with a block of keystream of which some bytes are unknown. */
#ifndef LAB_CRACK_MASK_SEARCH_H
#define LAB_CRACK_MASK_SEARCH_H

#include "lab/crack/partial_mask.h"

struct mask_listener {
    bool (*found)(void *user, const uint8_t *gaps); /* a value for each gap */
    bool (*keep_going)(void *user);
    void *user;
};

enum search_end { SEARCH_FINISHED, SEARCH_STOPPED, SEARCH_NO_MEMORY };

/* Tells of each mask once, in an order that depends on `partial` alone. A false stops it. */
enum search_end mask_search(const struct partial_mask *partial, struct mask_listener listener);

#endif
