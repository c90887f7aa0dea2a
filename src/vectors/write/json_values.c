#include "vectors/write/json_values.h"

enum { SHORTEST_RUN = 64 };

void json_must_have_memory(bool enough)
{
    json_malloc_t allocate;
    json_get_alloc_funcs(&allocate, NULL);
    if (!enough)
        allocate(SIZE_MAX);
}

json_t *json_of_bytes(const void *bytes, size_t size)
{
    struct buffer hex = {0};
    buffer_add_hex(&hex, bytes, size);
    json_must_have_memory(!hex.failed);
    json_t *string = json_string(buffer_string(&hex));
    buffer_free(&hex);
    return string;
}

json_t *json_of_runs(const uint8_t *bytes, size_t size)
{
    json_t *runs = json_array();
    size_t listed = 0;
    for (size_t at = 0, zeros; at < size; at += zeros + 1) {
        for (zeros = 0; at + zeros < size && bytes[at + zeros] == 0;)
            zeros++;
        if (zeros < SHORTEST_RUN)
            continue;
        if (listed < at)
            json_array_append_new(runs, json_of_bytes(bytes + listed, at - listed));
        json_array_append_new(runs, json_integer((json_int_t)zeros));
        listed = at + zeros;
    }
    if (listed < size)
        json_array_append_new(runs, json_of_bytes(bytes + listed, size - listed));
    return runs;
}

static int add_dumped(const char *part, size_t size, void *text)
{
    buffer_add(text, part, size);
    return 0;
}

static void dump(struct buffer *text, const json_t *value, size_t flags)
{
    if (json_dump_callback(value, add_dumped, text, flags | JSON_ENCODE_ANY) != 0)
        text->failed = true;
}

static void start_line(struct buffer *text, const char *before, int depth)
{
    buffer_printf(text, "%s\n%*s", before, 2 * depth, "");
}

static void add_indented(struct buffer *text, json_t *value, int depth)
{
    if (json_object_size(value) > 0 && !json_object_get(value, "kind")) {
        const char *name, *before = "{";
        json_t *member;
        json_object_foreach (value, name, member) {
            start_line(text, before, depth + 1);
            buffer_printf(text, "\"%s\": ", name);
            add_indented(text, member, depth + 1);
            before = ",";
        }
        start_line(text, "", depth);
        buffer_add_char(text, '}');
    } else if (json_is_object(json_array_get(value, 0))) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            start_line(text, i ? "," : "[", depth + 1);
            add_indented(text, json_array_get(value, i), depth + 1);
        }
        start_line(text, "", depth);
        buffer_add_char(text, ']');
    } else {
        dump(text, value, 0);
    }
}

void write_json_indented(struct buffer *text, json_t *value)
{
    add_indented(text, value, 0);
    buffer_add_char(text, '\n');
}
