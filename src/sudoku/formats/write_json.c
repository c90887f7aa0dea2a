#include "sudoku/formats/write_json.h"

#include "base/json.h"
#include "seed/key_settings.h"
#include "sudoku/formats/write_text.h"
#include "sudoku/grid/names.h"
#include "sudoku/grid/variant.h"

static void put_cell_names(struct buffer *json, const passdoku_layout *layout)
{
    json_open(json, "cells", '[');
    for (int cell = 0; cell < layout->cells; cell++) {
        json_open(json, NULL, '"');
        name_cell(json, layout, cell);
        json_close(json, '"');
    }
    json_close(json, ']');
}

void json_put_layout(struct buffer *json, const passdoku_layout *layout)
{
    char variant[VARIANT_TEXT_SIZE];
    if (*variant_spell(variant, layout->variant))
        json_put_text(json, "variant", variant);
    if (!layout_is_square(layout))
        put_cell_names(json, layout);
    json_open(json, "regions", '[');
    for (int region = 0; region < layout->regions; region++)
        json_put_shorts(json, NULL, layout->cells_in[region].items, layout->cells_in[region].count);
    json_close(json, ']');
}

static void put_constraints(struct buffer *json, struct span constraints)
{
    json_open(json, "constraints", '[');
    for (passdoku_constraint each = {0}; constraints_next(constraints, &each);)
        json_put_constraint(json, NULL, each);
    json_close(json, ']');
}

static void put_marks(struct buffer *json, const passdoku_puzzle *puzzle)
{
    json_open(json, "given_marks", '[');
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        json_put_set(json, NULL, puzzle->clues[cell] ? 0 : puzzle->marks[cell]);
    json_close(json, ']');
}

void json_put_puzzle(struct buffer *json, const passdoku_puzzle *puzzle, const uint8_t *solution,
                     const struct caption *caption)
{
    const passdoku_layout *layout = puzzle->layout;
    json_put_text(json, "id", caption->id);
    json_put_text(json, "title", caption->title);
    if (caption->recipe)
        json_put_recipe(json, &caption->key_settings, caption->recipe);
    json_put_integer(json, "size", layout->symbols);
    if (!caption->generated && !box_is_squarest(layout->box)) /* else the recipe has it */
        json_put_box(json, layout->box);
    json_put_integer(json, "clues", passdoku_puzzle_clue_count(puzzle));
    json_put_bytes(json, "puzzle", puzzle->clues, layout->cells);
    if (solution || caption->solution)
        json_put_bytes(json, "solution", solution ? solution : caption->solution, layout->cells);
    json_open(json, "mask", '"');
    write_mask_hex(json, puzzle);
    json_close(json, '"');
    if (puzzle->marks)
        put_marks(json, puzzle);
    if (!layout->plain)
        json_put_layout(json, layout);
    if (puzzle->constraints.size)
        put_constraints(json, puzzle->constraints);
}

void write_json(struct buffer *json, const passdoku_puzzle *puzzle, const uint8_t *solution,
                const struct caption *caption)
{
    json_open(json, NULL, '{');
    json_put_puzzle(json, puzzle, solution, caption);
    json_end_line(json);
}
