#include "cli/io/screen.h"

#include <string.h>

#include "cli/report.h"
#include "platform/unicode.h"

static const char refusal[] = "binary output is not written to a terminal; use -o FILE";

static size_t leading_text(const uint8_t *bytes, size_t size)
{
    size_t at = 0;
    for (size_t used; at < size; at += used) {
        int32_t code;
        used = utf8_decode(&code, (const char *)bytes + at, size - at);
        if (!used || (unicode_is_control(code) && code != '\t' && code != '\r' && code != '\n'))
            break;
    }
    return at;
}

static bool write_text(void *user, const uint8_t *bytes, size_t size)
{
    struct screen *screen = user;
    struct buffer *waiting = &screen->waiting;
    buffer_add(waiting, bytes, size);
    must_have_memory(!waiting->failed);

    const size_t text = leading_text(waiting->bytes, waiting->size);
    if (waiting->size - text >= UTF8_MAX) {
        say("%s", refusal);
        return false;
    }
    const bool written = !text || screen->next.write(screen->next.user, waiting->bytes, text);
    waiting->size -= text;
    memmove(waiting->bytes, waiting->bytes + text, waiting->size);
    return written;
}

passdoku_writer screen_writer(struct screen *screen)
{
    return (passdoku_writer){write_text, screen};
}

void screen_finish(struct screen *screen)
{
    const bool left_over = screen->waiting.size > 0;
    buffer_free(&screen->waiting);
    if (left_over)
        die(EXIT_TROUBLE, "%s", refusal);
}
