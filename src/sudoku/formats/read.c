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

static bool is_xml(struct feed *feed, struct symbols symbols)
{
    static const char *const starts[] = {"<?xml", "<opensudoku", "<!--", "<sudoku", "<puzzle"};
    for (size_t i = 0; i < COUNT(starts); i++)
        if (has_text(feed, 0, starts[i]) && !may_spell(symbols, starts[i]))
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
static bool is_json_list(struct feed *feed, size_t start)
{
    const size_t size = measure_value(feed, start, false);
    if (is_printed(feed_ahead(feed) + start, size))
        return false;
    if (size > MAX_LINE)
        return has_text(feed, start, "[[") || has_text(feed, start, "[\"");
    json_t *list = parse_value(feed, start, size, &(json_error_t){0});
    const json_t *first = json_array_get(list, 0);
    const bool row = !json_is_array(first) && !json_is_object(first) &&
                     json_string_length(first) < MIN_SYMBOLS &&
                     json_array_size(list) <= MAX_SYMBOLS;
    json_decref(list);
    if (!first)
        return false;
    const int next = feed_peek(feed, start + size + measure_remarks(feed, start + size));
    return next < 0 || (!row && (next == '[' || next == '{'));
}

static bool is_json(struct feed *feed)
{
    const size_t start = measure_remarks(feed, 0);
    if (has_text(feed, start, "["))
        return has_text(feed, start, "[{") || is_json_list(feed, start);
    return has_text(feed, start, "{\"") || has_text(feed, start, "{/") ||
           has_text(feed, start, "ipuz({");
}

passdoku_status read_any(struct intake *intake, passdoku_reader reader)
{
    struct feed feed = {.reader = reader};
    memset(&intake->file, 0, sizeof intake->file);
    if (is_json(&feed))
        read_json(intake, &feed);
    else if (is_xml(&feed, intake->symbols))
        read_opensudoku(intake, &feed);
    else
        read_text(intake, &feed);
    feed_free(&feed);
    return intake->out_of_memory ? PASSDOKU_NO_MEMORY : feed.status;
}
