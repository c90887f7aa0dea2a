#include "base/text/decoder.h"

#include <string.h>

#include "platform/unicode.h"

enum {
    LONGEST_START = 3 + 4, /* a mark and two characters */
    LONGEST_RUN = 4096     /* of a line, that is held back to see whether it is UTF-8 */
};

static const char *const names[] = {
    [ENCODING_UTF16LE] = "UTF-16LE", [ENCODING_UTF16BE] = "UTF-16BE"};

static struct span take(struct span *bytes, size_t size)
{
    *bytes = (struct span){bytes->bytes + size, bytes->size - size};
    return (struct span){bytes->bytes - size, size};
}

static bool take_mark(struct span *text, const char *mark)
{
    const size_t size = strlen(mark);
    return text->size >= size && memcmp(text->bytes, mark, size) == 0 && take(text, size).size;
}

enum encoding take_bom(struct span *text)
{
    if (take_mark(text, "\xFE\xFF"))
        return ENCODING_UTF16BE;
    if (take_mark(text, "\xFF\xFE"))
        return ENCODING_UTF16LE;
    take_mark(text, "\xEF\xBB\xBF");
    return ENCODING_UTF8;
}

static void add_converted(struct buffer *utf8, struct span text, const char *from, bool *flawed)
{
    char *room = buffer_extend(utf8, 3 * text.size);
    const ptrdiff_t size = room ? unicode_convert(room, from, text.bytes, text.size, flawed) : -1;
    if (size < 0)
        utf8->failed = true;
    else
        utf8->size -= 3 * text.size - (size_t)size;
}

bool text_as_utf8(struct span *text, struct buffer *converted)
{
    const enum encoding encoding = take_bom(text);
    bool flawed = false;
    if (encoding != ENCODING_UTF8) {
        add_converted(converted, *text, names[encoding], &flawed);
        *text = buffer_span(converted);
    }
    return !flawed;
}

/* Without a mark, UTF-16 shows in the zeros of its first two characters. */
static enum encoding recognise(struct span *text)
{
    const enum encoding marked = take_bom(text);
    const uint8_t *bytes = text->bytes;
    if (marked != ENCODING_UTF8 || text->size < 4)
        return marked;
    if (bytes[0] && !bytes[1] && bytes[2] && !bytes[3])
        return ENCODING_UTF16LE;
    return !bytes[0] && bytes[1] && !bytes[2] && bytes[3] ? ENCODING_UTF16BE : ENCODING_UTF8;
}

/* Many bytes at a time, since a long list of puzzles is nothing else. */
static size_t count_ascii(struct span text)
{
    size_t count = 0;
    for (uint64_t words[4]; count + sizeof words <= text.size; count += sizeof words) {
        memcpy(words, text.bytes + count, sizeof words);
        if ((words[0] | words[1] | words[2] | words[3]) & UINT64_C(0x8080808080808080))
            break;
    }
    while (count < text.size && text.bytes[count] < 0x80)
        count++;
    return count;
}

/* Takes the rest of a line, unless it goes on in the next piece. */
static bool add_run(struct buffer *utf8, struct span *bytes, bool last)
{
    const char *text = (const char *)bytes->bytes;
    size_t size = 0;
    bool valid = true;
    while (size < LONGEST_RUN) {
        if (size < bytes->size && (text[size] == '\r' || text[size] == '\n'))
            break;
        if (size == bytes->size && last)
            break;
        const size_t left = bytes->size - size;
        const size_t used = left ? utf8_decode(&(int32_t){0}, text + size, left) : 0;
        if (!used && !last && left < UTF8_MAX && !memchr(text + size, '\n', left))
            return false;
        valid &= used > 0;
        size += MAX(used, 1);
    }
    if (valid)
        buffer_add(utf8, take(bytes, size).bytes, size);
    else
        add_converted(utf8, take(bytes, size), "WINDOWS-1252", NULL);
    return true;
}

/* All but half a unit, or the first of a pair of units. */
static size_t count_whole_utf16(struct span text, enum encoding encoding)
{
    const size_t size = text.size / 2 * 2;
    const bool opens =
        size && text.bytes[size - (encoding == ENCODING_UTF16LE ? 1 : 2)] >> 2 == 0x36;
    return opens ? size - 2 : size;
}

void decode_piece(struct decoder *decoder, struct buffer *utf8, struct span *bytes, bool last)
{
    if (!bytes->size || (!decoder->started && !last && bytes->size < LONGEST_START))
        return;
    if (!decoder->started)
        *decoder = (struct decoder){true, recognise(bytes)};
    if (decoder->encoding != ENCODING_UTF8) {
        const size_t size = last ? bytes->size : count_whole_utf16(*bytes, decoder->encoding);
        add_converted(utf8, take(bytes, size), names[decoder->encoding], NULL);
        return;
    }
    do {
        const struct span ascii = take(bytes, count_ascii(*bytes));
        buffer_add(utf8, ascii.bytes, ascii.size);
    } while (bytes->size && add_run(utf8, bytes, last));
}
