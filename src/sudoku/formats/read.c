#include "sudoku/formats/read.h"

#include <string.h>

#include "base/scan.h"
#include "sudoku/formats/json/scanner.h"
#include "sudoku/formats/text/read.h"

/* Whether a puzzle may begin so: with one of its symbols, or with one for each character. */
static bool may_spell(struct symbols symbols, const char *text)
{
    for (int i = 0; i < symbols.count; i++)
        if (strncmp(symbols.names[i], text, strlen(text)) == 0)
            return true;
    while (*text && symbols_find(symbols, text, 1))
        text++;
    return !*text;
}

static bool is_xml(struct line_reader *input, struct symbols symbols)
{
    static const char *const starts[] = {"<?xml", "<opensudoku", "<!--", "<sudoku", "<puzzle"};
    for (size_t i = 0; i < COUNT(starts); i++)
        if (has_text(input, 0, starts[i]) && !may_spell(symbols, starts[i]))
            return true;
    return false;
}

/* Whether it has only numbers, and a row or a puzzle on each line, as Python prints them. */
static bool is_printed(const char *text, size_t size)
{
    const size_t start = strcspn(text, "-" DIGITS),
                 end = MIN(size, start + strcspn(text + start, "\r\n"));
    const size_t close = start + strcspn(text + start, "]");
    int depth = 0;
    for (size_t at = 0; at < MIN(start, size); at++)
        depth += text[at] == '[';
    return strspn(text, "[], \t\r\n-+.e" DIGITS) >= size && depth <= 2 && close < end &&
           close + strspn(text + close, "], \t") >= end;
}

/* A list without objects is left to the reader of text, unless it is clearly JSON and no more. */
static bool is_json_list(struct line_reader *input, size_t start)
{
    const size_t size = measure_value(input, start, false);
    if (is_printed(line_reader_ahead(input) + start, size))
        return false;
    if (size > MAX_LINE)
        return has_text(input, start, "[[") || has_text(input, start, "[\"");
    json_t *list = parse_value(input, start, size, &(json_error_t){0});
    const json_t *first = json_array_get(list, 0);
    const bool row = !json_is_array(first) && !json_is_object(first) &&
                     json_string_length(first) < MIN_SYMBOLS &&
                     json_array_size(list) <= MAX_SYMBOLS;
    json_decref(list);
    if (!first)
        return false;
    const int next = line_reader_peek(input, start + size + measure_remarks(input, start + size));
    return next < 0 || (!row && (next == '[' || next == '{'));
}

static bool is_json(struct line_reader *input)
{
    const size_t start = measure_remarks(input, 0);
    if (has_text(input, start, "["))
        return has_text(input, start, "[{") || is_json_list(input, start);
    return has_text(input, start, "{\"") || has_text(input, start, "{/") ||
           has_text(input, start, "ipuz({");
}

passdoku_status read_any(struct parser *parser, passdoku_reader reader)
{
    struct line_reader input = {.reader = reader};
    memset(&parser->file, 0, sizeof parser->file);
    if (is_json(&input))
        read_json(parser, &input);
    else if (is_xml(&input, parser->symbols))
        read_opensudoku(parser, &input);
    else
        read_text(parser, &input);
    line_reader_free(&input);
    return parser->out_of_memory ? PASSDOKU_NO_MEMORY : input.status;
}
