/* What every fuzz target needs. A target is a C file with no header, which defines `fuzz`. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <string.h>

#include "base/buffer.h"
#include "base/context.h"
#include "passdoku.h"

/* Tries one input, with a fresh context. */
void fuzz(passdoku_context *context, struct span input);

/* Unlike assert, no flag turns it off. */
#define MUST(condition)                                                                            \
    ((condition) ? (void)0 : report_finding(__FILE__, __LINE__, "not " #condition))
_Noreturn void report_finding(const char *file, int line, const char *what);

/* With --wrap=name in tools/fuzz.mk, calls of `name` go to guarded_name, which has real_name. */
#define GUARD(name)                                                                                \
    __typeof__(name) real_##name __asm__("__real_" #name), guarded_##name __asm__("__wrap_" #name)

/* Takes the first byte of the input, as a choice among `count`. It is 0 if none is left. */
size_t take_choice(struct span *input, size_t count);

/* A reader that uses up `rest`, as a pipe might: `most` bytes at a time, or any number if 0. */
struct drip {
    struct span rest;
    size_t most;
};
passdoku_reader drip_reader(struct drip *drip);

static inline bool starts_with(struct span whole, struct span start)
{
    return start.size <= whole.size &&
           (!start.size || memcmp(whole.bytes, start.bytes, start.size) == 0);
}

static inline bool buffers_agree(const struct buffer *a, const struct buffer *b)
{
    return a->size == b->size && starts_with(buffer_span(a), buffer_span(b));
}

#endif
