#include "sudoku/formats/json/write_layout.h"

#include "sudoku/grid/names.h"
#include "sudoku/grid/variant.h"

static json_t *json_of_places(const passdoku_layout *layout)
{
    json_t *list = json_array();
    struct buffer name = {0};
    for (int cell = 0; cell < layout->cells; cell++, name.size = 0) {
        name_cell(&name, layout, cell);
        json_array_append_new(list, json_of_text(&name));
    }
    buffer_free(&name);
    return list;
}

static json_t *json_of_regions(const passdoku_layout *layout)
{
    json_t *regions = json_array();
    for (int region = 0; region < layout->regions; region++)
        json_array_append_new(regions, json_of_list(layout->cells_in[region]));
    return regions;
}

void json_add_layout(json_t *object, const passdoku_layout *layout)
{
    char names[VARIANT_TEXT_SIZE];
    if (layout->plain)
        return;
    if (*variant_spell(names, layout->variant))
        json_object_set_new(object, "variant", json_string(names));
    if (!layout_is_square(layout))
        json_object_set_new(object, "cells", json_of_places(layout));
    json_object_set_new(object, "regions", json_of_regions(layout));
}
