/* The options of transform, as operations that are applied in their order. */
#ifndef CLI_OPTIONS_TRANSFORM_H
#define CLI_OPTIONS_TRANSFORM_H

#include "cli/options/call.h"

struct operations {
    struct operation *list;
    int count;
};

/* Refuses what is wrong for any puzzle. It leaves the key to the caller. */
struct operations call_operations(const struct call *call);

void operations_free(struct operations *operations);

/*
 * Makes them into one transformation of a puzzle. If one does not fit, it returns NULL and adds the
 * reason to `flaw`. Without a key, --shuffle moves nothing.
 */
passdoku_transformation *compose(passdoku_context *context, struct buffer *flaw,
                                 const struct operations *operations, const passdoku_puzzle *puzzle,
                                 const uint8_t *key, uint64_t number);

#endif
