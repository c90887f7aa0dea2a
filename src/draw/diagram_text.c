#include "draw/diagram_text.h"

#include <stdalign.h>

#include "platform/unicode.h"

enum { LONGEST_TITLE = 400 }; /* characters, far more than a caption has room for */

static bool breaks_line(int32_t code)
{
    return unicode_is_control(code) || code == 0x2028 || code == 0x2029;
}

static void add_as_line(struct buffer *out, const char *title)
{
    size_t left = strlen(title);
    for (int count = 0; left > 0 && count < LONGEST_TITLE; count++) {
        int32_t code;
        const size_t used = utf8_decode(&code, title, left);
        if (breaks_line(code))
            buffer_add_char(out, ' ');
        else
            buffer_add(out, title, used);
        title += used, left -= used;
    }
}

void diagram_add_texts(struct buffer *out, const struct diagram *last, const char *title,
                       const passdoku_key_settings *key_settings)
{
    const size_t start = out->size - last->size;
    if (title)
        add_as_line(out, title);
    buffer_add_char(out, '\0');
    if (key_settings)
        write_key_settings(out, key_settings, FOOTER_GAP);
    static const char zeros[alignof(struct diagram)];
    buffer_add(out, zeros, sizeof zeros - out->size % sizeof zeros); /* a NUL, and then padding */
    if (!out->failed)
        ((struct diagram *)(out->bytes + start))->size = out->size - start;
}

const char *diagram_title(const struct diagram *diagram)
{
    const int spots = diagram->layers * diagram->rows * diagram->columns;
    return (const char *)(diagram->fields + spots);
}

const char *diagram_key_settings(const struct diagram *diagram)
{
    return strchr(diagram_title(diagram), '\0') + 1;
}
