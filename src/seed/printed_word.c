#include "seed/printed_word.h"

#include "base/scan.h"
#include "base/text/quote.h"
#include "base/text/typography.h"
#include "platform/unicode.h"

#define LINE_ENDS "\r\n\f"

enum { MIDDLE_DOT = 0xB7, SOFT_HYPHEN = 0xAD, HYPHEN = 0x2010, FIRST_LIGATURE = 0xFB00 };

/* Takes one character in plain form, which is "\n" for any end of a line. */
static int32_t take_character(const char **text)
{
    int32_t code;
    if (scan_literal(text, "\r\n"))
        return '\n';
    const size_t size = utf8_decode(&code, *text, strnlen(*text, UTF8_MAX));
    *text += MAX(size, 1);
    if (!size)
        return '?';
    if (code == '\n' || code == '\r' || code == '\f')
        return '\n';
    if (code == '\t' || code == MIDDLE_DOT)
        return ' ';
    return code == HYPHEN || code == SOFT_HYPHEN ? '-' : plain_form(code);
}

static void append(struct printed_word *word, int32_t code)
{
    static const char *const ligatures[] = {"ff", "fi", "fl", "ffi", "ffl", "st", "st"};
    char letters[UTF8_MAX + 1] = "";
    if (code >= FIRST_LIGATURE && code < FIRST_LIGATURE + (int)COUNT(ligatures))
        stpcpy(letters, ligatures[code - FIRST_LIGATURE]);
    else
        utf8_encode(letters, code);
    const size_t size = strlen(word->text);
    if (size + strlen(letters) < sizeof word->text)
        stpcpy(word->text + size, letters);
}

/* Moves on to the next line, if a word that reaches this place can go on there. */
static bool scan_wrap(const char **text)
{
    const char *rest = *text + strspn(*text, " ");
    if (!strspn(rest, LINE_ENDS))
        return false;
    rest += strspn(rest, " " LINE_ENDS);
    if (!strspn(rest, LOWER_CASE DIGITS))
        return false;
    *text = rest;
    return true;
}

static void skip_to_word(struct printed_word *word)
{
    for (const char *next = word->start; *next; word->start = next) {
        const int32_t code = take_character(&next);
        if (code && code != ' ' && code != '\n' && code != '#')
            return;
        word->breaks += code == '\n';
        word->commented = code == '#' || (word->commented && code != '\n');
    }
}

/* A line may end after a hyphen or a slash. That hyphen is dropped, as pdftotext drops it. */
struct printed_word printed_word_at(const char *text)
{
    struct printed_word word = {.start = text};
    skip_to_word(&word);
    word.end = word.start;
    for (int32_t code = 0; *word.end && code != ':';) {
        const char *next = word.end;
        code = take_character(&next);
        if (code == ' ' || code == '\n' || code == '#')
            break;
        const bool wrapped = *word.text && (code == '-' || code == '/') && scan_wrap(&next);
        if (!wrapped || code == '/')
            append(&word, code);
        word.end = next;
    }
    return word;
}

/*
 * A line is broken at a space, which a copy may or may not keep; after a hyphen or a slash; or
 * within a word that has the whole line. The first line has more on it, unless it `opens` one.
 */
static void unwrap(struct buffer *joined, const char *at, bool opens)
{
    enum { SHORTEST_LINE = 16 };
    for (bool whole_line = opens; *at; whole_line = true) {
        const size_t size = strcspn(at, LINE_ENDS);
        buffer_add(joined, at, size);
        const bool one_word = whole_line && size >= SHORTEST_LINE && !memchr(at, ' ', size);
        at += size;
        if (*at && size && !one_word && !strchr(" -/", at[-1]))
            buffer_add_char(joined, ' ');
        at += strspn(at, " " LINE_ENDS);
    }
}

static bool scan_bare_salt(const char **text, struct buffer *salt)
{
    const char *start = *text + strspn(*text, " \t"), *end = start;
    for (const char *rest = end; *rest && !strchr(LINE_ENDS, *rest); rest++) {
        if (scan_literal(&rest, u8" · ") || scan_literal(&rest, " kdf-"))
            break;
        end = strchr(" \t", *rest) ? end : rest + 1;
    }
    buffer_add(salt, start, (size_t)(end - start));
    *text = end;
    return end > start;
}

bool scan_printed_salt(const char **text, struct buffer *salt)
{
    const struct printed_word first = printed_word_at(*text);
    if (*first.start != '\'' || first.commented)
        return scan_bare_salt(text, salt);

    const char *end = first.start;
    struct buffer wrapped = {0};
    scan_quoted(&end, &wrapped);
    const bool valid = end > first.start && strlen(buffer_string(&wrapped)) == wrapped.size;
    unwrap(salt, buffer_string(&wrapped), first.breaks);
    salt->failed |= wrapped.failed;
    buffer_free(&wrapped);
    *text = valid ? end : *text;
    return valid;
}
