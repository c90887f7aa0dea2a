/* Reads a file of puzzles in any format, which its first characters give away. */
#include <inttypes.h>
#include <string.h>

#include "base/scan.h"
#include "sudoku/formats/delivery.h"
#include "sudoku/formats/json/read.h"
#include "sudoku/formats/json/scanner.h"
#include "sudoku/formats/opensudoku.h"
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
    const int next = line_reader_peek(input, start + size + measure_comments(input, start + size));
    return next < 0 || (!row && (next == '[' || next == '{'));
}

static bool is_json(struct line_reader *input)
{
    const size_t start = measure_comments(input, 0);
    if (has_text(input, start, "["))
        return has_text(input, start, "[{") || is_json_list(input, start);
    return has_text(input, start, "{\"") || has_text(input, start, "{/") ||
           has_text(input, start, "ipuz({");
}

static passdoku_status read_any(passdoku_parser *parser, passdoku_reader reader)
{
    struct line_reader input = {.reader = reader};
    memset(&parser->file, 0, sizeof parser->file);
    parser->out_of_memory = parser->stopped = false;
    if (is_json(&input))
        read_json(parser, &input);
    else if (is_xml(&input, symbols_of(&parser->symbols)))
        read_opensudoku(parser, &input);
    else
        read_text(parser, &input);
    line_reader_free(&input);
    buffer_free(&parser->metadata);
    held_free(parser);
    return parser->out_of_memory ? PASSDOKU_NO_MEMORY : input.status;
}

passdoku_status passdoku_read(passdoku_context *context, passdoku_parser *parser,
                              passdoku_reader reader, passdoku_entry_handler *handler, void *user)
{
    passdoku_parser *own = NULL;
    if (!parser && passdoku_parser_new(context, &own, NULL))
        return PASSDOKU_NO_MEMORY;
    parser = parser ? parser : own;
    parser->handler = handler;
    parser->user = user;
    const passdoku_status status = read_any(parser, reader);
    passdoku_parser_free(own);
    if (status == PASSDOKU_NO_MEMORY)
        return FAIL_NO_MEMORY(context);
    return status ? FAIL(context, status, "cannot read the input") : PASSDOKU_OK;
}

struct filter {
    passdoku_context *context;
    passdoku_entry_handler *handler;
    void *user;
    bool found;
    passdoku_status status;
};

static bool pass_on_puzzle(void *user, const passdoku_entry *entry)
{
    struct filter *filter = user;
    filter->found = true;
    if (entry->error)
        filter->status = BAD(filter->context, "%s", entry->error);
    return !filter->status && filter->handler(filter->user, entry);
}

passdoku_status passdoku_read_puzzles(passdoku_context *context, passdoku_parser *parser,
                                      passdoku_reader reader, passdoku_entry_handler *handler,
                                      void *user)
{
    struct filter filter = {context, handler, .user = user};
    const passdoku_status status = passdoku_read(context, parser, reader, pass_on_puzzle, &filter);
    if (status)
        return status;
    return filter.found ? filter.status : BAD(context, "there is no puzzle in it");
}

/* Where a handler puts what it keeps, and why it has stopped. */
struct result {
    passdoku_context *context;
    passdoku_status status;
    passdoku_puzzle *puzzle;
    passdoku_collection *collection;
};

static bool keep_only_puzzle(void *user, const passdoku_entry *entry)
{
    struct result *result = user;
    if (result->puzzle)
        result->status = FAIL(result->context, PASSDOKU_BAD_ARGUMENT,
                              "line %" PRIu64 ": this is a second puzzle", entry->line);
    else
        result->status = passdoku_puzzle_copy(result->context, &result->puzzle, &entry->puzzle);
    return !result->status;
}

passdoku_status passdoku_read_one(passdoku_context *context, passdoku_puzzle **puzzle,
                                  passdoku_parser *parser, passdoku_reader reader)
{
    struct result result = {.context = context};
    passdoku_status status =
        passdoku_read_puzzles(context, parser, reader, keep_only_puzzle, &result);
    status = status ? status : result.status;
    if (status)
        passdoku_puzzle_free(result.puzzle);
    *puzzle = status ? NULL : result.puzzle;
    return status;
}

passdoku_status passdoku_parse(passdoku_context *context, passdoku_puzzle **puzzle,
                               const char *text)
{
    struct span rest = span_of_string(text);
    return passdoku_read_one(context, puzzle, NULL, span_reader(&rest));
}

static bool keep_entry(void *user, const passdoku_entry *entry)
{
    struct result *result = user;
    result->status = passdoku_collection_add(result->context, result->collection, entry);
    if (!result->status)
        result->status =
            context_progress(result->context, passdoku_collection_count(result->collection), 0);
    return !result->status;
}

passdoku_status passdoku_read_all(passdoku_context *context, passdoku_collection **collection,
                                  passdoku_parser *parser, passdoku_reader reader)
{
    struct result result = {.context = context};
    passdoku_status status = passdoku_collection_new(context, &result.collection);
    if (!status)
        status = passdoku_read(context, parser, reader, keep_entry, &result);
    if (status || (status = result.status))
        passdoku_collection_free(result.collection);
    *collection = status ? NULL : result.collection;
    return status;
}
