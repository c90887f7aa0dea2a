/*
 * One request of the page. The worker calls `begin`, then one exported function with the request
 * and its arguments, then `end` with that function's status. worker/protocol.ts has their types.
 */
#ifndef NATIVE_REQUEST_H
#define NATIVE_REQUEST_H

#define refuse old_refuse
#define put_layout old_put_layout
#define put_cells old_put_cells
#define take_puzzle old_take_puzzle

#include "base/buffer.h"
#include "base/json.h"
#include "passdoku.h"

/* Declares a function for the worker, and starts its definition. */
#define EXPORT(type, name, ...)                                                                    \
    __attribute__((export_name(#name))) type web_##name(__VA_ARGS__);                              \
    type web_##name(__VA_ARGS__)

/* An argument that is no number. A NUL follows its bytes. */
struct bytes {
    struct bytes *next;
    size_t size;
    uint8_t data[];
};

static inline const char *text_of(const struct bytes *bytes)
{
    return (const char *)bytes->data;
}

struct request {
    passdoku_context *context;
    struct buffer reply; /* the members of a JSON object */
    struct bytes *arguments;
    passdoku_puzzle *puzzle; /* freed at the end */
    struct buffer refusal;   /* the message, unless it is the library's */
};

passdoku_status refuse(struct request *request, const char *message);
passdoku_status refuse_no_memory(struct request *request);

#endif
