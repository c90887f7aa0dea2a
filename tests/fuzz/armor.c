/*
 * Armor. What is accepted differs from our own armor of its bytes only in blanks and encoding, and
 * any bytes come back out of armor.
 *
 * One byte chooses the size of a read.
 */
#include "cipher/sink.h"
#include "cipher/source.h"
#include "fuzz/fuzz.h"

static passdoku_status take_off(passdoku_context *context, struct buffer *bytes,
                                struct source *source, struct drip text)
{
    passdoku_status status = source_open(source, context, drip_reader(&text));
    for (bool at_end = false; !status && !at_end;) {
        uint8_t piece[100];
        size_t got;
        if (!(status = source_read(source, piece, sizeof piece, &got))) {
            buffer_add(bytes, piece, got);
            status = source_at_end(source, &at_end);
        }
        MUST(status || at_end || got == sizeof piece);
    }
    return status;
}

static void put_on(passdoku_context *context, struct buffer *text, struct span bytes)
{
    struct sink sink;
    MUST(sink_open(&sink, context, buffer_writer(text), true) == PASSDOKU_OK);
    MUST(!bytes.size || sink_write(&sink, bytes.bytes, bytes.size) == PASSDOKU_OK);
    MUST(sink_close(&sink) == PASSDOKU_OK);
}

/* Adds a text's characters, an int for each, without its byte order mark and blanks. */
static void add_visible(struct buffer *visible, struct span text)
{
    const bool little = starts_with(text, span_of("\xFF\xFE", 2));
    const bool wide = little || starts_with(text, span_of("\xFE\xFF", 2));
    size_t at = wide ? 2 : starts_with(text, span_of("\xEF\xBB\xBF", 3)) ? 3 : 0;
    MUST(!wide || text.size % 2 == 0);
    for (; at < text.size; at += 1 + wide) {
        const int c =
            text.bytes[at + (wide && !little)] | (wide ? text.bytes[at + little] << 8 : 0);
        if (c != ' ' && c != '\t' && c != '\r' && c != '\n')
            buffer_add(visible, &c, sizeof c);
    }
}

static void check_reading(passdoku_context *context, struct drip text)
{
    struct source source;
    struct buffer bytes = {0}, ours = {0}, visible[2] = {0};
    const passdoku_status status = take_off(context, &bytes, &source, text);
    MUST(!status || status == PASSDOKU_DAMAGED);
    if (!status && source.armor) {
        put_on(context, &ours, buffer_span(&bytes));
        add_visible(&visible[0], text.rest);
        add_visible(&visible[1], buffer_span(&ours));
        MUST(buffers_agree(&visible[0], &visible[1]));
    }
    buffer_free(&bytes);
    buffer_free(&ours);
    buffer_free(&visible[0]);
    buffer_free(&visible[1]);
}

static void check_writing(passdoku_context *context, struct span bytes, size_t most)
{
    struct source source;
    struct buffer text = {0}, again = {0};
    put_on(context, &text, bytes);
    MUST(!take_off(context, &again, &source, (struct drip){buffer_span(&text), most}));
    MUST(again.size == bytes.size && starts_with(buffer_span(&again), bytes));
    buffer_free(&text);
    buffer_free(&again);
}

void fuzz(passdoku_context *context, struct span input)
{
    const size_t most = take_choice(&input, 8);
    check_reading(context, (struct drip){input, most});
    check_writing(context, input, most);
}
