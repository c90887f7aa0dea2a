#include "seed/key_settings.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/text/quote.h"

static void add_cost(struct buffer *text, const char *between, const char *name, uint32_t cost)
{
    if (cost)
        buffer_printf(text, "%s%s: %" PRIu32, between, name, cost);
}

static void add_settings(struct buffer *text, const struct origin *origin, const char *before,
                         const char *between)
{
    if (*origin->key_check) {
        buffer_add_text(text, before);
        buffer_add_text(text, "key-check: ");
        buffer_add_text(text, origin->key_check);
    }
    if (origin->salt) {
        buffer_printf(text, "%ssalt: ", between);
        write_quoted(text, origin->salt);
    }
    add_cost(text, between, "kdf-memory", origin->kdf.memory_kib);
    add_cost(text, between, "kdf-passes", origin->kdf.passes);
    add_cost(text, between, "kdf-lanes", origin->kdf.lanes);
}

void write_key_settings(struct buffer *text, const struct origin *origin, const char *between)
{
    add_settings(text, origin, "", between);
}

void write_origin(struct buffer *text, const struct origin *origin, const char *recipe,
                  const char *lead)
{
    char between[8];
    snprintf(between, sizeof between, "\n%s", lead);
    buffer_add_text(text, lead);
    buffer_add_text(text, "recipe: ");
    buffer_add_text(text, recipe);
    add_settings(text, origin, between, between);
    buffer_add_char(text, '\n');
}
