/* The type of vector for a disguise. */
#include "sudoku/canon/disguise.h"
#include "sudoku/generate/base_grid.h"
#include "sudoku/generate/mask.h"
#include "sudoku/grid/variant_layout.h"
#include "vectors/verify/vector.h"

enum { ERASED_EVERY = 7 };

static void put_disguised(struct vector *vector, const char *name,
                          const passdoku_transformation *disguise, passdoku_puzzle puzzle)
{
    uint8_t cells[MAX_CELLS];
    transformed_puzzle(cells, NULL, disguise, puzzle, puzzle.layout);
    json_put_bytes(&vector->output, name, cells, puzzle.layout->cells);
}

static void put_grids(struct vector *vector, const passdoku_transformation *disguise,
                      passdoku_box box)
{
    passdoku_layout *layout = layout_new(box);
    if (!vector_has_memory(vector, layout))
        return;
    struct masked_grid standard = {.layout = layout};
    uint8_t shown[MAX_CELLS];
    base_grid(standard.solution, layout, NULL, 0);
    const passdoku_puzzle puzzle = masked_grid_view(shown, &standard, VIEW_SOLUTION);
    put_disguised(vector, "grid", disguise, puzzle);
    for (int cell = 0; cell < layout->cells; cell += ERASED_EVERY)
        shown[cell] = 0;
    put_disguised(vector, "puzzle", disguise, puzzle);
    passdoku_layout_free(layout);
}

void compute_disguise(struct vector *vector)
{
    uint8_t key[KEY_SIZE], seed[KEY_SIZE];
    passdoku_box box;
    uint32_t number;
    if (!vector_fixed_bytes(vector, key, KEY_SIZE, "key") || !vector_box(vector, &box) ||
        !vector_number(vector, &number, "number", UINT32_MAX))
        return;
    if (number == 0) {
        vector_bad_input(vector, "number", "at least 1");
        return;
    }
    char line[RECIPE_LINE_SIZE];
    passdoku_transformation disguise;
    disguise_spell(line, box, number);
    key_seed(seed, key, line);
    disguise_draw(&disguise, key, box, number);

    const int n = box_symbols(box);
    json_put_text(&vector->output, "recipe", line);
    json_put_hex(&vector->output, "seed", seed, KEY_SIZE);
    json_put_boolean(&vector->output, "transposed", disguise.transposed);
    json_put_bytes(&vector->output, "rows", disguise.lines[ROWS], n);
    json_put_bytes(&vector->output, "columns", disguise.lines[COLUMNS], n);
    json_put_bytes(&vector->output, "symbols", disguise.symbols + 1, n);
    put_grids(vector, &disguise, box);
}
