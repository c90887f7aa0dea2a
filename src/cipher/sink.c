#include "cipher/sink.h"

#include <string.h>

#include "platform/encoding.h"

static passdoku_status write_text(struct sink *sink, const char *text)
{
    return write_fully(sink->context, sink->writer, text, strlen(text));
}

static passdoku_status flush(struct sink *sink)
{
    char text[SINK_LINES * (ARMOR_LINE + 1)];
    size_t length = 0;
    for (size_t at = 0; at < sink->size; at += ARMOR_LINE_BYTES) {
        length += base64_encode(text + length, sink->waiting + at,
                                MIN(sink->size - at, ARMOR_LINE_BYTES));
        text[length++] = '\n';
    }
    sink->size = 0;
    return write_fully(sink->context, sink->writer, text, length);
}

passdoku_status sink_open(struct sink *sink, passdoku_context *context, passdoku_writer writer,
                          bool armored)
{
    *sink = (struct sink){.context = context, .writer = writer, .armored = armored};
    return armored ? write_text(sink, ARMOR_BEGIN "\n") : PASSDOKU_OK;
}

passdoku_status sink_write(struct sink *sink, const void *bytes, size_t size)
{
    if (!sink->armored)
        return write_fully(sink->context, sink->writer, bytes, size);

    passdoku_status status = PASSDOKU_OK;
    for (size_t at = 0, part; at < size && !status; at += part) {
        part = MIN(size - at, sizeof sink->waiting - sink->size);
        memcpy(sink->waiting + sink->size, (const uint8_t *)bytes + at, part);
        sink->size += part;
        if (sink->size == sizeof sink->waiting)
            status = flush(sink);
    }
    return status;
}

passdoku_status sink_close(struct sink *sink)
{
    if (!sink->armored)
        return PASSDOKU_OK;
    const passdoku_status status = flush(sink);
    return status ? status : write_text(sink, ARMOR_END "\n");
}
