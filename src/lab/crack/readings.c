#include "lab/crack/readings.h"

#include <string.h>

#include "base/text/decoder.h"

static bool ends_with(struct span text, const char *end)
{
    const size_t size = strlen(end);
    return text.size >= size && memcmp(text.bytes + text.size - size, end, size) == 0;
}

/* Adds a reading that differs from `old` in this way, unless it is the same. */
static void add(struct pool *pool, struct readings *readings, struct template_reading old,
                struct span text, const char *change)
{
    if (text.size != old.text.size || memcmp(text.bytes, old.text.bytes, text.size) != 0)
        readings->items[readings->count++] = (struct template_reading){
            text, pool_printf(pool, "%s%s%s", old.changes, *old.changes ? ", " : "", change)};
}

static void add_decoded(struct pool *pool, struct readings *readings, struct template_reading old)
{
    struct span text = old.text;
    struct buffer converted = {0};
    const bool valid = text_as_utf8(&text, &converted);
    pool_must_have_memory(pool, !converted.failed);
    if (valid && converted.size)
        add(pool, readings, old,
            (struct span){pool_grown(pool, text.bytes, text.size, text.size, 1), text.size},
            "as UTF-8");
    else if (valid)
        add(pool, readings, old, text, "without its byte order mark");
    buffer_free(&converted);
}

/* A line may have ended in CRLF, LF or CR. */
static struct span with_line_ends(struct pool *pool, struct span text, const char *end)
{
    struct buffer changed = {0};
    for (size_t i = 0; i < text.size; i++)
        if (text.bytes[i] != '\r' && text.bytes[i] != '\n')
            buffer_add_char(&changed, (char)text.bytes[i]);
        else if (text.bytes[i] == '\r' || i == 0 || text.bytes[i - 1] != '\r')
            buffer_add_text(&changed, end);
    return pool_take(pool, &changed);
}

static void add_line_ends(struct pool *pool, struct readings *readings, struct template_reading old)
{
    add(pool, readings, old, with_line_ends(pool, old.text, "\n"), "with LF line ends");
    add(pool, readings, old, with_line_ends(pool, old.text, "\r\n"), "with CRLF line ends");
}

/* A newline is added only where the message has just that room left. */
static void add_final_newline(struct pool *pool, struct readings *readings,
                              struct template_reading old, size_t message_size)
{
    const struct span text = old.text;
    const size_t last = (size_t)ends_with(text, "\n") + ends_with(text, "\r\n");
    add(pool, readings, old, (struct span){text.bytes, text.size - last},
        "without its final newline");

    const char *newline = text.size && memmem(text.bytes, text.size, "\r\n", 2) ? "\r\n" : "\n";
    if (!last && text.size + strlen(newline) == message_size) {
        uint8_t *bytes = pool_grown(pool, text.bytes, text.size, message_size, 1);
        memcpy(bytes + text.size, newline, message_size - text.size);
        add(pool, readings, old, (struct span){bytes, message_size}, "with a final newline");
    }
}

struct readings readings_of(struct pool *pool, struct span file, size_t message_size)
{
    struct readings all = {{{file, ""}}, 1}, chosen = {0};
    add_decoded(pool, &all, all.items[0]);
    for (size_t i = 0, count = all.count; i < count; i++)
        add_line_ends(pool, &all, all.items[i]);
    for (size_t i = 0, count = all.count; i < count; i++)
        add_final_newline(pool, &all, all.items[i], message_size);

    for (size_t i = 0; i < all.count; i++)
        if (all.items[i].text.size == message_size)
            chosen.items[chosen.count++] = all.items[i];
    for (size_t i = 0; i < all.count && file.size != message_size; i++)
        if (all.items[i].text.size < message_size)
            chosen.items[chosen.count++] = all.items[i];
    return chosen;
}
