#include "sudoku/canon/transformation.h"

#include <string.h>

#include "sudoku/grid/layout_identity.h"

void transformation_start(struct transformation *transformation)
{
    transformation->transposed = false;
    for (int line = 0; line < MAX_SIDE; line++)
        transformation->lines[ROWS][line] = transformation->lines[COLUMNS][line] = (uint8_t)line;
    for (int symbol = 0; symbol <= MAX_SYMBOLS; symbol++)
        transformation->symbols[symbol] = (uint8_t)symbol;
}

void transformation_transpose(struct transformation *transformation)
{
    uint8_t rows[MAX_SIDE];
    memcpy(rows, transformation->lines[ROWS], MAX_SIDE);
    memcpy(transformation->lines[ROWS], transformation->lines[COLUMNS], MAX_SIDE);
    memcpy(transformation->lines[COLUMNS], rows, MAX_SIDE);
    transformation->transposed = !transformation->transposed;
}

void transformation_reorder(struct transformation *transformation, enum grid_axis axis,
                            const uint8_t *order, int count)
{
    uint8_t before[MAX_SIDE];
    memcpy(before, transformation->lines[axis], MAX_SIDE);
    for (int line = 0; line < count; line++)
        transformation->lines[axis][line] = before[order[line]];
}

void transformation_relabel(struct transformation *transformation, const uint8_t *order, int count)
{
    for (int symbol = 1; symbol <= count; symbol++)
        transformation->symbols[symbol] = (uint8_t)(order[transformation->symbols[symbol] - 1] + 1);
}

void transformation_append(struct transformation *transformation, const struct transformation *next,
                           int size)
{
    if (next->transposed)
        transformation_transpose(transformation);
    for (enum grid_axis axis = ROWS; axis < AXES; axis++)
        transformation_reorder(transformation, axis, next->lines[axis], size);
    for (int symbol = 1; symbol <= size; symbol++)
        transformation->symbols[symbol] = next->symbols[transformation->symbols[symbol]];
}

int stray_line(const uint8_t *order, int count, int width)
{
    for (int line = 0; line < count; line++)
        if (order[line] / width != order[line - line % width] / width)
            return line;
    return -1;
}

static struct spot transposed_if(bool transposed, struct spot spot)
{
    return transposed ? (struct spot){spot.layer, spot.column, spot.row} : spot;
}

passdoku_status transformed_layout(passdoku_context *context, passdoku_layout **image,
                                   const struct transformation *transformation,
                                   const passdoku_layout *layout)
{
    const bool transposed = transformation->transposed;
    const passdoku_box box = transposed ? box_transposed(layout->box) : layout->box;
    if (!layout->variant) {
        *image = box.rows == layout->box.rows ? layout_share(layout) : layout_new(box);
        return *image ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
    }

    uint8_t place[AXES][MAX_SIDE];
    for (enum grid_axis axis = ROWS; axis < AXES; axis++)
        for (int line = 0; line < MAX_SIDE; line++)
            place[axis][transformation->lines[axis][line]] = (uint8_t)line;
    struct layout_builder builder;
    layout_builder_start(&builder, box.columns > 1 ? box : layout->box);
    for (int region = 0; region < layout->regions; region++) {
        const struct list cells = layout->cells_in[region];
        for (int i = 0; i < cells.count; i++) {
            const struct spot spot = transposed_if(transposed, layout->spot[cells.items[i]]);
            layout_builder_add(&builder, (struct spot){spot.layer, place[ROWS][spot.row],
                                                       place[COLUMNS][spot.column]});
        }
        layout_builder_close(&builder);
    }
    return layout_of_user(context, image, &builder);
}

passdoku_puzzle transformed_puzzle(uint8_t *cells, uint64_t *marks,
                                   const struct transformation *transformation,
                                   passdoku_puzzle puzzle, const passdoku_layout *image)
{
    for (int cell = 0; cell < image->cells; cell++) {
        const struct spot to = image->spot[cell];
        const struct spot from = transposed_if(
            transformation->transposed, (struct spot){to.layer, transformation->lines[ROWS][to.row],
                                                      transformation->lines[COLUMNS][to.column]});
        const int source = layout_cell_at(puzzle.layout, from.layer, from.row, from.column);
        cells[cell] = transformation->symbols[puzzle.clues[source]];
        if (!puzzle.marks)
            continue;
        marks[cell] = 0;
        for (uint64_t left = puzzle.marks[source]; left;)
            marks[cell] |= bit(transformation->symbols[take_lowest(&left) + 1] - 1);
    }
    return (passdoku_puzzle){image, cells, .marks = puzzle.marks ? marks : NULL};
}
