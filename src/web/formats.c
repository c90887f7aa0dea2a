/* Puzzles from and to text. */
#include "sudoku/formats/text/read.h"
#include "sudoku/formats/write_text.h"
#include "sudoku/grid/variant.h"
#include "web/layout.h"

struct reading {
    struct request *request;
    int entries;
    passdoku_status status;
};

static void put_puzzle(struct buffer *json, passdoku_puzzle puzzle, struct symbols symbols)
{
    const passdoku_layout *layout = puzzle.layout;
    put_shape(json, layout);
    json_put_bytes(json, "clues", puzzle.clues, layout->cells);
    json_open(json, "marks", '[');
    for (int cell = 0; cell < layout->cells; cell++)
        json_put_set(json, NULL, puzzle.marks && !puzzle.clues[cell] ? puzzle.marks[cell] : 0);
    json_close(json, ']');
    json_open(json, "symbols", '[');
    for (int symbol = 1; symbol <= layout->symbols; symbol++)
        json_put_text(json, NULL, symbol_name(symbols, symbol));
    json_close(json, ']');
}

static bool take_first(void *user, const passdoku_entry *entry)
{
    struct reading *reading = user;
    if (reading->entries++)
        return true;
    if (entry->error)
        reading->status =
            FAIL(reading->request->context, PASSDOKU_BAD_ARGUMENT, "%s", entry->error);
    else
        put_puzzle(&reading->request->reply, entry->puzzle, entry->puzzle.style.symbols);
    return true;
}

/* The first puzzle in a text, and how many it has. `size` may be 0, and `variant` empty. */
EXPORT(passdoku_status, read, struct request *request, const struct bytes *text, int size,
       const struct bytes *variant)
{
    struct reading reading = {.request = request};
    passdoku_parser parser = {size, .handler = take_first, .user = &reading};
    const char *names = text_of(variant);
    scan_variant(&names, &parser.variant);
    const passdoku_status status =
        variant_check(request->context, passdoku_box_squarest(size ? size : 9), parser.variant);
    if (status)
        return status;

    struct span rest = {text->data, text->size};
    struct line_reader input = {.reader = span_reader(&rest)};
    read_text(&parser, &input);
    line_reader_free(&input);
    parser_release(&parser);
    if (parser.out_of_memory || input.status)
        return FAIL_NO_MEMORY(request->context);
    if (!reading.entries)
        return FAIL(request->context, PASSDOKU_BAD_ARGUMENT, "there is no puzzle in it");
    json_put_integer(&request->reply, "count", reading.entries);
    return reading.status;
}

/* The same for a puzzle that the page has taken apart itself. */
EXPORT(passdoku_status, adopt, struct request *request, const struct bytes *layout,
       const struct bytes *cells)
{
    passdoku_puzzle puzzle;
    const passdoku_status status = take_puzzle(request->context, &puzzle, layout, cells);
    if (!status)
        put_puzzle(&request->reply, puzzle, symbols_numbers());
    return status;
}

EXPORT(passdoku_status, write, struct request *request, const struct bytes *layout,
       const struct bytes *cells, bool as_csv)
{
    passdoku_puzzle puzzle;
    const passdoku_status status = take_puzzle(request->context, &puzzle, layout, cells);
    if (status)
        return status;
    struct buffer text = {0};
    write_as_text(&text, puzzle, style_of(as_csv ? PASSDOKU_FORMAT_CSV : PASSDOKU_FORMAT_GRID));
    json_put_buffer(&request->reply, "text", &text);
    return PASSDOKU_OK;
}
