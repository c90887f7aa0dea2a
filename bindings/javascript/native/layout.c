#include "native/layout.h"

/* ---- From JavaScript ---- */

/* The last one is kept, since a game or a file asks for the same again and again. */
static passdoku_status unpack(struct call *call, const passdoku_layout **layout, struct span bytes)
{
    static passdoku_layout *last;
    static struct buffer packed;
    if (!last || packed.size != bytes.size || memcmp(packed.bytes, bytes.bytes, bytes.size) != 0) {
        passdoku_layout_free(last);
        last = NULL;
        buffer_free(&packed);
        buffer_add(&packed, bytes.bytes, bytes.size);
        TRY(packed.failed ? run_out(call)
                          : passdoku_layout_unpack(call->context, &last, bytes.bytes));
    }
    *layout = last;
    return PASSDOKU_OK;
}

passdoku_status take_layout(struct call *call, const passdoku_layout **layout)
{
    const int size = (int)number_of(call, "size", 0);
    struct span file = bytes_of(call, "layoutFile");
    if (file.bytes)
        TRY(passdoku_read_layout(call->context, &call->layout, span_reader(&file), size));
    *layout = call->layout;
    if (is_given(call, "layout"))
        TRY(unpack(call, layout, bytes_of(call, "layout")));
    if (*layout && size && passdoku_layout_size(*layout) != size)
        return refuse(call, "the layout is for size %d, and not %d", passdoku_layout_size(*layout),
                      size);
    return PASSDOKU_OK;
}

passdoku_status take_box(struct call *call, passdoku_box *box)
{
    return passdoku_box_choose(call->context, box, (int)number_of(call, "size", 0),
                               text_of(call, "box"));
}

passdoku_status take_layout_or_box(struct call *call, const passdoku_layout **layout,
                                   passdoku_box *box)
{
    *box = (passdoku_box){0};
    TRY(take_layout(call, layout));
    return *layout ? PASSDOKU_OK : take_box(call, box);
}

/* ---- To JavaScript ---- */

void put_shape(struct call *call, const passdoku_layout *layout, const char *variant)
{
    const passdoku_box box = passdoku_layout_box(layout);
    char text[sizeof "64x64"], *end = spell_decimal(text, (uint64_t)box.rows);
    *end++ = 'x';
    spell_decimal(end, (uint64_t)box.columns);
    json_put_integer(&call->reply, "size", passdoku_layout_size(layout));
    json_put_text(&call->reply, "box", text);
    put_text_or_null(&call->reply, "variant", variant);
}

passdoku_status put_layout(struct call *call, const passdoku_layout *layout)
{
    struct buffer *json = &call->reply;
    json_open(json, "layout", '{');
    put_shape(call, layout, passdoku_layout_variant(layout));
    json_put_boolean(json, "isPlain", passdoku_layout_is_plain(layout));
    json_close(json, '}');
    return passdoku_layout_pack(call->context, call_output(call), layout);
}

/* ---- Calls ---- */

CALL(layoutOf)
{
    const passdoku_layout *given;
    passdoku_layout *made;
    passdoku_box box;
    const char *variant = text_of(call, "variant");
    TRY(take_layout_or_box(call, &given, &box));
    TRY(given ? passdoku_layout_extend(call->context, &made, given, variant)
              : passdoku_layout_new(call->context, &made, box.rows ? box : passdoku_box_squarest(9),
                                    variant));
    const passdoku_status status = put_layout(call, made);
    passdoku_layout_free(made);
    return status;
}

CALL(layoutOfRegions)
{
    const struct span places = bytes_of(call, "places"), counts = bytes_of(call, "counts");
    TRY(passdoku_layout_of_regions(call->context, &call->layout, (int)number_of(call, "size", 0),
                                   (const void *)places.bytes, (const void *)counts.bytes,
                                   (int)(counts.size / sizeof(int))));
    return put_layout(call, call->layout);
}

CALL(names)
{
    struct buffer *json = &call->reply;
    const passdoku_layout *layout;
    char name[PASSDOKU_CELL_NAME_SIZE];
    TRY(take_layout(call, &layout));
    json_open(json, "names", '[');
    for (int cell = 0; cell < passdoku_layout_cells(layout); cell++)
        json_put_text(json, NULL, passdoku_layout_cell_name(layout, name, cell));
    json_close(json, ']');
    return PASSDOKU_OK;
}

CALL(places)
{
    struct buffer *json = &call->reply;
    const passdoku_layout *layout;
    TRY(take_layout(call, &layout));
    json_open(json, "places", '[');
    for (int cell = 0; cell < passdoku_layout_cells(layout); cell++) {
        const passdoku_place place = passdoku_layout_place(layout, cell);
        json_open(json, NULL, '{');
        json_put_integer(json, "layer", place.layer);
        json_put_integer(json, "row", place.row);
        json_put_integer(json, "column", place.column);
        json_close(json, '}');
    }
    json_close(json, ']');
    return PASSDOKU_OK;
}

CALL(regions)
{
    struct buffer *json = &call->reply;
    const passdoku_layout *layout;
    int cells[PASSDOKU_MAX_SYMBOLS];
    TRY(take_layout(call, &layout));
    json_open(json, "regions", '[');
    for (int region = 0, count; (count = passdoku_layout_region(layout, cells, region)); region++)
        json_put_ints(json, NULL, cells, count);
    json_close(json, ']');
    return PASSDOKU_OK;
}

static void put_look(struct buffer *json, const passdoku_cell_look *look)
{
    json_open(json, NULL, '{');
    json_put_integer(json, "row", look->row);
    json_put_integer(json, "column", look->column);
    json_put_integer(json, "tile", look->tile);
    json_put_integer(json, "background", look->background);
    json_put_boolean(json, "falling", look->falling);
    json_put_boolean(json, "rising", look->rising);
    json_put_text(json, "tags", look->tags);
    json_close(json, '}');
}

CALL(look)
{
    const passdoku_layout *layout;
    passdoku_cell_look looks[PASSDOKU_MAX_CELLS];
    int rows, columns;
    const char *rules;
    TRY(take_layout(call, &layout));
    TRY(passdoku_layout_look(call->context, looks, &rows, &columns, layout));
    TRY(passdoku_layout_rules(call->context, &rules, layout));

    struct buffer *json = &call->reply;
    json_put_integer(json, "rows", rows);
    json_put_integer(json, "columns", columns);
    json_put_text(json, "rules", rules);
    json_open(json, "cells", '[');
    for (int cell = 0; cell < passdoku_layout_cells(layout); cell++)
        put_look(json, &looks[cell]);
    json_close(json, ']');
    return PASSDOKU_OK;
}
