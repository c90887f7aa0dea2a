#include "draw/svg_ids.h"

#include "base/scan.h"
#include "platform/crypto.h"
#include "platform/encoding.h"

enum { DIGEST_SIZE = 16, PREFIX_BYTES = 5 };

/* cairo writes text as outlines, so nothing else looks like an id or a reference to one. */
static bool scan_id_start(const char **text)
{
    return scan_literal(text, "id=\"") || scan_literal(text, "href=\"#") ||
           scan_literal(text, "url(#");
}

/* `seen` holds spans. */
static size_t number_of(struct buffer *seen, struct span id)
{
    const struct span *ids = (const struct span *)seen->bytes;
    const size_t count = seen->size / sizeof id;
    for (size_t i = 0; i < count; i++)
        if (ids[i].size == id.size && memcmp(ids[i].bytes, id.bytes, id.size) == 0)
            return i;
    buffer_add(seen, &id, sizeof id);
    return count;
}

static void number_ids(struct buffer *svg, const char *prefix)
{
    struct buffer renamed = {0}, seen = {0};
    const char *rest = buffer_string(svg);
    for (const char *at = rest; *(at += strcspn(at, "ihu"));) {
        if (!scan_id_start(&at)) {
            at++;
            continue;
        }
        const struct span id = span_of(at, strcspn(at, "\")"));
        buffer_add(&renamed, rest, (size_t)(at - rest));
        buffer_printf(&renamed, "p%s-%zu", prefix, number_of(&seen, id));
        rest = at += id.size;
    }
    buffer_add_text(&renamed, rest);
    renamed.failed |= svg->failed || seen.failed;
    buffer_free(&seen);
    buffer_free(svg);
    *svg = renamed;
}

void svg_rename_ids(struct buffer *svg)
{
    uint8_t digest[DIGEST_SIZE];
    char prefix[2 * PREFIX_BYTES + 1];
    number_ids(svg, "");
    crypto_digest(digest, sizeof digest, svg->bytes, svg->size);
    hex_encode(prefix, digest, PREFIX_BYTES);
    number_ids(svg, prefix);
}
