#include "base/text/typography.h"

#include "platform/unicode.h"

static bool is_upright(int32_t code)
{
    static const int32_t bars[] = {0xA6,   0x2502, 0x2503, 0x2506, 0x2507,
                                   0x250A, 0x250B, 0x254E, 0x254F, 0x2551};
    for (size_t i = 0; i < COUNT(bars); i++)
        if (code == bars[i])
            return true;
    return false;
}

int32_t plain_form(int32_t code)
{
    switch (code) {
    case 0x1A:   /* the end of a DOS file */
    case 0x200B: /* a space of no width */
    case 0xFEFF: /* a byte order mark, where files were joined */
        return 0;
    case '\t':
        return code;
    case '\f':
        return ' ';
    case 0xB7: /* a middle dot */
        return '.';
    case 0x2013: /* dashes and the minus sign */
    case 0x2014:
    case 0x2212:
        return '-';
    case 0x201C:
    case 0x201D:
        return '"';
    default:
        if (code >= 0xFF01 && code <= 0xFF5E) /* ASCII at full width */
            return code - 0xFF01 + '!';
        if (is_upright(code))
            return '|';
        if (code >= 0x2500 && code <= 0x257F) /* the rest of the box drawings */
            return '-';
        return unicode_is_space(code) ? ' ' : code;
    }
}

void add_plain(struct buffer *plain, const char *text, size_t size)
{
    size_t ascii = 0;
    while (ascii < size && text[ascii] >= ' ' && text[ascii] <= '~')
        ascii++;
    buffer_add(plain, text, ascii);
    text += ascii, size -= ascii;
    for (size_t used; size > 0; text += used, size -= used) {
        int32_t code;
        char character[UTF8_MAX];
        if (!(used = utf8_decode(&code, text, size))) /* a line was cut short within a character */
            return;
        if ((code = plain_form(code)))
            buffer_add(plain, character, utf8_encode(character, code));
    }
}
