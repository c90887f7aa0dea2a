#include "base/text/line_reader.h"

#include <string.h>

enum { PIECE = 1 << 16 };

static void drop_front(struct buffer *buffer, size_t size)
{
    if (size)
        memmove(buffer->bytes, buffer->bytes + size, buffer->size -= size);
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
    struct span rest = buffer_span(&feed->raw);
    decode_piece(&feed->decoder, &feed->text, &rest, feed->ended);
    drop_front(&feed->raw, feed->raw.size - rest.size);
}

bool feed_more(struct feed *feed)
{
    drop_front(&feed->text, feed->at);
    feed->at = 0;
    const size_t before = feed->text.size;
    while (!feed->ended && feed->text.size == before && !feed->text.failed)
        read_piece(feed);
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
