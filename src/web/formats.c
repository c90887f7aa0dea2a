/* Puzzles from and to text. */
#include "sudoku/grid/variant.h"
#include "sudoku/formats/text/read.h"
#include "sudoku/formats/write_text.h"
#include "web/layout.h"

struct reading {
    struct request *request;
    int entries;
    passdoku_status status;
};

static void put_puzzle(struct buffer *json, struct position position, struct symbols symbols)
{
    const struct layout *layout = position.layout;
    put_shape(json, layout);
    put_cells(json, "clues", position.cells, layout->cells);
    put_open(json, "marks", '[');
    for (int cell = 0; cell < layout->cells; cell++)
        put_set(json, NULL, position.marks && !position.cells[cell] ? position.marks[cell] : 0);
    put_close(json, ']');
    put_open(json, "symbols", '[');
    for (int symbol = 1; symbol <= layout->symbols; symbol++)
        put_text(json, NULL, symbol_name(symbols, symbol));
    put_close(json, ']');
}

static void take_first(void *user, const struct entry *entry)
{
    struct reading *reading = user;
    if (reading->entries++)
        return;
    if (entry->error)
        reading->status =
            FAIL(reading->request->context, PASSDOKU_BAD_ARGUMENT, "%s", entry->error);
    else
        put_puzzle(&reading->request->reply, entry->position, entry->style.symbols);
}

/* The first puzzle in a text, and how many it has. `size` may be 0, and `variant` empty. */
EXPORT(passdoku_status, read, struct request *request, const struct bytes *text, int size,
       const struct bytes *variant)
{
    struct reading reading = {.request = request};
    struct intake intake = {size, .take = take_first, .user = &reading};
    const char *names = text_of(variant);
    scan_variant(&names, &intake.variant);
    const passdoku_status status =
        variant_check(request->context, box_squarest(size ? size : 9), intake.variant);
    if (status)
        return status;

    struct span rest = {text->data, text->size};
    struct feed feed = {.reader = span_reader(&rest)};
    read_text(&intake, &feed);
    feed_free(&feed);
    intake_free(&intake);
    if (intake.out_of_memory || feed.status)
        return FAIL_NO_MEMORY(request->context);
    if (!reading.entries)
        return FAIL(request->context, PASSDOKU_BAD_ARGUMENT, "there is no puzzle in it");
    put_number(&request->reply, "count", reading.entries);
    return reading.status;
}

/* The same for a puzzle that the page has taken apart itself. */
EXPORT(passdoku_status, adopt, struct request *request, const struct bytes *layout,
       const struct bytes *cells)
{
    struct position position;
    const passdoku_status status = take_position(request->context, &position, layout, cells);
    if (!status)
        put_puzzle(&request->reply, position, symbols_numbers());
    return status;
}

EXPORT(passdoku_status, write, struct request *request, const struct bytes *layout,
       const struct bytes *cells, bool as_csv)
{
    struct position position;
    const passdoku_status status = take_position(request->context, &position, layout, cells);
    if (status)
        return status;
    struct buffer text = {0};
    write_position(&text, position, style_of(as_csv ? NOTATION_CSV : NOTATION_GRID));
    put_words(&request->reply, "text", &text);
    return PASSDOKU_OK;
}
