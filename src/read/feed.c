#include "read/feed.h"

#include <string.h>

enum {
    PIECE = 1 << 16,
    TELLING = 3 + 4 /* the most that `recognise` looks at: a mark and two characters */
};

static void drop_front(struct buffer *buffer, size_t size)
{
    buffer->size -= size;
    if (size)
        memmove(buffer->bytes, buffer->bytes + size, buffer->size);
}

static void read_piece(struct feed *feed)
{
    uint8_t *room = buffer_extend(&feed->raw, PIECE);
    const ptrdiff_t got = room ? feed->reader.read(feed->reader.user, room, PIECE) : 0;
    if (room)
        feed->raw.size -= PIECE - (size_t)MAX(got, 0);
    if (got < 0)
        feed->status = PASSDOKU_IO_FAILED;
    feed->ended = got <= 0;
}

/* Without a mark, UTF-16 shows in the zeros of its first two characters. */
static enum encoding recognise(struct span *raw)
{
    const enum encoding marked = take_bom(raw);
    const uint8_t *bytes = raw->bytes;
    if (marked != ENCODING_UTF8 || raw->size < 4)
        return marked;
    if (bytes[0] && !bytes[1] && bytes[2] && !bytes[3])
        return ENCODING_UTF16LE;
    return !bytes[0] && bytes[1] && !bytes[2] && bytes[3] ? ENCODING_UTF16BE : ENCODING_UTF8;
}

static void convert(struct feed *feed)
{
    struct span raw = {feed->raw.bytes, feed->raw.size};
    if (!feed->started)
        feed->encoding = recognise(&raw);
    feed->started = true;
    if (feed->encoding == ENCODING_UTF8) {
        buffer_add(&feed->text, raw.bytes, raw.size);
        raw.size = 0;
    }
    while (raw.size) {
        take_utf16(&feed->text, &raw, feed->encoding);
        if (raw.size < (feed->ended ? 1 : 4)) /* the next piece may complete it */
            break;
        const size_t unit = MIN(raw.size, 2);
        raw = (struct span){raw.bytes + unit, raw.size - unit};
        buffer_add_text(&feed->text, u8"\uFFFD");
    }
    drop_front(&feed->raw, feed->raw.size - raw.size);
}

bool feed_more(struct feed *feed)
{
    drop_front(&feed->text, feed->at);
    feed->at = 0;
    const size_t before = feed->text.size;
    while (!feed->ended && feed->text.size == before && !feed->text.failed) {
        read_piece(feed);
        if (feed->started || feed->ended || feed->raw.size >= TELLING)
            convert(feed);
    }
    buffer_string(&feed->text);
    if (feed->raw.failed || feed->text.failed)
        feed->status = PASSDOKU_NO_MEMORY;
    return !feed->status && feed->text.size > before;
}

int feed_peek(struct feed *feed, size_t distance)
{
    while (feed_left(feed) <= distance)
        if (!feed_more(feed))
            return -1;
    return (uint8_t)feed_ahead(feed)[distance];
}

char *feed_line(struct feed *feed, size_t *size)
{
    if (feed->after_cr && feed_peek(feed, 0) == '\n')
        feed->at++;
    int end;
    for (*size = 0; (end = feed_peek(feed, *size)) >= 0 && end != '\r' && end != '\n';)
        if ((*size += end ? strcspn(feed_ahead(feed) + *size, "\r\n") : 1) > MAX_LINE)
            break;
    if (feed->status || (end < 0 && *size == 0))
        return NULL;

    char *line = feed_ahead(feed);
    feed->at += *size;
    feed->after_cr = end == '\r';
    if (end == '\r' || end == '\n') {
        line[*size] = '\0';
        feed->at++;
    }
    return line;
}

void feed_free(struct feed *feed)
{
    buffer_free(&feed->raw);
    buffer_free(&feed->text);
}
