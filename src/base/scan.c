#include "base/scan.h"

#include <string.h>

#include "platform/encoding.h"

bool scan_literal(const char **text, const char *literal)
{
    const size_t size = strlen(literal);
    if (strncmp(*text, literal, size) != 0)
        return false;
    *text += size;
    return true;
}

bool scan_times(const char **text)
{
    return scan_literal(text, "x") || scan_literal(text, "X") || scan_literal(text, u8"×");
}

bool scan_number(const char **text, uint64_t *number)
{
    const char *end = *text;
    uint64_t value = 0;
    for (; *end >= '0' && *end <= '9'; end++) {
        const unsigned digit = (unsigned)(*end - '0');
        if (value > (UINT64_MAX - digit) / 10)
            return false;
        value = 10 * value + digit;
    }
    if (end == *text)
        return false;
    *text = end;
    *number = value;
    return true;
}

bool scan_hex(const char **text, uint8_t *bytes, size_t size)
{
    if (strlen(*text) < 2 * size || !hex_decode(bytes, *text, size))
        return false;
    *text += 2 * size;
    return true;
}
