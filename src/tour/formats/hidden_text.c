#include "tour/formats/hidden_text.h"

#include <string.h>

#include "base/context.h"
#include "platform/unicode.h"

passdoku_status verse_add(passdoku_context *context, struct verse *verse, const char *piece,
                          size_t size)
{
    if (size > MAX_PIECE)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a square holds %d bytes of text, not %zu",
                    MAX_PIECE, size);
    for (size_t at = 0, used; at < size; at += used) {
        int32_t code;
        if (!(used = utf8_decode(&code, piece + at, size - at)))
            return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the text is not valid UTF-8");
        if (unicode_is_control(code))
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "the text holds the control character U+%04X", (unsigned)code);
    }
    buffer_add(&verse->starts, &verse->text.size, sizeof(size_t));
    buffer_add(&verse->text, piece, size);
    buffer_add_char(&verse->text, '\0');
    if (verse->starts.failed || verse->text.failed)
        return FAIL_NO_MEMORY(context);
    verse->count++;
    return PASSDOKU_OK;
}

const char *verse_piece(const struct verse *verse, int index)
{
    return index < verse->count
               ? (const char *)verse->text.bytes + ((const size_t *)verse->starts.bytes)[index]
               : "";
}

enum cut { CUT_LETTERS_AND_SPACES, CUT_LETTERS, CUT_SYLLABLES };

/* The bytes of a space or line break of any kind, or 0. */
static size_t space_size(const char *text, size_t size)
{
    if (strncmp(text, "\r\n", 2) == 0)
        return 2;
    int32_t code;
    const size_t used = utf8_decode(&code, text, size);
    return used && (unicode_is_space(code) || code == '\r' || code == '\n') ? used : 0;
}

/* A hyphen stays with the syllable before it, which so shows that its word goes on. */
static size_t piece_size(const char *text, size_t size, enum cut cut)
{
    const size_t most = cut == CUT_SYLLABLES ? size : utf8_grapheme(text, size);
    size_t used = 1;
    while (used < most && !space_size(text + used, size - used) &&
           (cut != CUT_SYLLABLES || text[used - 1] != '-'))
        used++;
    return used;
}

static passdoku_status cut_into(passdoku_context *context, struct verse *verse, const char *text,
                                enum cut cut)
{
    passdoku_status status = PASSDOKU_OK;
    verse_free(verse);
    for (size_t size = strlen(text), used; size && !status; text += used, size -= used)
        if (!(used = space_size(text, size)))
            status = verse_add(context, verse, text, used = piece_size(text, size, cut));
        else if (cut == CUT_LETTERS_AND_SPACES)
            status = verse_add(context, verse, " ", 1);
    return status;
}

passdoku_status verse_cut(passdoku_context *context, struct verse *verse, bool *squeezed,
                          const char *text, int squares, bool syllables)
{
    passdoku_status status = cut_into(context, verse, text, CUT_SYLLABLES);
    const bool one_each = !status && verse->count == squares;
    *squeezed = false;
    if (!status && verse->count == 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the text is empty");
    if (!syllables) {
        status = cut_into(context, verse, text, CUT_LETTERS_AND_SPACES);
        if (!status && verse->count > squares) {
            status = cut_into(context, verse, text, CUT_LETTERS);
            *squeezed = verse->count <= squares;
        }
        if (one_each && verse->count > squares)
            status = cut_into(context, verse, text, CUT_SYLLABLES);
    }
    if (!status && verse->count > squares)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the text has %d %s, but the board %d squares",
                    verse->count, syllables ? "syllables" : "letters", squares);
    return status;
}

void verse_join(struct buffer *text, const struct verse *verse, bool syllables)
{
    for (int i = 0; i < verse->count; i++) {
        const char *piece = verse_piece(verse, i);
        syllables |= utf8_grapheme(piece, strlen(piece)) < strlen(piece);
    }
    for (int i = 0; i < verse->count; i++) {
        const char *piece = verse_piece(verse, i);
        buffer_add_text(text, piece);
        if (syllables && i + 1 < verse->count && piece[strlen(piece) - 1] != '-')
            buffer_add_char(text, ' ');
    }
}

void verse_free(struct verse *verse)
{
    buffer_free(&verse->text);
    buffer_free(&verse->starts);
    verse->count = 0;
}
