/* The rules for passphrases and salt texts (docs/format.md, section 1). */
#include "base/context.h"
#include "passdoku/key.h"
#include "platform/unicode.h"

/* Messages give the place of a fault but never the character, which is part of a secret. */
static passdoku_status check_characters(passdoku_context *context, const char *name,
                                        const char *text, size_t size)
{
    for (size_t at = 0, used; at < size; at += used) {
        int32_t code;
        used = utf8_decode(&code, text + at, size - at);
        if (!used)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "the %s is invalid UTF-8 at byte %zu; save or type it as UTF-8", name,
                        at + 1);
        if (code == 0)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "the %s has a NUL at byte %zu; it must be text, best saved as UTF-8", name,
                        at + 1);
        if (code == '\n' || code == '\r')
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "the %s has several lines (a line break at byte %zu); it must be one line",
                        name, at + 1);
        if (!unicode_is_assigned(code))
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "the %s has an unassigned code point at byte %zu (by Unicode %s), whose "
                        "normal form could change; use another character",
                        name, at + 1, unicode_version());
    }
    return PASSDOKU_OK;
}

static passdoku_status too_long(passdoku_context *context, const char *name)
{
    return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the %s is too long: over %d bytes", name,
                PASSDOKU_MAX_PHRASE);
}

static passdoku_status normalise(passdoku_context *context, const char *name,
                                 passdoku_phrase *phrase, const char *text, size_t size)
{
    if (size > PASSDOKU_MAX_PHRASE_INPUT)
        return too_long(context, name);
    const passdoku_status status = check_characters(context, name, text, size);
    if (status)
        return status;
    const ptrdiff_t normal_size = unicode_nfc(phrase->bytes, PASSDOKU_MAX_PHRASE, text, size);
    if (normal_size < 0)
        return FAIL_NO_MEMORY(context);
    if (normal_size > PASSDOKU_MAX_PHRASE)
        return too_long(context, name);
    phrase->size = (size_t)normal_size;
    return PASSDOKU_OK;
}

passdoku_status passdoku_normalise_passphrase(passdoku_context *context, passdoku_phrase *phrase,
                                              const char *text, size_t size)
{
    if (size == 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the passphrase is empty");
    return normalise(context, "passphrase", phrase, text, size);
}

passdoku_status passdoku_normalise_salt(passdoku_context *context, passdoku_phrase *phrase,
                                        const char *text, size_t size)
{
    return normalise(context, "salt", phrase, text, size);
}

const char *passdoku_passphrase_warning(const passdoku_phrase *phrase)
{
    enum { BYTE_ORDER_MARK = 0xFEFF };
    int32_t first = 0, last = 0;
    for (size_t at = 0; at < phrase->size;) {
        at += utf8_decode(&last, phrase->bytes + at, phrase->size - at);
        first = first ? first : last;
        if (unicode_is_control(last) && last != '\t')
            return "the passphrase holds a control character (an arrow key?), which counts";
    }
    if (first == BYTE_ORDER_MARK)
        return "the passphrase starts with a byte order mark, which counts";
    if (unicode_is_space(first) || unicode_is_space(last))
        return "the passphrase starts or ends with a space, which counts";
    return NULL;
}
