#include "draw/missing_glyphs.h"

#include <string.h>

#include "platform/unicode.h"

static void fail_at(struct failure *failure, const char *source, const char *problem, int32_t code,
                    const char *remedy)
{
    char bytes[UTF8_MAX];
    const int size = (int)utf8_encode(bytes, code);
    failure_set(failure, PASSDOKU_CANNOT_DRAW, "%s: %s \"%.*s\" (U+%04X); %s",
                source ? source : "the picture's labels", problem, size, bytes, (unsigned)code,
                remedy);
}

void fail_without_glyph(struct failure *failure, const char *source, int32_t code)
{
    fail_at(failure, source, "no font on this machine has", code,
            source ? "install one that does, such as one of Noto's"
                   : "install one that does, such as DejaVu Sans");
}

/* Letters, digits and emoji. Signs and marks may be blank by design, as Hangul's fillers are. */
static bool needs_ink(int32_t code)
{
    const bool is_filler = code == 0x115f || code == 0x1160 || code == 0x3164 || code == 0xffa0;
    return (unicode_is_letter(code) && !is_filler) || (code >= '0' && code <= '9') ||
           is_pictograph(code);
}

void check_blank(struct failure *failure, const char *source, int32_t code)
{
    if (needs_ink(code))
        fail_at(failure, source, "the font draws nothing for", code,
                "reinstall that font, or remove it");
}

/* That of a text's first character, which it takes. */
static cairo_glyph_t take_glyph(cairo_scaled_font_t *font, const char **text, int32_t *code)
{
    const size_t size = utf8_decode(code, *text, strlen(*text));
    cairo_glyph_t glyph = {0};
    cairo_scaled_font_text_to_glyphs(font, 0, 0, *text, (int)size, &(cairo_glyph_t *){&glyph},
                                     &(int){1}, NULL, NULL, NULL);
    *text += size;
    return glyph;
}

bool font_covers_label(cairo_scaled_font_t *font, const char *text)
{
    while (*text)
        if (take_glyph(font, &text, &(int32_t){0}).index == NOTDEF_GLYPH)
            return false;
    return true;
}

void check_label(struct failure *failure, cairo_scaled_font_t *font, const char *text)
{
    /* If fontconfig finds no font at all, cairo falls back on strokes of its own. */
    const bool is_built_in = cairo_scaled_font_get_type(font) == CAIRO_FONT_TYPE_USER;
    while (*text) {
        int32_t code;
        const cairo_glyph_t glyph = take_glyph(font, &text, &code);
        cairo_text_extents_t ink;
        cairo_scaled_font_glyph_extents(font, &glyph, 1, &ink);
        if (cairo_scaled_font_status(font))
            failure_set_bad_font(failure);
        else if (is_built_in || glyph.index == NOTDEF_GLYPH)
            fail_at(failure, NULL, "this machine has no sans-serif font with", code,
                    "install DejaVu Sans, or make it the default");
        else if (ink.width == 0 && ink.height == 0)
            check_blank(failure, NULL, code);
    }
}
