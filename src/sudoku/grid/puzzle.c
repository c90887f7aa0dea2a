#include "sudoku/grid/puzzle.h"

#include <stdlib.h>

#include "platform/crypto.h"
#include "sudoku/grid/variant_layout.h"

/* A puzzle that a caller owns, and all that it points to. */
struct owned_puzzle {
    passdoku_puzzle puzzle;
    size_t size;
    uint8_t *solution; /* room for one */
    uint64_t parts[];
};

/* Copies a part to `*end`, and moves that on. A part that is NULL stays so. */
static void *append(uint8_t **end, const void *part, size_t size)
{
    if (!part)
        return NULL;
    *end += size;
    return memcpy(*end - size, part, size);
}

passdoku_status passdoku_puzzle_copy(passdoku_context *context, passdoku_puzzle **copy,
                                     const passdoku_puzzle *puzzle)
{
    const size_t cells = (size_t)puzzle->layout->cells;
    const size_t marks = puzzle->marks ? cells * sizeof *puzzle->marks : 0;
    const size_t names = (size_t)puzzle->style.symbols.count * SYMBOL_SIZE;
    const size_t size = sizeof(struct owned_puzzle) + marks + puzzle->constraints.size + names +
                        puzzle->metadata.size + 2 * cells;
    struct owned_puzzle *owned = malloc(size);
    *copy = (passdoku_puzzle *)owned;
    if (!owned)
        return FAIL_NO_MEMORY(context);

    *owned = (struct owned_puzzle){*puzzle, .size = size};
    uint8_t *end = (uint8_t *)owned->parts;
    owned->puzzle.layout = layout_share(puzzle->layout);
    owned->puzzle.marks = append(&end, puzzle->marks, marks);
    owned->puzzle.constraints.bytes =
        append(&end, puzzle->constraints.bytes, puzzle->constraints.size);
    owned->puzzle.clues = append(&end, puzzle->clues, cells);
    owned->puzzle.style.symbols.names = append(&end, puzzle->style.symbols.names, names);
    owned->puzzle.metadata.bytes = append(&end, puzzle->metadata.bytes, puzzle->metadata.size);
    owned->solution = end;
    owned->puzzle.solution = append(&end, puzzle->solution, cells);
    return PASSDOKU_OK;
}

void puzzle_keep_solution(passdoku_puzzle *puzzle, const uint8_t *solution)
{
    const struct owned_puzzle *owned = (struct owned_puzzle *)puzzle;
    puzzle->solution = memcpy(owned->solution, solution, (size_t)puzzle->layout->cells);
}

void passdoku_puzzle_free(passdoku_puzzle *puzzle)
{
    if (!puzzle)
        return;
    passdoku_layout_free((passdoku_layout *)puzzle->layout);
    wipe_and_free(puzzle, ((struct owned_puzzle *)puzzle)->size);
}

static passdoku_status check_cell(passdoku_context *context, const passdoku_puzzle *puzzle,
                                  int cell)
{
    const int n = puzzle->layout->symbols, clue = puzzle->clues[cell];
    const uint64_t marks = puzzle->marks && !clue ? puzzle->marks[cell] : 0;
    char name[PASSDOKU_CELL_NAME_SIZE];
    if (clue > n)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "%s holds %d, but the symbols are 1 to %d, and 0 is empty",
                    passdoku_layout_cell_name(puzzle->layout, name, cell), clue, n);
    if (marks & ~first_bits(n))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "%s has the mark %d, but the symbols are 1 to %d",
                    passdoku_layout_cell_name(puzzle->layout, name, cell), highest(marks) + 1, n);
    return PASSDOKU_OK;
}

passdoku_status puzzle_check(passdoku_context *context, const passdoku_puzzle *puzzle,
                             const passdoku_symbols *symbols)
{
    const passdoku_layout *layout = puzzle->layout;
    if (symbols && symbols->count != layout->symbols)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there are %d symbols, but the layout needs %d",
                    symbols->count, layout->symbols);
    for (int cell = 0; cell < layout->cells; cell++)
        if (check_cell(context, puzzle, cell))
            return PASSDOKU_BAD_ARGUMENT;
    return PASSDOKU_OK;
}

passdoku_status passdoku_puzzle_with_cells(passdoku_context *context, passdoku_puzzle **puzzle,
                                           const passdoku_puzzle *like, const uint8_t *clues,
                                           const uint64_t *marks, const passdoku_symbols *symbols)
{
    *puzzle = NULL;
    passdoku_puzzle view = puzzle_with_cells(like, clues, marks);
    view.style.symbols = symbols_of(symbols);
    const passdoku_status status = puzzle_check(context, &view, symbols);
    return status ? status : passdoku_puzzle_copy(context, puzzle, &view);
}

passdoku_status passdoku_puzzle_of_layout(passdoku_context *context, passdoku_puzzle **puzzle,
                                          const passdoku_layout *layout, const uint8_t *clues,
                                          const uint64_t *marks, const passdoku_symbols *symbols)
{
    return passdoku_puzzle_with_cells(context, puzzle, &(passdoku_puzzle){.layout = layout}, clues,
                                      marks, symbols);
}

passdoku_status passdoku_puzzle_new(passdoku_context *context, passdoku_puzzle **puzzle,
                                    int box_rows, int box_columns, const uint8_t *clues)
{
    *puzzle = NULL;
    const passdoku_box box = {box_rows, box_columns};
    passdoku_status status = passdoku_box_check(context, box);
    if (status)
        return status;
    passdoku_layout *layout = layout_new(box);
    status = layout ? passdoku_puzzle_of_layout(context, puzzle, layout, clues, NULL, NULL)
                    : FAIL_NO_MEMORY(context);
    passdoku_layout_free(layout);
    return status;
}

static passdoku_status add_constraints(passdoku_context *context, struct buffer *packed,
                                       const passdoku_constraint *constraints, int count)
{
    for (int i = 0; i < count; i++) {
        if (constraints[i].count < 0 || constraints[i].count > MAX_CELLS)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a constraint cannot have %d cells",
                        constraints[i].count);
        constraints_add(packed, constraints[i]);
    }
    return packed->failed ? FAIL_NO_MEMORY(context) : PASSDOKU_OK;
}

passdoku_status passdoku_puzzle_constrain(passdoku_context *context, passdoku_puzzle **copy,
                                          const passdoku_puzzle *puzzle,
                                          const passdoku_constraint *constraints, int count)
{
    *copy = NULL;
    struct buffer packed = {0};
    buffer_add(&packed, puzzle->constraints.bytes, puzzle->constraints.size);
    passdoku_status status = add_constraints(context, &packed, constraints, count);
    const passdoku_puzzle view = {puzzle->layout, puzzle->clues, puzzle->marks,
                                  .constraints = buffer_span(&packed),
                                  .style.symbols = puzzle->style.symbols};
    if (!status)
        status = constraints_check(context, view.constraints, view.layout);
    if (!status)
        status = passdoku_puzzle_copy(context, copy, &view);
    buffer_free(&packed);
    return status;
}

bool passdoku_puzzle_has_constraints(const passdoku_puzzle *puzzle)
{
    return puzzle->constraints.size;
}

bool passdoku_puzzle_next_constraint(const passdoku_puzzle *puzzle, passdoku_constraint *constraint)
{
    return constraints_next(puzzle->constraints, constraint);
}

const passdoku_layout *passdoku_puzzle_layout(const passdoku_puzzle *puzzle)
{
    return puzzle->layout;
}

bool passdoku_puzzle_box_assumed(const passdoku_puzzle *puzzle)
{
    return puzzle->box_assumed;
}

int passdoku_puzzle_size(const passdoku_puzzle *puzzle)
{
    return puzzle->layout->symbols;
}

int passdoku_puzzle_cells(const passdoku_puzzle *puzzle)
{
    return puzzle->layout->cells;
}

int passdoku_puzzle_region(const passdoku_puzzle *puzzle, int *cells, int region)
{
    return passdoku_layout_region(puzzle->layout, cells, region);
}

static bool has_cell(const passdoku_puzzle *puzzle, int cell)
{
    return cell >= 0 && cell < puzzle->layout->cells;
}

int passdoku_puzzle_clue(const passdoku_puzzle *puzzle, int cell)
{
    return has_cell(puzzle, cell) ? puzzle->clues[cell] : 0;
}

int passdoku_puzzle_solution(const passdoku_puzzle *puzzle, int cell)
{
    return has_cell(puzzle, cell) && puzzle->solution ? puzzle->solution[cell] : 0;
}

int passdoku_puzzle_clue_count(const passdoku_puzzle *puzzle)
{
    int clues = 0;
    for (int cell = 0; cell < puzzle->layout->cells; cell++)
        clues += puzzle->clues[cell] != 0;
    return clues;
}

size_t passdoku_puzzle_mask(const passdoku_puzzle *puzzle, uint8_t *mask)
{
    const size_t cells = (size_t)puzzle->layout->cells, size = (cells + 7) / 8;
    memset(mask, 0, size);
    for (size_t cell = 0; cell < cells; cell++)
        mask[cell / 8] |= (uint8_t)((puzzle->clues[cell] != 0) << (7 - cell % 8));
    return size;
}

const uint64_t *passdoku_puzzle_marks(const passdoku_puzzle *puzzle)
{
    return puzzle->marks;
}

const char *passdoku_puzzle_symbol(const passdoku_puzzle *puzzle, int symbol)
{
    const bool exists = symbol >= 1 && symbol <= puzzle->layout->symbols;
    return exists ? symbol_name(puzzle_symbols(puzzle), symbol) : NULL;
}
