#include "native/old/layout.h"

#include <string.h>

/* ---- To the page ---- */

static void put_hex(struct buffer *json, const passdoku_layout *layout)
{
    const passdoku_box box = passdoku_layout_box(layout);
    struct buffer bytes = {0};
    int cells[PASSDOKU_MAX_SYMBOLS];
    buffer_add(&bytes, (uint8_t[]){(uint8_t)box.rows, (uint8_t)box.columns}, 2);
    for (int region = 0, count; !passdoku_layout_is_plain(layout) &&
                                (count = passdoku_layout_region(layout, cells, region));
         region++) {
        buffer_add_char(&bytes, (char)count);
        for (int i = 0; i < count; i++) {
            const passdoku_place at = passdoku_layout_place(layout, cells[i]);
            buffer_add(&bytes, (uint8_t[]){(uint8_t)at.layer, (uint8_t)at.row, (uint8_t)at.column},
                       3);
        }
    }
    json_put_hex(json, "hex", bytes.bytes, bytes.size);
    json->failed |= bytes.failed;
    buffer_free(&bytes);
}

static void put_cell(struct buffer *json, const char *name, const passdoku_cell_look *look)
{
    json_open(json, NULL, '{');
    json_put_text(json, "name", name);
    json_put_integer(json, "row", look->row);
    json_put_integer(json, "column", look->column);
    json_put_integer(json, "tile", look->tile);
    json_put_integer(json, "background", look->background);
    json_put_boolean(json, "falling", look->falling);
    json_put_boolean(json, "rising", look->rising);
    json_put_text(json, "tags", look->tags);
    json_close(json, '}');
}

static bool is_usual(const passdoku_layout *layout)
{
    const char *variant = passdoku_layout_variant(layout);
    const passdoku_box squarest = passdoku_box_squarest(passdoku_layout_size(layout));
    return variant && !*variant && passdoku_layout_box(layout).rows == squarest.rows;
}

passdoku_status put_layout(struct request *request, const passdoku_layout *layout)
{
    struct buffer *json = &request->reply;
    passdoku_cell_look looks[PASSDOKU_MAX_CELLS];
    char name[PASSDOKU_CELL_NAME_SIZE];
    int rows, columns;
    const char *rules;
    passdoku_status status = passdoku_layout_look(request->context, looks, &rows, &columns, layout);
    if (status || (status = passdoku_layout_rules(request->context, &rules, layout)))
        return status;
    json_open(json, "layout", '{');
    put_hex(json, layout);
    json_put_integer(json, "size", passdoku_layout_size(layout));
    json_put_boolean(json, "usual", is_usual(layout));
    json_put_text(json, "rules", rules);
    json_put_integer(json, "rows", rows);
    json_put_integer(json, "columns", columns);
    json_open(json, "cells", '[');
    for (int cell = 0; cell < passdoku_layout_cells(layout); cell++)
        put_cell(json, passdoku_layout_cell_name(layout, name, cell), &looks[cell]);
    json_close(json, ']');
    json_close(json, '}');
    return PASSDOKU_OK;
}

void put_cells(struct buffer *json, const char *name, const passdoku_puzzle *puzzle,
               int (*symbol_in)(const passdoku_puzzle *puzzle, int cell))
{
    json_open(json, name, '[');
    for (int cell = 0; cell < passdoku_puzzle_cells(puzzle); cell++)
        json_put_integer(json, NULL, symbol_in(puzzle, cell));
    json_close(json, ']');
}

/* ---- From the page ---- */

/* Returns false if the bytes end within a region. */
static bool split_regions(struct buffer *places, struct buffer *counts, const uint8_t *at,
                          const uint8_t *end)
{
    while (at < end) {
        const int count = *at++;
        if (3 * count > end - at)
            return false;
        buffer_add(counts, &count, sizeof count);
        for (int i = 0; i < count; i++, at += 3)
            buffer_add(places, &(passdoku_place){at[0], at[1], at[2]}, sizeof(passdoku_place));
    }
    return true;
}

static passdoku_status parse_layout(struct request *request, passdoku_layout **layout,
                                    const struct bytes *bytes)
{
    const passdoku_box box = {bytes->data[0], bytes->size ? bytes->data[1] : 0};
    if (bytes->size <= 2)
        return passdoku_layout_new(request->context, layout, box, NULL);
    struct buffer places = {0}, counts = {0};
    passdoku_status status;
    if (!split_regions(&places, &counts, bytes->data + 2, bytes->data + bytes->size))
        status = refuse(request, "its layout is cut short");
    else if (places.failed || counts.failed)
        status = refuse_no_memory(request);
    else
        status = passdoku_layout_of_regions(request->context, layout, box.rows * box.columns,
                                            (const void *)places.bytes, (const void *)counts.bytes,
                                            (int)(counts.size / sizeof(int)));
    buffer_free(&places);
    buffer_free(&counts);
    return status;
}

/* The last one is kept and lent, since it comes again with every key that is pressed. */
static passdoku_status take_layout(struct request *request, const passdoku_layout **layout,
                                   const struct bytes *bytes)
{
    static passdoku_layout *last;
    static struct buffer spelled;
    passdoku_status status = PASSDOKU_OK;
    if (!last || spelled.size != bytes->size ||
        memcmp(spelled.bytes, bytes->data, bytes->size) != 0) {
        passdoku_layout_free(last);
        last = NULL;
        buffer_free(&spelled);
        buffer_add(&spelled, bytes->data, bytes->size);
        status = spelled.failed ? refuse_no_memory(request) : parse_layout(request, &last, bytes);
    }
    *layout = last;
    return status;
}

passdoku_status take_puzzle(struct request *request, const struct bytes *layout_bytes,
                            const struct bytes *cells, const struct bytes *symbol_list)
{
    const passdoku_layout *layout;
    passdoku_symbols *symbols = NULL;
    passdoku_status status = take_layout(request, &layout, layout_bytes);
    if (!status && cells->size != (size_t)passdoku_layout_cells(layout))
        status = refuse(request, "its cells do not fit its layout");
    if (!status && symbol_list)
        status = passdoku_symbols_parse(request->context, &symbols, text_of(symbol_list));
    if (!status)
        status = passdoku_puzzle_of_layout(request->context, &request->puzzle, layout, cells->data,
                                           NULL, symbols);
    passdoku_symbols_free(symbols);
    return status;
}

/* The layout of a stored game, if the cells fit it. */
EXPORT(passdoku_status, layout, struct request *request, const struct bytes *layout,
       const struct bytes *cells)
{
    const passdoku_status status = take_puzzle(request, layout, cells, NULL);
    return status ? status : put_layout(request, passdoku_puzzle_layout(request->puzzle));
}
