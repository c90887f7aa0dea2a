#include "vectors/verify/runs.h"

#include <string.h>

#include "platform/encoding.h"

enum { MAX_BYTES = 16 << 20 };

static bool add_run(struct buffer *bytes, const json_t *run)
{
    const char *hex = json_string_value(run);
    const json_int_t size = hex ? (json_int_t)json_string_length(run) / 2 : json_integer_value(run);
    if (size < 0 || size > MAX_BYTES - (json_int_t)bytes->size)
        return false;
    uint8_t *room = buffer_extend(bytes, (size_t)size);
    if (!room)
        return false;
    if (hex)
        return json_string_length(run) % 2 == 0 && hex_decode(room, hex, (size_t)size);
    memset(room, 0, (size_t)size);
    return json_is_integer(run);
}

bool bytes_of_json(struct buffer *bytes, const json_t *value)
{
    if (!json_is_array(value))
        return json_is_string(value) && add_run(bytes, value);
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!add_run(bytes, json_array_get(value, i)))
            return false;
    return true;
}
