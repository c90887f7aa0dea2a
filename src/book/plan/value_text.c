/*
 * In INI files a comment may follow a value, but a title may hold ";" and "#" too. So a setting or
 * a name ends at a comment, paragraphs never do, and any other value that seems to is refused,
 * unless quotes show where it ends.
 */
#include "book/plan/value_text.h"

#include "base/scan.h"
#include "base/text/quote.h"
#include "base/text/typography.h"
#include "platform/unicode.h"

enum { LONGEST_LINE = 200, LONGEST_PARAGRAPHS = 20000 }; /* in characters */

/* Returns its bytes, or 0 if the text starts with no blank. */
static size_t blank_at(const char *text)
{
    int32_t code = 0;
    const size_t size = *text ? utf8_decode(&code, text, strnlen(text, UTF8_MAX)) : 0;
    return unicode_is_space(plain_form(code)) || !plain_form(code) ? size : 0;
}

size_t trim_blanks(char **text)
{
    size_t count = 0;
    for (; blank_at(*text); count++)
        *text += blank_at(*text);
    char *end = *text;
    for (char *at = end; *at;)
        if (blank_at(at))
            at += blank_at(at);
        else
            end = ++at;
    *end = '\0';
    return count;
}

bool is_end_of_line(const char *rest)
{
    while (blank_at(rest))
        rest += blank_at(rest);
    return !*rest || *rest == ';' || *rest == '#';
}

char *find_comment(char *text)
{
    for (char *at = text; *at; at++)
        if ((at == text || at[-1] == ' ' || at[-1] == '\t') &&
            (*at == ';' || (*at == '#' && (!at[1] || blank_at(at + 1)))))
            return at;
    return NULL;
}

/* Returns what a pair of straight quotes holds if that is the whole value, and else NULL. */
static char *take_quoted(char *written, enum value_form form)
{
    char *close = *written == '"' ? strchr(written + 1, '"') : NULL;
    if (!close || (form == FORM_PARAGRAPHS ? close[1] : !is_end_of_line(close + 1)))
        return NULL;
    *close = '\0';
    return written + 1;
}

static bool is_quote(int32_t code)
{
    return plain_form(code) == '"' || code == '\'' || code == 0x2018 || code == 0x2019;
}

static void add_setting(struct buffer *text, char *written)
{
    written[strcspn(written, ";#")] = '\0';
    trim_blanks(&written);
    for (size_t left = strlen(written), size; left > 0; written += size, left -= size) {
        int32_t code;
        char character[UTF8_MAX];
        size = utf8_decode(&code, written, left);
        code = ascii_lower(plain_form(code));
        if (code && !(is_quote(code) && (!text->size || size == left)))
            buffer_add(text, character, utf8_encode(character, code));
    }
}

passdoku_status add_printable(passdoku_context *context, struct buffer *text, const char *written,
                              struct key_text key)
{
    const int most = key.form == FORM_PARAGRAPHS ? LONGEST_PARAGRAPHS : LONGEST_LINE;
    int characters = 0;
    for (size_t left = strlen(written), size; left > 0; written += size, left -= size) {
        int32_t code;
        size = utf8_decode(&code, written, left);
        if (code == 0xFFFD)
            return BAD(context, "%s has U+FFFD, which stands for a character that was lost",
                       key.name);
        if ((unicode_is_control(code) && code != '\t' && code != '\n') || code == 0x2028 ||
            code == 0x2029 || !unicode_is_assigned(code))
            return BAD(context, "%s has U+%04X, which cannot be printed", key.name, (unsigned)code);
        if (++characters > most)
            return BAD(context, "%s has over %d characters", key.name, most);
        buffer_add(text, code == '\t' ? " " : written, size);
    }
    return PASSDOKU_OK;
}

/* A salt decides every puzzle, so nothing about it is guessed. */
static passdoku_status add_quoted_salt(passdoku_context *context, struct buffer *text,
                                       const char *written)
{
    if (!unquote(text, written, strlen(written)))
        return BAD(context, "salt starts with a quote, which may or may not be part of it; "
                            "put it all between straight quotes, with nothing after them");
    return PASSDOKU_OK;
}

static bool starts_with_quote(const char *text)
{
    int32_t code;
    return *text && utf8_decode(&code, text, strlen(text)) && is_quote(code);
}

passdoku_status add_value_text(passdoku_context *context, struct buffer *text, char *written,
                               struct key_text key)
{
    if (key.form == FORM_SETTING) {
        add_setting(text, written);
        return PASSDOKU_OK;
    }
    trim_blanks(&written);
    char *quoted = take_quoted(written, key.form);
    if (!quoted && key.form == FORM_SALT && starts_with_quote(written))
        return add_quoted_salt(context, text, written);

    char *comment = quoted || key.form == FORM_PARAGRAPHS ? NULL : find_comment(written);
    if (comment && key.form != FORM_NAME)
        return BAD(context,
                   "%s has a \"%c\" that may start a comment; give the comment a line of its own, "
                   "or put the text in \"quotes\"",
                   key.name, *comment);
    if (comment) {
        *comment = '\0';
        trim_blanks(&written);
    }
    if (key.form == FORM_LINE || key.form == FORM_PARAGRAPHS)
        return add_printable(context, text, quoted ? quoted : written, key);
    buffer_add_text(text, quoted ? quoted : written);
    return PASSDOKU_OK;
}
