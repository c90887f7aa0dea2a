#include "sudoku/grid/names.h"

#include <string.h>

#include "base/bits.h"
#include "base/context.h"
#include "base/text/choice.h"
#include "sudoku/grid/region_kinds.h"

static char *spell_place(char name[PASSDOKU_CELL_NAME_SIZE], struct place place, bool layered)
{
    char *end = layered ? spell_decimal(stpcpy(name, "g"), place.layer + 1U) : name;
    end = spell_decimal(stpcpy(end, "r"), place.row + 1U);
    spell_decimal(stpcpy(end, "c"), place.column + 1U);
    return name;
}

char *passdoku_layout_cell_name(const passdoku_layout *layout, char name[PASSDOKU_CELL_NAME_SIZE],
                                int cell)
{
    *name = '\0';
    const bool exists = cell >= 0 && cell < layout->cells;
    return exists ? spell_place(name, layout->place[cell], layout->layers > 1) : name;
}

void name_cell(struct buffer *text, const passdoku_layout *layout, int cell)
{
    char name[PASSDOKU_CELL_NAME_SIZE];
    buffer_add_text(text, passdoku_layout_cell_name(layout, name, cell));
}

/* Where grids lie side by side, a row is several regions. */
static void name_line(struct buffer *text, const passdoku_layout *layout, int region)
{
    const struct list cells = layout->cells_in[region];
    const struct place first = layout->place[cells.items[0]];
    const struct place last = layout->place[cells.items[cells.count - 1]];
    const bool row = layout->kind[region] == REGION_ROW;
    buffer_printf(text, row ? "row %d" : "column %d", (row ? first.row : first.column) + 1);
    if (cells_along(layout, first, layout->kind[region]) > cells.count)
        buffer_printf(text, row ? " (c%d-c%d)" : " (r%d-r%d)", (row ? first.column : first.row) + 1,
                      (row ? last.column : last.row) + 1);
    if (layout->layers > 1)
        buffer_printf(text, " of grid %d", first.layer + 1);
}

void name_region(struct buffer *text, const passdoku_layout *layout, int region)
{
    static const char *const openings[] = {
        [REGION_BOX] = "the box at ",       [REGION_PIECE] = "the piece at ",
        [REGION_WINDOW] = "the window at ", [REGION_DIAGONAL] = "the diagonal from ",
        [REGION_PILLAR] = "the pillar at ", [REGION_OTHER] = "the region from ",
    };
    const struct list cells = layout->cells_in[region];
    const struct place first = layout->place[cells.items[0]];
    const enum region_kind kind = layout->kind[region];
    if (is_line(kind)) {
        name_line(text, layout, region);
    } else if (kind == REGION_BOX && layout->boxed) {
        buffer_printf(text, "box %d", first.row + first.column / layout->box.columns + 1);
    } else {
        char name[PASSDOKU_CELL_NAME_SIZE];
        buffer_add_text(text, openings[kind]);
        buffer_add_text(text,
                        spell_place(name, first, layout->layers > 1 && kind != REGION_PILLAR));
    }
    if (kind == REGION_OTHER) {
        buffer_add_text(text, " to ");
        name_cell(text, layout, cells.items[cells.count - 1]);
    }
}

void name_cells(struct buffer *text, const passdoku_layout *layout, struct list cells, int most)
{
    for (int i = 0; i < MIN(cells.count, most); i++) {
        buffer_add_text(text, list_joint(i, cells.count, " and "));
        name_cell(text, layout, cells.items[i]);
    }
    if (cells.count > most)
        buffer_printf(text, " and %d more", cells.count - most);
}

passdoku_status passdoku_name_cells(passdoku_context *context, const char **text,
                                    const passdoku_layout *layout, const int *cells, int count,
                                    int most)
{
    *text = NULL;
    if (count < 0 || count > layout->cells || most < 1)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "cannot name %d of %d cells", most, count);
    uint16_t items[MAX_CELLS];
    for (int i = 0; i < count; i++) {
        if (cells[i] < 0 || cells[i] >= layout->cells)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no cell %d", cells[i]);
        items[i] = (uint16_t)cells[i];
    }
    name_cells(context_text(context), layout, (struct list){items, count}, most);
    return context_lend(context, text);
}

void name_symbols(struct buffer *text, struct symbols symbols, uint64_t set,
                  const char *conjunction)
{
    for (int i = 0, count = count_bits(set); set; i++) {
        buffer_add_text(text, list_joint(i, count, conjunction));
        buffer_add_text(text, symbol_name(symbols, take_lowest(&set) + 1));
    }
}
