#include "base/text/quote.h"

#include <string.h>

#include "base/scan.h"
#include "platform/unicode.h"

void write_quoted(struct buffer *text, const char *value)
{
    buffer_add_char(text, '\'');
    for (size_t left = strlen(value), size; left > 0; value += size, left -= size) {
        int32_t code;
        const size_t used = utf8_decode(&code, value, left);
        size = MAX(used, 1);
        if (*value == '\'')
            buffer_printf(text, "'\\''");
        else if (!used || (unicode_is_invisible(code) && code != ' '))
            for (size_t i = 0; i < size; i++)
                buffer_printf(text, "'$'\\x%02x''", (uint8_t)value[i]);
        else
            buffer_add(text, value, size);
    }
    buffer_add_char(text, '\'');
}

/* Takes \' or a byte such as $'\x0a'. */
static bool scan_escape(const char **text, struct buffer *value)
{
    const char *rest = *text;
    uint8_t byte = '\'';
    if (!scan_literal(&rest, "\\'") &&
        !(scan_literal(&rest, "$'\\x") && scan_hex(&rest, &byte, 1) && scan_literal(&rest, "'")))
        return false;
    buffer_add_char(value, (char)byte);
    *text = rest;
    return true;
}

void scan_quoted(const char **text, struct buffer *value)
{
    const char *at = *text, *close;
    while (*at == '\'' && (close = strchr(at + 1, '\''))) {
        buffer_add(value, at + 1, (size_t)(close - at - 1));
        at = close + 1;
        scan_escape(&at, value);
    }
    *text = at;
}

bool unquote(struct buffer *value, const char *text, size_t size)
{
    const char *at = text;
    scan_quoted(&at, value);
    return at == text + size;
}

/* A lone -1 is an empty cell. */
static bool starts_formula(const char *at, const char *end)
{
    return strchr("=+@", *at) || (*at == '-' && (end - at < 2 || at[1] != '1' ||
                                                 (end - at > 2 && !strchr(",;\t\n\" ", at[2]))));
}

/* Whether a field's value may start after this character, given whether it might at it. */
static bool opens_field(char c, bool opened)
{
    return strchr(",;\t\n", c) || (opened && strchr("\" ", c));
}

bool has_formula(struct span lines)
{
    const char *at = (const char *)lines.bytes, *end = at + lines.size;
    for (bool opened = true; at < end; opened = opens_field(*at++, opened))
        if (opened && starts_formula(at, end))
            return true;
    return false;
}

void write_inert(struct buffer *text, struct span lines, const char *guard)
{
    const char *at = (const char *)lines.bytes, *end = at + lines.size;
    bool opened = true;
    for (size_t used; at < end; at += MAX(used, 1)) {
        int32_t code;
        used = utf8_decode(&code, at, (size_t)(end - at));
        if (opened && starts_formula(at, end))
            buffer_add_text(text, guard);
        if (used && (!unicode_is_control(code) || code == '\t' || code == '\n'))
            buffer_add(text, at, used);
        else
            buffer_add_char(text, '?');
        opened = opens_field(*at, opened);
    }
    if (end[-1] != '\n')
        buffer_add_char(text, '\n');
}
