/*
 * One call from JavaScript (src/library.ts). Its arguments have names, and are text or bytes, of
 * which JavaScript has checked the type and range. It answers with the members of a JSON object,
 * and writes whatever is bulky or secret to its output.
 */
#ifndef NATIVE_CALL_H
#define NATIVE_CALL_H

#include "base/json.h"
#include "passdoku.h"

#define EXPORT_AS(name) __attribute__((export_name(name)))

/* Starts the definition of what JavaScript calls by this name. */
#define CALL(name)                                                                                 \
    EXPORT_AS("call:" #name) passdoku_status answer_##name(struct call *call);                     \
    passdoku_status answer_##name(struct call *call)

/* Returns a failure at once. Nothing is left to free, since the call owns all that was made. */
#define TRY(attempt)                                                                               \
    do {                                                                                           \
        const passdoku_status failure = (attempt);                                                 \
        if (failure)                                                                               \
            return failure;                                                                        \
    } while (0)

struct call {
    passdoku_context *context;
    struct argument *arguments;
    struct buffer reply;
    struct buffer refusal; /* the message, unless it is the library's */
    uint64_t written;      /* bytes of output */

    /* Small writes go out together, since each costs JavaScript an array. */
    uint8_t pending[4096];
    size_t pending_size;

    /* These are freed at its end. */
    passdoku_layout *layout;
    passdoku_symbols *symbols;
    passdoku_parser *parser;
    passdoku_recipe *recipe;
    passdoku_puzzle *puzzle, *original;
    passdoku_tour *tour;
};

/* An argument, aligned for any type and with a NUL after it. One that is not given is zeros. */
struct span bytes_of(const struct call *call, const char *name);

static inline const char *text_of(const struct call *call, const char *name)
{
    return (const char *)bytes_of(call, name).bytes;
}

static inline bool is_given(const struct call *call, const char *name)
{
    return text_of(call, name);
}

uint64_t number_of(const struct call *call, const char *name, uint64_t otherwise);

/* Reads the argument "input", which stays in JavaScript's memory however large it is. */
passdoku_reader call_input(void);

passdoku_writer call_output(struct call *call);

/* Fails as a bad argument. */
PRINTF_LIKE(2) passdoku_status refuse(struct call *call, const char *format, ...);

/* Fails for want of memory. */
passdoku_status run_out(struct call *call);

/* As json_put_text, but NULL becomes null. */
void put_text_or_null(struct buffer *json, const char *name, const char *text);

#endif
