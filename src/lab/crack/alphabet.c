#include "lab/crack/alphabet.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Reads a byte or an escape. Returns -1 for an escape that does not exist. */
static int scan_byte(const char **text)
{
    static const char letters[] = "tnr\\-", meanings[] = "\t\n\r\\-";
    const uint8_t *at = (const uint8_t *)(*text)++;
    if (at[0] != '\\')
        return at[0];
    if (at[1] == 'x' && isxdigit(at[2]) && isxdigit(at[3])) {
        *text += 3;
        return (int)strtol((char[]){(char)at[2], (char)at[3], 0}, NULL, 16);
    }
    const char *letter = at[1] ? strchr(letters, at[1]) : NULL;
    if (!letter)
        return -1;
    ++*text;
    return meanings[letter - letters];
}

passdoku_status alphabet_parse(passdoku_context *context, struct byte_set *alphabet,
                               const char *text)
{
    *alphabet = (struct byte_set){0};
    if (!*text)
        return BAD(context, "is empty; name some characters, such as 0-9");
    while (*text) {
        const char *start = text;
        const int low = scan_byte(&text);
        int high = low;
        if (low >= 0 && text[0] == '-' && text[1]) {
            if ((*start | *++text) & 0x80)
                return BAD(context, "a range is of single bytes; beyond ASCII write \\x80-\\xff");
            high = scan_byte(&text);
        }
        if (high < 0)
            return BAD(context, "a backslash must start one of \\t \\n \\r \\\\ \\- \\xHH");
        if (high < low)
            return BAD(context, "the range %.*s runs backwards; for a hyphen write \\-",
                       (int)(text - start), start);
        for (int value = low; value <= high; value++)
            byte_set_add(alphabet, (uint8_t)value);
    }
    return PASSDOKU_OK;
}
