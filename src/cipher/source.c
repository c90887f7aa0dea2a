#include "cipher/source.h"

#include <limits.h>
#include <string.h>

#include "platform/encoding.h"

enum { END = -1 };

static passdoku_status damaged(struct source *source, const char *why)
{
    return FAIL(source->context, PASSDOKU_DAMAGED, "%s", why);
}

static bool is_blank(int c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static bool is_utf16(const struct source *source)
{
    return source->armor == ARMOR_UTF16LE || source->armor == ARMOR_UTF16BE;
}

static passdoku_status next_character(struct source *source, int *c)
{
    passdoku_status status = input_take(&source->input, c);
    if (status || *c == END || !is_utf16(source))
        return status;
    int second;
    if ((status = input_take(&source->input, &second)))
        return status;
    if (second == END)
        return damaged(source, "truncated: the armor ends in half a character");
    *c = source->armor == ARMOR_UTF16LE ? second << 8 | *c : *c << 8 | second;
    return PASSDOKU_OK;
}

static passdoku_status next_visible(struct source *source, int *c)
{
    passdoku_status status;
    do
        status = next_character(source, c);
    while (!status && is_blank(*c));
    return status;
}

/* Matches a begin or end line, blanks aside, whose first character `c` has been taken. */
static passdoku_status expect(struct source *source, int c, const char *line, const char *why_not)
{
    passdoku_status status = PASSDOKU_OK;
    while (!status && c == *line && *++line) {
        line += *line == ' ';
        status = next_visible(source, &c);
    }
    return status || !*line ? status : damaged(source, why_not);
}

static passdoku_status finish(struct source *source, int c)
{
    source->finished = true;
    passdoku_status status = expect(source, c, ARMOR_END,
                                    "truncated or damaged: the armor does not end with " ARMOR_END);
    if (!status)
        status = next_visible(source, &c);
    return status || c == END ? status : damaged(source, "trailing bytes after the armor");
}

/* Decodes more armor if all that was decoded has been read. */
static passdoku_status refill(struct source *source)
{
    if (source->at < source->size || source->finished)
        return PASSDOKU_OK;
    char text[sizeof source->decoded / 3 * 4];
    size_t length = 0;
    while (length < sizeof text && !source->finished) {
        int c;
        passdoku_status status = next_visible(source, &c);
        if (!status && (c == '-' || c == END))
            status = finish(source, c);
        else if (!status)
            text[length++] = (char)(c > UCHAR_MAX ? '?' : c); /* or U+0141 would pass for 'A' */
        if (status)
            return status;
    }
    source->at = source->size = 0;
    if (length == 0)
        return PASSDOKU_OK;
    if (source->padded || !base64_decode(source->decoded, &source->size, text, length))
        return damaged(source, "damaged: the armor is not valid base64");
    source->padded = text[length - 1] == '=';
    return PASSDOKU_OK;
}

/* Armor may have been through an editor or a shell that put a byte order mark before it. */
static passdoku_status take_byte_order_mark(struct source *source, int first)
{
    const char *mark = first == 0xEF ? "\xEF\xBB\xBF" : first == 0xFF ? "\xFF\xFE" : "\xFE\xFF";
    uint8_t bytes[3];
    size_t got;
    const passdoku_status status = input_read(&source->input, bytes, strlen(mark), &got);
    if (!status && (got != strlen(mark) || memcmp(bytes, mark, got) != 0))
        return damaged(source, NOT_ENCRYPTED);
    source->armor = first == 0xEF ? ARMOR_UTF8 : first == 0xFF ? ARMOR_UTF16LE : ARMOR_UTF16BE;
    return status;
}

passdoku_status source_open(struct source *source, passdoku_context *context,
                            passdoku_reader reader)
{
    *source = (struct source){.context = context, .input = {.context = context, .reader = reader}};
    int c;
    passdoku_status status = input_peek(&source->input, &c);
    if (c == 0xEF || c == 0xFE || c == 0xFF)
        status = take_byte_order_mark(source, c);
    else if (c == '-' || is_blank(c))
        source->armor = ARMOR_UTF8;
    if (status || !source->armor)
        return status;

    status = next_visible(source, &c);
    return status ? status : expect(source, c, ARMOR_BEGIN, NOT_ENCRYPTED);
}

passdoku_status source_read(struct source *source, uint8_t *bytes, size_t size, size_t *got)
{
    if (!source->armor)
        return input_read(&source->input, bytes, size, got);

    for (*got = 0; *got < size;) {
        const passdoku_status status = refill(source);
        if (status || source->at == source->size)
            return status;
        const size_t part = MIN(size - *got, source->size - source->at);
        memcpy(bytes + *got, source->decoded + source->at, part);
        source->at += part;
        *got += part;
    }
    return PASSDOKU_OK;
}

passdoku_status source_at_end(struct source *source, bool *at_end)
{
    if (!source->armor)
        return input_at_end(&source->input, at_end);
    const passdoku_status status = refill(source);
    *at_end = source->at == source->size;
    return status;
}

uint64_t source_estimate(const struct source *source, uint64_t stored_size)
{
    if (!source->armor)
        return stored_size;
    return stored_size / (is_utf16(source) ? 2 : 1) / (ARMOR_LINE + 1) * ARMOR_LINE_BYTES;
}
