#include "sudoku/formats/json/scanner.h"

#include <string.h>

#include "base/scan.h"
#include "sudoku/formats/json/tree.h"

#define BLANKS " \t\r\n"

enum { SAFE_DIGITS = 18, FARTHEST = 4096 };

static bool is_newline(int c)
{
    return c == '\n' || c == '\r';
}

size_t measure_remarks(struct feed *feed, size_t at)
{
    size_t size = 0;
    for (bool within = false; size < MAX_LINE; size++) {
        const int c = feed_peek(feed, at + size);
        if (c <= 0 || !(within || strchr(BLANKS "#/`", c)))
            break;
        within = !is_newline(c) && (within || c > ' ');
    }
    return size;
}

/* It reads no further than it must, since a pipe may be waiting for us. */
bool has_text(struct feed *feed, size_t at, const char *text)
{
    for (const size_t end = at + FARTHEST; *text; at++) {
        const int c = at < end ? feed_peek(feed, at) : -1;
        if (c == *text)
            text++;
        else if (c <= 0 || !strchr(BLANKS, c))
            return false;
    }
    return true;
}

/* Moves on to the next of these characters, or of NULs. Returns it, or -1 at the end or limit. */
static int seek(struct feed *feed, size_t at, size_t *size, const char *characters)
{
    while (*size <= MAX_LINE && feed_peek(feed, at + *size) >= 0) {
        *size += strcspn(feed_ahead(feed) + at + *size, characters);
        if (at + *size < feed_left(feed) && *size <= MAX_LINE)
            return feed_peek(feed, at + *size);
    }
    *size = MIN(*size, MAX_LINE + 1);
    return -1;
}

/* A string that is not closed ends with its line. */
static size_t measure_string(struct feed *feed, size_t at)
{
    size_t size = 1;
    for (int c; (c = seek(feed, at, &size, "\"\\\r\n")) >= 0 && !is_newline(c);) {
        size += c == '\\' && feed_peek(feed, at + size + 1) >= ' ' ? 2 : 1;
        if (c == '"')
            break;
    }
    return size;
}

/* Whether what comes before leaves room for a value here. There is a bracket at least. */
static bool awaits_value(const char *text)
{
    while ((uint8_t)text[-1] <= ' ')
        text--;
    return strchr("[:,", text[-1]);
}

/* Only brackets of the outermost kind are counted, so that it survives the loss of another. */
static size_t measure_container(struct feed *feed, size_t at)
{
    const int open = feed_peek(feed, at), close = open == '{' ? '}' : ']';
    size_t size = 1, first_line = 0;
    for (int depth = 1, c; (c = seek(feed, at, &size, open == '{' ? "\"{}" : "\"[]")) >= 0;) {
        const char *text = feed_ahead(feed) + at + size;
        if (c == '{' && is_newline(text[-1])) {
            first_line = first_line ? first_line : size;
            if (!awaits_value(text))
                break;
        }
        size += c == '"' ? measure_string(feed, at + size) : 1;
        if ((depth += (c == open) - (c == close)) == 0)
            return size;
    }
    return first_line && size <= MAX_LINE ? first_line : size;
}

size_t measure_value(struct feed *feed, size_t at, bool alone)
{
    const int first = feed_peek(feed, at);
    if (first == '{' || first == '[')
        return measure_container(feed, at);
    if (first == '"' && !alone)
        return measure_string(feed, at);
    size_t size = first >= 0;
    seek(feed, at, &size, alone ? "\r\n" : ",]}\r\n");
    return size;
}

json_t *parse_value(struct feed *feed, size_t at, size_t size, json_error_t *error)
{
    enum { FLAGS = JSON_REJECT_DUPLICATES | JSON_DECODE_ANY };
    json_t *value = json_loadb(feed_ahead(feed) + at, size, FLAGS, error);
    if (value || json_error_code(error) != json_error_numeric_overflow)
        return value;
    struct buffer quoted = {0};
    for (const size_t end = at + size; at < end; at += size) {
        const char *text = feed_ahead(feed) + at;
        const size_t number = strspn(text, "+-.eE" DIGITS);
        const bool huge = number > SAFE_DIGITS && strspn(text, "-" DIGITS) == number;
        size = *text == '"' ? measure_string(feed, at) : MAX(number, 1);
        buffer_printf(&quoted, huge ? "\"%.*s\"" : "%.*s", (int)size, feed_ahead(feed) + at);
    }
    value = json_loads(buffer_string(&quoted), FLAGS, error);
    json_insist(!quoted.failed);
    buffer_free(&quoted);
    return value;
}

json_t *parse_name(struct feed *feed, size_t *at)
{
    const size_t size = feed_peek(feed, *at) == '"' ? measure_string(feed, *at) : 0;
    const size_t colon = *at + size + measure_remarks(feed, *at + size);
    json_t *name = size && feed_peek(feed, colon) == ':'
                       ? json_loadb(feed_ahead(feed) + *at, size, JSON_DECODE_ANY, NULL)
                       : NULL;
    if (name)
        *at = colon + 1 + measure_remarks(feed, colon + 1);
    return name;
}
