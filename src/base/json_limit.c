#include "base/json_limit.h"

passdoku_status json_check_bulk(passdoku_context *context, struct span text)
{
    enum { MAX_ITEMS = 10000000, MAX_NESTS = 1000000 }; /* the largest tour has 8,000,000 items */
    int items = 0, nests = 0, depth = 0;
    bool quoted = false;
    for (size_t at = 0; at < text.size && (depth > 0 || !nests); at++) {
        const uint8_t c = text.bytes[at];
        quoted ^= c == '"';
        if (quoted) {
            at += c == '\\';
            continue;
        }
        const bool opens = c == '[' || c == '{';
        depth += opens - (c == ']' || c == '}');
        nests += opens;
        items += c == ',' || c == ':';
        if (items > MAX_ITEMS || nests > MAX_NESTS)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "JSON may have at most %d items, in %d lists and objects", MAX_ITEMS,
                        MAX_NESTS);
    }
    return PASSDOKU_OK;
}
