#include "exchange/json_text.h"

#include <string.h>

#include "base/scan.h"
#include "exchange/json.h"

#define BLANKS " \t\r\n"
#define STAND_IN "(too long, or broken)"

enum { OUTLINE_ITEMS = 64, SAFE_DIGITS = 18, FARTHEST = 4096 };

static bool is_newline(int c)
{
    return c == '\n' || c == '\r';
}

/* To the end of its line, or of a comment as in C. */
static size_t measure_comment(struct feed *feed, size_t at)
{
    const bool block = feed_peek(feed, at) == '/' && feed_peek(feed, at + 1) == '*';
    size_t size = block ? 2 : 1;
    for (int c; size < MAX_LINE && (c = feed_peek(feed, at + size)) > 0; size++) {
        if (block && c == '*' && feed_peek(feed, at + size + 1) == '/')
            return size + 2;
        if (!block && is_newline(c))
            break;
    }
    return size;
}

size_t measure_remarks(struct feed *feed, size_t at)
{
    size_t size = 0;
    for (int c; size < MAX_LINE && (c = feed_peek(feed, at + size)) > 0 && strchr(BLANKS "#/`", c);)
        size += c > ' ' ? measure_comment(feed, at + size) : 1;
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
static struct extent measure_container(struct feed *feed, size_t at, bool by_lines)
{
    const int open = feed_peek(feed, at), close = open == '{' ? '}' : ']';
    struct extent extent = {.size = 1, .first = open};
    for (int depth = 1, lists = open == '[', c;
         !extent.closed && (c = seek(feed, at, &extent.size, "\"[]{}/")) >= 0;) {
        const char *text = feed_ahead(feed) + at + extent.size;
        if (c == '{' && is_newline(text[-1])) {
            if ((by_lines && open == '{') || !awaits_value(text))
                break;
            extent.has_line = true;
        }
        const int next = c == '/' ? feed_peek(feed, at + extent.size + 1) : 0;
        extent.size += c == '"'                     ? measure_string(feed, at + extent.size)
                       : next == '/' || next == '*' ? measure_comment(feed, at + extent.size)
                                                    : 1;
        lists += (c == '[') - (c == ']');
        depth += (c == open) - (c == close);
        extent.nested |= c == '{' || lists > 2;
        extent.closed = depth == 0;
    }
    return extent;
}

struct extent measure_value(struct feed *feed, size_t at, bool by_lines)
{
    const int first = feed_peek(feed, at);
    if (first == '{' || first == '[')
        return measure_container(feed, at, by_lines);
    if (first == '"')
        return (struct extent){measure_string(feed, at), .first = first, .closed = true};
    size_t size = first >= 0;
    seek(feed, at, &size, by_lines ? "\r\n" : ",]}/\r\n");
    return (struct extent){size, .first = first, .closed = true};
}

/* ---- Parsing ---- */

static size_t span_of_string(const char *text)
{
    size_t size = 1;
    while (text[size] && text[size] != '"')
        size += text[size] == '\\' && text[size + 1] ? 2 : 1;
    return size + (text[size] != '\0');
}

static size_t span_of_comment(const char *text)
{
    const char *end = strncmp(text, "/*", 2) == 0 ? strstr(text + 2, "*/") : NULL;
    return end ? (size_t)(end + 2 - text) : strncmp(text, "//", 2) == 0 ? strcspn(text, "\r\n") : 0;
}

static void add_strict(struct buffer *strict, const char *text)
{
    for (size_t size; *text; text += size) {
        if ((size = span_of_comment(text))) {
            buffer_add_char(strict, ' ');
            continue;
        }
        const size_t number = strspn(text, "+-.eE" DIGITS);
        const bool huge = number > SAFE_DIGITS && strspn(text, "-" DIGITS) == number;
        const char *next = *text == ',' ? text + 1 + strspn(text + 1, BLANKS) : "";
        size = *text == '"' ? span_of_string(text) : *text == '/' ? strlen(text) : MAX(number, 1);
        if (huge)
            buffer_printf(strict, "\"%.*s\"", (int)size, text);
        else if (*next != ']' && *next != '}')
            buffer_add(strict, text, size);
    }
}

json_t *parse_value(const char *text, size_t size, json_error_t *error)
{
    enum { FLAGS = JSON_REJECT_DUPLICATES | JSON_DECODE_ANY };
    json_t *value = json_loadb(text, size, FLAGS, error);
    if (value || memchr(text, '\0', size))
        return value;
    struct buffer loose = {0}, strict = {0};
    buffer_add(&loose, text, size);
    add_strict(&strict, buffer_string(&loose));
    value = json_loads(buffer_string(&strict), FLAGS, error);
    json_insist(!loose.failed && !strict.failed);
    buffer_free(&loose);
    buffer_free(&strict);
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

json_t *parse_outline(struct feed *feed)
{
    const bool list = feed_peek(feed, 0) == '[';
    json_t *outline = list ? json_array() : json_object();
    for (size_t at = 1, count = 0; count < OUTLINE_ITEMS && at < MAX_LINE; count++) {
        at += measure_remarks(feed, at);
        json_t *name = list ? NULL : parse_name(feed, &at);
        if (list ? feed_peek(feed, at) == ']' || feed_peek(feed, at) < 0 : !name)
            break;
        const size_t size = measure_value(feed, at, false).size;
        json_t *item = size > MAX_LINE ? NULL : parse_value(feed_ahead(feed) + at, size, NULL);
        item = item ? item : json_string(STAND_IN);
        if (list)
            json_array_append_new(outline, item);
        else
            json_object_set_new(outline, json_string_value(name), item);
        json_decref(name);
        at += size + measure_remarks(feed, at + size);
        at += feed_peek(feed, at) == ',';
    }
    return outline;
}

bool is_stand_in(const json_t *value)
{
    return json_is_string(value) && strcmp(json_string_value(value), STAND_IN) == 0;
}
