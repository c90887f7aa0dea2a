#include "text/origin.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "platform/unicode.h"

/* Quotes as a shell would read it, so that spaces at the ends show and the value can be pasted. */
static void add_quoted(struct buffer *text, const char *value)
{
    buffer_add_char(text, '\'');
    for (size_t left = strlen(value), used; left > 0; value += used, left -= used) {
        int32_t code;
        used = utf8_decode(&code, value, left);
        if (code == '\'')
            buffer_printf(text, "'\\''");
        else if (unicode_is_invisible(code) && code != ' ')
            for (size_t i = 0; i < used; i++)
                buffer_printf(text, "'$'\\x%02x''", (uint8_t)value[i]);
        else
            buffer_add(text, value, used);
    }
    buffer_add_char(text, '\'');
}

static void add_cost(struct buffer *text, const char *between, const char *name, uint32_t cost)
{
    if (cost)
        buffer_printf(text, "%s%s: %" PRIu32, between, name, cost);
}

void write_key_settings(struct buffer *text, const struct origin *origin, const char *between)
{
    buffer_add_text(text, "key-check: ");
    buffer_add_text(text, origin->key_check);
    if (origin->salt) {
        buffer_printf(text, "%ssalt: ", between);
        add_quoted(text, origin->salt);
    }
    add_cost(text, between, "kdf-memory", origin->kdf.memory_kib);
    add_cost(text, between, "kdf-passes", origin->kdf.passes);
    add_cost(text, between, "kdf-lanes", origin->kdf.lanes);
}

void write_origin(struct buffer *text, const struct origin *origin, const char *recipe,
                  const char *lead)
{
    char between[8];
    snprintf(between, sizeof between, "\n%s", lead);
    const char *const parts[] = {lead, "recipe: ", recipe, between};
    for (size_t i = 0; i < COUNT(parts); i++)
        buffer_add_text(text, parts[i]);
    write_key_settings(text, origin, between);
    buffer_add_char(text, '\n');
}
