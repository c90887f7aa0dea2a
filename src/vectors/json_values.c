#include "vectors/json_values.h"

#include "sudoku/grid/constraint.h"

void json_must_have_memory(bool enough)
{
    json_malloc_t allocate;
    json_get_alloc_funcs(&allocate, NULL);
    if (!enough)
        allocate(SIZE_MAX);
}

json_t *json_of_text(struct buffer *text)
{
    const char *string = buffer_string(text);
    json_must_have_memory(!text->failed);
    return json_stringn(string, text->size);
}

json_t *json_of_bytes(const void *bytes, size_t size)
{
    struct buffer hex = {0};
    buffer_add_hex(&hex, bytes, size);
    json_t *string = json_of_text(&hex);
    buffer_free(&hex);
    return string;
}

json_t *json_of_cells(const uint8_t *cells, int count)
{
    /* One shared value per symbol spares an allocation per cell. */
    json_t *numbers[MAX_SYMBOLS + 1] = {0}, *list = json_array();
    for (int cell = 0; cell < count; cell++) {
        json_t **number = &numbers[cells[cell]];
        *number = *number ? json_incref(*number) : json_integer(cells[cell]);
        json_array_append_new(list, *number);
    }
    return list;
}

json_t *json_of_list(struct list list)
{
    json_t *items = json_array();
    for (int i = 0; i < list.count; i++)
        json_array_append_new(items, json_integer(list.items[i]));
    return items;
}

json_t *json_of_view(const struct masked_grid *grid, enum view view)
{
    uint8_t cells[MAX_CELLS];
    return json_of_cells(masked_grid_view(cells, grid, view).clues, grid->layout->cells);
}

json_t *json_of_mask(const struct masked_grid *grid)
{
    uint8_t mask[MAX_MASK_SIZE];
    mask_pack(mask, grid);
    return json_of_bytes(mask, mask_size(grid->layout));
}

json_t *json_of_constraints(struct span constraints)
{
    json_t *list = json_array();
    for (passdoku_constraint each = {0}; constraints_next(constraints, &each);) {
        json_t *cells = each.count ? json_array() : NULL;
        json_t *sum = states_sum(each) ? json_integer(each.sum) : NULL;
        for (int i = 0; i < each.count; i++)
            json_array_append_new(cells, json_integer(each.cells[i]));
        json_array_append_new(list,
                              json_pack("{ss so* so*}", "kind", constraint_kinds[each.kind].name,
                                        "cells", cells, "sum", sum));
    }
    return list;
}

static int add_dumped(const char *part, size_t size, void *text)
{
    buffer_add(text, part, size);
    return 0;
}

static void dump(struct buffer *text, const json_t *value, size_t flags)
{
    if (json_dump_callback(value, add_dumped, text, flags | JSON_ENCODE_ANY) != 0)
        text->failed = true;
}

static void start_line(struct buffer *text, const char *before, int depth)
{
    buffer_printf(text, "%s\n%*s", before, 2 * depth, "");
}

static void add_indented(struct buffer *text, json_t *value, int depth)
{
    if (json_object_size(value) > 0 && !json_object_get(value, "kind")) {
        const char *name, *before = "{";
        json_t *member;
        json_object_foreach (value, name, member) {
            start_line(text, before, depth + 1);
            buffer_printf(text, "\"%s\": ", name);
            add_indented(text, member, depth + 1);
            before = ",";
        }
        start_line(text, "", depth);
        buffer_add_char(text, '}');
    } else if (json_is_object(json_array_get(value, 0))) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            start_line(text, i ? "," : "[", depth + 1);
            add_indented(text, json_array_get(value, i), depth + 1);
        }
        start_line(text, "", depth);
        buffer_add_char(text, ']');
    } else {
        dump(text, value, 0);
    }
}

void write_json_indented(struct buffer *text, json_t *value)
{
    add_indented(text, value, 0);
    buffer_add_char(text, '\n');
}
