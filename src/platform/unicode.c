#include "platform/unicode.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>
#include <wchar.h>

#include "platform/crypto.h"

static const utf8proc_option_t NFC = UTF8PROC_STABLE | UTF8PROC_COMPOSE;

size_t utf8_decode(int32_t *code, const char *text, size_t size)
{
    const ptrdiff_t used = utf8proc_iterate((const uint8_t *)text, (ptrdiff_t)size, code);
    return used > 0 ? (size_t)used : 0;
}

size_t utf8_encode(char text[UTF8_MAX], int32_t code)
{
    return (size_t)utf8proc_encode_char(code, (uint8_t *)text);
}

/* Straight to UTF-8, iconv would take two steps, and leave the text in a buffer between them. */
ptrdiff_t unicode_convert(char *utf8, const char *encoding, const uint8_t *bytes, size_t size,
                          bool *flawed)
{
    iconv_t converter = iconv_open("WCHAR_T", encoding);
    if ((intptr_t)converter == -1)
        return -1;
    const size_t unit = strncmp(encoding, "UTF-16", 6) == 0 ? 2 : 1;
    wchar_t codes[256];
    char *in = (char *)bytes, *end = utf8;
    while (size) {
        char *out = (char *)codes;
        size_t room = sizeof codes;
        const bool stuck =
            iconv(converter, &in, &size, &out, &room) == (size_t)-1 && errno != E2BIG;
        for (size_t i = 0; i < (sizeof codes - room) / sizeof *codes; i++)
            end += utf8_encode(end, codes[i]);
        if (!stuck)
            continue;
        const size_t skipped = size < unit ? size : unit;
        end += utf8_encode(end, unit == 1 ? (uint8_t)*in : 0xFFFD);
        in += skipped, size -= skipped;
        if (flawed)
            *flawed = true;
    }
    passdoku_wipe(codes, sizeof codes);
    iconv_close(converter);
    return end - utf8;
}

/* Unicode 15.1 joined Indic conjuncts. They stay apart here, so that files read alike anywhere. */
static bool ends_grapheme(int32_t last, int32_t next, int32_t *state)
{
    return utf8proc_grapheme_break_stateful(last, next, state) ||
           (utf8proc_category(next) == UTF8PROC_CATEGORY_LO && utf8proc_grapheme_break(last, next));
}

size_t utf8_grapheme(const char *text, size_t size)
{
    int32_t last, next, state = 0;
    if (size == 1 || (uint8_t)(text[0] | text[1]) < 0x80)
        return 1;
    size_t at = utf8_decode(&last, text, size), used;
    while (at && at < size && (used = utf8_decode(&next, text + at, size - at)) &&
           !ends_grapheme(last, next, &state))
        at += used, last = next;
    return at ? at : 1;
}

int utf8_width(const char *text, size_t size)
{
    int width = 0;
    for (size_t used; size > 0; text += used, size -= used) {
        int32_t code;
        used = utf8_grapheme(text, size);
        const bool joined = utf8_decode(&code, text, used) < used;
        const bool flag = joined && code >= 0x1F1E6 && code <= 0x1F1FF;
        const bool emoji = memmem(text, used, u8"\uFE0F", 3);
        width += flag || emoji ? 2 : utf8proc_charwidth(code);
    }
    return width;
}

bool unicode_is_assigned(int32_t code)
{
    return utf8proc_category(code) != UTF8PROC_CATEGORY_CN;
}

bool unicode_is_control(int32_t code)
{
    return utf8proc_category(code) == UTF8PROC_CATEGORY_CC;
}

bool unicode_is_invisible(int32_t code)
{
    return unicode_is_control(code) || utf8proc_category(code) == UTF8PROC_CATEGORY_CF ||
           *utf8proc_category_string(code) == 'Z';
}

bool unicode_is_letter(int32_t code)
{
    return *utf8proc_category_string(code) == 'L';
}

bool unicode_is_space(int32_t code)
{
    return code == '\t' || utf8proc_category(code) == UTF8PROC_CATEGORY_ZS;
}

const char *unicode_version(void)
{
    return utf8proc_unicode_version();
}

/*
 * Composes in place and returns the new count. utf8proc 2.8 takes U+11A7 for a final consonant
 * and drops it after a Hangul syllable, so a mended version would give another key. It combines
 * with nothing that comes before it, so composing afresh from each one is right in every version.
 */
static ptrdiff_t compose(int32_t *codes, ptrdiff_t count)
{
    ptrdiff_t composed = 0;
    for (ptrdiff_t start = 0, end; start < count; start = end) {
        for (end = start + 1; end < count && codes[end] != 0x11A7;)
            end++;
        memmove(codes + composed, codes + start, (size_t)(end - start) * sizeof *codes);
        composed += utf8proc_normalize_utf32(codes + composed, end - start, NFC);
    }
    return composed;
}

ptrdiff_t unicode_nfc(char *nfc, size_t capacity, const char *text, size_t size)
{
    /* Not utf8proc_map: it frees its working copy of the text unwiped. */
    const uint8_t *bytes = (const uint8_t *)text;
    const ptrdiff_t room = utf8proc_decompose(bytes, (ptrdiff_t)size, NULL, 0, NFC);
    if (room <= 0)
        return room ? -1 : 0;
    int32_t *codes = malloc((size_t)room * sizeof *codes);
    if (!codes)
        return -1;
    const ptrdiff_t count =
        compose(codes, utf8proc_decompose(bytes, (ptrdiff_t)size, codes, room, NFC));

    size_t total = 0;
    for (ptrdiff_t i = 0; i < count; i++) {
        char character[UTF8_MAX];
        const size_t used = utf8_encode(character, codes[i]);
        if (total + used <= capacity)
            memcpy(nfc + total, character, used);
        total += used;
    }
    wipe_and_free(codes, (size_t)room * sizeof *codes);
    return (ptrdiff_t)total;
}
