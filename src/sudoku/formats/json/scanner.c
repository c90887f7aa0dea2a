#include "sudoku/formats/json/scanner.h"

#include <string.h>

#include "base/scan.h"

#define BLANKS " \t\r\n"

enum { SAFE_DIGITS = 18, FARTHEST = 4096 };

static bool is_newline(int c)
{
    return c == '\n' || c == '\r';
}

size_t measure_comments(struct line_reader *input, size_t at)
{
    size_t size = 0;
    for (bool within = false; size < MAX_LINE; size++) {
        const int c = line_reader_peek(input, at + size);
        if (c <= 0 || !(within || strchr(BLANKS "#/`", c)))
            break;
        within = !is_newline(c) && (within || c > ' ');
    }
    return size;
}

/* It reads no further than it must, since a pipe may be waiting for us. */
bool has_text(struct line_reader *input, size_t at, const char *text)
{
    for (const size_t end = at + FARTHEST; *text; at++) {
        const int c = at < end ? line_reader_peek(input, at) : -1;
        if (c == *text)
            text++;
        else if (c <= 0 || !strchr(BLANKS, c))
            return false;
    }
    return true;
}

/* Moves on to the next of these characters, or of NULs. Returns it, or -1 at the end or limit. */
static int seek(struct line_reader *input, size_t at, size_t *size, const char *characters)
{
    while (*size <= MAX_LINE && line_reader_peek(input, at + *size) >= 0) {
        *size += strcspn(line_reader_ahead(input) + at + *size, characters);
        if (at + *size < line_reader_left(input) && *size <= MAX_LINE)
            return line_reader_peek(input, at + *size);
    }
    *size = MIN(*size, MAX_LINE + 1);
    return -1;
}

/* A string that is not closed ends with its line. */
static size_t measure_string(struct line_reader *input, size_t at)
{
    size_t size = 1;
    for (int c; (c = seek(input, at, &size, "\"\\\r\n")) >= 0 && !is_newline(c);) {
        size += c == '\\' && line_reader_peek(input, at + size + 1) >= ' ' ? 2 : 1;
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
static size_t measure_container(struct line_reader *input, size_t at)
{
    const int open = line_reader_peek(input, at), close = open == '{' ? '}' : ']';
    size_t size = 1, first_line = 0;
    for (int depth = 1, c; (c = seek(input, at, &size, open == '{' ? "\"{}" : "\"[]")) >= 0;) {
        const char *text = line_reader_ahead(input) + at + size;
        if (c == '{' && is_newline(text[-1])) {
            first_line = first_line ? first_line : size;
            if (!awaits_value(text))
                break;
        }
        size += c == '"' ? measure_string(input, at + size) : 1;
        if ((depth += (c == open) - (c == close)) == 0)
            return size;
    }
    return first_line && size <= MAX_LINE ? first_line : size;
}

size_t measure_value(struct line_reader *input, size_t at, bool alone)
{
    const int first = line_reader_peek(input, at);
    if (first == '{' || first == '[')
        return measure_container(input, at);
    if (first == '"' && !alone)
        return measure_string(input, at);
    size_t size = first >= 0;
    seek(input, at, &size, alone ? "\r\n" : ",]}\r\n");
    return size;
}

/* For want of memory, jansson mostly fails without a word. */
static json_t *checked(struct line_reader *input, json_t *value, const json_error_t *error)
{
    if (!value && (!*error->text || json_error_code(error) == json_error_out_of_memory))
        input->status = PASSDOKU_NO_MEMORY;
    return value;
}

json_t *parse_value(struct line_reader *input, size_t at, size_t size, json_error_t *error)
{
    enum { FLAGS = JSON_REJECT_DUPLICATES | JSON_DECODE_ANY };
    json_t *value = json_loadb(line_reader_ahead(input) + at, size, FLAGS, error);
    if (value || json_error_code(error) != json_error_numeric_overflow)
        return checked(input, value, error);
    struct buffer quoted = {0};
    for (const size_t end = at + size; at < end; at += size) {
        const char *text = line_reader_ahead(input) + at;
        const size_t number = strspn(text, "+-.eE" DIGITS);
        const bool huge = number > SAFE_DIGITS && strspn(text, "-" DIGITS) == number;
        size = *text == '"' ? measure_string(input, at) : MAX(number, 1);
        buffer_printf(&quoted, huge ? "\"%.*s\"" : "%.*s", (int)size,
                      line_reader_ahead(input) + at);
    }
    value = json_loads(buffer_string(&quoted), FLAGS, error);
    if (quoted.failed)
        input->status = PASSDOKU_NO_MEMORY;
    buffer_free(&quoted);
    return checked(input, value, error);
}

json_t *parse_name(struct line_reader *input, size_t *at)
{
    const size_t size = line_reader_peek(input, *at) == '"' ? measure_string(input, *at) : 0;
    const size_t colon = *at + size + measure_comments(input, *at + size);
    json_t *name = size && line_reader_peek(input, colon) == ':'
                       ? json_loadb(line_reader_ahead(input) + *at, size, JSON_DECODE_ANY, NULL)
                       : NULL;
    if (name)
        *at = colon + 1 + measure_comments(input, colon + 1);
    return name;
}
