/*
 * Layouts, as maps or JSON. One that is accepted is sound, and the JSON of a puzzle on it gives the
 * same layout with the same hash.
 *
 * Two bytes choose --size and the size of a read.
 */
#include "fuzz/fuzz.h"
#include "sudoku/formats/read_layout.h"
#include "sudoku/grid/layout_identity.h"
#include "sudoku/grid/puzzle.h"

static void check_lists(const passdoku_layout *layout)
{
    MUST(layout->symbols >= MIN_SYMBOLS && layout->symbols <= MAX_SYMBOLS);
    MUST(layout->cells <= MAX_CELLS && layout->regions <= MAX_REGIONS);
    for (int region = 0; region < layout->regions; region++) {
        const struct list cells = layout->cells_in[region];
        MUST(cells.count >= 1 && cells.count <= layout->symbols);
        for (int i = 0; i < cells.count; i++) {
            MUST(cells.items[i] < layout->cells && (!i || cells.items[i - 1] < cells.items[i]));
            MUST(layout_holds(layout, region, cells.items[i]));
        }
    }
    for (int cell = 0; cell < layout->cells; cell++) {
        const struct place place = layout->place[cell];
        MUST(layout->regions_of[cell].count > 0);
        MUST(layout_cell_at(layout, place.layer, place.row, place.column) == cell);
    }
}

static void check_json(passdoku_context *context, passdoku_puzzle puzzle)
{
    struct buffer text = {0};
    MUST(passdoku_write(context, buffer_writer(&text), &puzzle, PASSDOKU_FORMAT_JSON) ==
         PASSDOKU_OK);
    struct span rest = buffer_span(&text);
    passdoku_layout *again;
    uint8_t hashes[2][LAYOUT_HASH_SIZE];
    MUST(passdoku_read_layout(context, &again, span_reader(&rest), 0) == PASSDOKU_OK);
    MUST(layouts_agree(puzzle.layout, again));
    MUST(layout_hash(hashes[0], puzzle.layout) && layout_hash(hashes[1], again));
    MUST(memcmp(hashes[0], hashes[1], LAYOUT_HASH_SIZE) == 0);
    passdoku_layout_free(again);
    buffer_free(&text);
}

void fuzz(passdoku_context *context, struct span input)
{
    static const int sizes[] = {0, 4, 5, 9, MAX_SYMBOLS};
    static const uint8_t empty[MAX_CELLS];
    const int size = sizes[take_choice(&input, COUNT(sizes))];
    const size_t most = take_choice(&input, 8);
    passdoku_layout *layout;
    const passdoku_status status =
        passdoku_read_layout(context, &layout, drip_reader(&(struct drip){input, most}), size);
    MUST(status == (layout ? PASSDOKU_OK : PASSDOKU_BAD_ARGUMENT));
    if (!layout) {
        MUST(*passdoku_message(context));
        return;
    }
    check_lists(layout);
    const passdoku_puzzle puzzle = {layout, .clues = empty};
    struct buffer drawing = {0};
    MUST(passdoku_write(context, buffer_writer(&drawing), &puzzle, PASSDOKU_FORMAT_GRID) ==
         PASSDOKU_OK);
    buffer_free(&drawing);
    if (!layout->plain) /* whose JSON lists no regions */
        check_json(context, puzzle);
    passdoku_layout_free(layout);
}
