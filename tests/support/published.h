/* Published vectors, for tests that run from the root of the checkout. */
#ifndef SUPPORT_PUBLISHED_H
#define SUPPORT_PUBLISHED_H

#include "base/buffer.h"

/* The text of vectors/NAME.json with only `count` tests, from the one whose tcId is `first`. */
struct buffer published_part(const char *name, size_t first, size_t count);

#endif
