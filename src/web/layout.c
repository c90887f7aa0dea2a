#include "web/layout.h"

#include <stdlib.h>

#include "draw/diagram.h"
#include "draw/legend.h"
#include "sudoku/grid/names.h"
#include "sudoku/grid/own_layout.h"
#include "sudoku/grid/variant_layout.h"

/* ---- To the page ---- */

static void put_layout(struct buffer *json, const passdoku_layout *layout)
{
    struct buffer bytes = {0};
    buffer_add(&bytes, (uint8_t[]){(uint8_t)layout->box.rows, (uint8_t)layout->box.columns}, 2);
    for (int region = 0; !layout->plain && region < layout->regions; region++) {
        const struct list cells = layout->cells_in[region];
        buffer_add_char(&bytes, (char)cells.count);
        for (int i = 0; i < cells.count; i++)
            buffer_add(&bytes, &layout->place[cells.items[i]], sizeof(struct place));
    }
    json_put_hex(json, "hex", bytes.bytes, bytes.size);
    json->failed |= bytes.failed;
    buffer_free(&bytes);
}

static void put_cell(struct buffer *json, const passdoku_layout *layout,
                     const struct diagram *diagram, int cell)
{
    const struct place spot = layout->place[cell];
    const struct diagram_cell *field = diagram_cell_at(diagram, spot.layer, spot.row, spot.column);
    const struct extent offset = diagram_offset(diagram, spot.layer);
    struct buffer words = {0};
    json_open(json, NULL, '{');
    name_cell(&words, layout, cell);
    json_put_buffer(json, "name", &words);
    json_put_integer(json, "row", offset.rows + spot.row);
    json_put_integer(json, "column", offset.columns + spot.column);
    json_put_integer(json, "tile", field->tile);
    json_put_integer(json, "background", (int)cell_background(field));
    json_put_boolean(json, "falls", diagram_has_strokes(diagram) && field->within & IN_FALLING);
    json_put_boolean(json, "rises", diagram_has_strokes(diagram) && field->within & IN_RISING);
    for (int i = 0; i < MAX_TAGS && field->tags[i]; i++)
        buffer_printf(&words, "%s%s", i ? " " : "", tag_name(field->tags[i]).text);
    json_put_buffer(json, "tags", &words);
    json_close(json, '}');
}

static void put_drawing(struct buffer *json, const passdoku_layout *layout,
                        const struct diagram *diagram)
{
    struct buffer rules = {0};
    say_rules(&rules, diagram);
    json_put_buffer(json, "rules", &rules);
    json_put_integer(json, "rows", diagram_extent(diagram).rows);
    json_put_integer(json, "columns", diagram_extent(diagram).columns);
    json_open(json, "cells", '[');
    for (int cell = 0; cell < layout->cells; cell++)
        put_cell(json, layout, diagram, cell);
    json_close(json, ']');
}

void put_shape(struct buffer *json, const passdoku_layout *layout)
{
    struct diagram *diagram = diagram_of_layout(layout);
    json_open(json, "layout", '{');
    put_layout(json, layout);
    json_put_integer(json, "size", layout->symbols);
    json_put_boolean(json, "usual", !layout->variant && box_is_squarest(layout->box));
    if (diagram)
        put_drawing(json, layout, diagram);
    json_close(json, '}');
    json->failed |= !diagram;
    diagram_free(diagram);
}

/* ---- From the page ---- */

static bool is_new_spot(const uint8_t *region, size_t index)
{
    const uint8_t *spot = region + 3 * index;
    for (const uint8_t *other = region; other < spot; other += 3)
        if (memcmp(other, spot, 3) == 0)
            return false;
    return spot[0] < MAX_SIDE && spot[1] < MAX_SIDE && spot[2] < MAX_SIDE;
}

static bool add_regions(struct layout_builder *builder, const uint8_t *at, const uint8_t *end)
{
    while (at < end) {
        const size_t count = *at++;
        if (!count || count > (size_t)box_symbols(builder->box) || 3 * count > (size_t)(end - at))
            return false;
        for (size_t i = 0; i < count; i++) {
            if (!is_new_spot(at, i))
                return false;
            layout_builder_add(builder, (struct place){at[3 * i], at[3 * i + 1], at[3 * i + 2]});
        }
        layout_builder_close(builder);
        at += 3 * count;
    }
    return true;
}

static passdoku_status parse_layout(passdoku_context *context, passdoku_layout **layout,
                                    const struct bytes *bytes)
{
    const passdoku_box box = {bytes->data[0], bytes->size ? bytes->data[1] : 0};
    const int n = box_symbols(box);
    if (bytes->size <= 2) {
        const passdoku_status status = passdoku_box_check(context, box);
        return status                        ? status
               : (*layout = layout_new(box)) ? PASSDOKU_OK
                                             : FAIL_NO_MEMORY(context);
    }
    if (n < MIN_SYMBOLS || n > MAX_SYMBOLS)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a puzzle has %d to %d symbols", MIN_SYMBOLS,
                    MAX_SYMBOLS);
    struct layout_builder builder;
    layout_builder_start(&builder, passdoku_box_squarest(n));
    if (!add_regions(&builder, bytes->data + 2, bytes->data + bytes->size))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "each region needs from 1 to %d cells, all different", n);
    return layout_of_user(context, layout, &builder);
}

/* The last one is kept, since it comes again with every key that is pressed. */
passdoku_status take_layout(passdoku_context *context, const passdoku_layout **layout,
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
        status = spelled.failed ? FAIL_NO_MEMORY(context) : parse_layout(context, &last, bytes);
    }
    *layout = last;
    return status;
}

passdoku_status take_puzzle(passdoku_context *context, passdoku_puzzle *puzzle,
                            const struct bytes *layout, const struct bytes *cells)
{
    *puzzle = (passdoku_puzzle){.clues = cells->data};
    const passdoku_status status = take_layout(context, &puzzle->layout, layout);
    if (status)
        return status;
    if (cells->size != (size_t)puzzle->layout->cells)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "the puzzle has %zu cells, but its layout has %d", cells->size,
                    puzzle->layout->cells);
    for (size_t cell = 0; cell < cells->size; cell++)
        if (cells->data[cell] > puzzle->layout->symbols)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT, "cell %zu has no number from 0 to %d",
                        cell + 1, puzzle->layout->symbols);
    return PASSDOKU_OK;
}
