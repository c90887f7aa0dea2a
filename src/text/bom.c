#include "text/bom.h"

#include <string.h>

#include "platform/unicode.h"

static bool drop_front(struct span *text, const char *front)
{
    const size_t size = strlen(front);
    if (text->size < size || memcmp(text->bytes, front, size) != 0)
        return false;
    text->bytes += size;
    text->size -= size;
    return true;
}

/* Returns -1 if no whole unit is left. */
static int32_t take_unit(struct span *text, bool big_endian)
{
    if (text->size < 2)
        return -1;
    const int32_t unit = text->bytes[!big_endian] << 8 | text->bytes[big_endian];
    text->bytes += 2;
    text->size -= 2;
    return unit;
}

enum encoding take_bom(struct span *text)
{
    if (drop_front(text, "\xFE\xFF"))
        return ENCODING_UTF16BE;
    if (drop_front(text, "\xFF\xFE"))
        return ENCODING_UTF16LE;
    drop_front(text, "\xEF\xBB\xBF");
    return ENCODING_UTF8;
}

void take_utf16(struct buffer *utf8, struct span *text, enum encoding encoding)
{
    for (struct span rest = *text;; *text = rest) {
        int32_t code = take_unit(&rest, encoding == ENCODING_UTF16BE);
        if (code < 0 || (code >= 0xDC00 && code <= 0xDFFF))
            return;
        if (code >= 0xD800 && code <= 0xDBFF) {
            const int32_t low = take_unit(&rest, encoding == ENCODING_UTF16BE);
            if (low < 0xDC00 || low > 0xDFFF)
                return;
            code = 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
        }
        char character[UTF8_MAX];
        buffer_add(utf8, character, utf8_encode(character, code));
    }
}

bool text_as_utf8(struct span *text, struct buffer *converted)
{
    const enum encoding encoding = take_bom(text);
    if (encoding == ENCODING_UTF8)
        return true;
    take_utf16(converted, text, encoding);
    const bool valid = text->size == 0;
    *text = (struct span){converted->bytes, converted->size};
    return valid;
}
