#include "sudoku/formats/solo.h"

#include <string.h>

#include "sudoku/formats/solo_blocks.h"
#include "sudoku/grid/constraint.h"
#include "sudoku/grid/names.h"

enum { NO_BLOCK = UINT16_MAX, MAX_CAGED = MAX_SOLO_KILLER * MAX_SOLO_KILLER };

/* A puzzle in Solo's terms. Only a jigsaw or a killer fills in its maps. */
struct game {
    const passdoku_layout *layout;
    bool diagonals, jigsaw, killer;
    uint16_t pieces[MAX_CELLS], cages[MAX_CAGED];
    uint8_t sums[MAX_CAGED]; /* each in the first cell of its cage */
};

#define REFUSE(context, format, ...)                                                               \
    FAIL(context, PASSDOKU_BAD_ARGUMENT, format "; use grid or json", __VA_ARGS__)

static passdoku_status refuse_at(passdoku_context *context, const struct game *game,
                                 const char *what, int cell, const char *flaw)
{
    char name[PASSDOKU_CELL_NAME_SIZE];
    return REFUSE(context, "Solo cannot hold the %s at %s, which %s", what,
                  passdoku_layout_cell_name(game->layout, name, cell), flaw);
}

/* ---- The layout, by its regions, since a jigsaw of a prime size has no name ---- */

static void add_piece(struct game *game, struct list cells)
{
    for (int i = 0; i < cells.count; i++)
        if (game->pieces[cells.items[i]] != NO_BLOCK)
            return;
    for (int i = 0; i < cells.count; i++)
        game->pieces[cells.items[i]] = cells.items[0];
}

/* A piece that is a whole row or column is no region of its own, and lies where no tile does. */
static bool map_pieces(struct game *game)
{
    const passdoku_layout *layout = game->layout;
    memset(game->pieces, 0xFF, (size_t)layout->cells * sizeof *game->pieces);
    for (int lines = 0; lines < 2; lines++)
        for (int region = 0; region < layout->regions; region++)
            if ((lines ? is_line : is_tile)(layout->kind[region]))
                add_piece(game, layout->cells_in[region]);
    for (int cell = 0; cell < layout->cells; cell++)
        if (game->pieces[cell] == NO_BLOCK)
            return false;
    return true;
}

static passdoku_status take_layout(passdoku_context *context, struct game *game)
{
    const passdoku_layout *layout = game->layout;
    if (layout->plain)
        return PASSDOKU_OK;
    const unsigned held = VARIANT_DIAGONAL | VARIANT_JIGSAW | VARIANT_OWN;
    const unsigned lacking = layout->variant & ~held;
    if (lacking)
        return REFUSE(context, "Solo has no %s variant", variant_names[lowest(lacking)]);
    bool fits = layout_is_square(layout) && layout->squares;
    int diagonals = 0;
    for (int region = 0; region < layout->regions; region++) {
        const enum region_kind kind = layout->kind[region];
        const bool known = is_line(kind) || is_tile(kind) || kind == REGION_DIAGONAL;
        if (!known && layout->variant & VARIANT_JIGSAW)
            return refuse_at(context, game, "piece", layout->cells_in[region].items[0],
                             "is not connected");
        fits &= known && layout_is_full(layout, region);
        diagonals += kind == REGION_DIAGONAL;
    }
    game->diagonals = diagonals;
    game->jigsaw = !layout->boxed || layout->variant & VARIANT_JIGSAW;
    if (!fits || diagonals == 1 || !map_pieces(game))
        return REFUSE(context, "Solo cannot hold this layout, only %s",
                      "a square with boxes or connected pieces, and both diagonals or none");
    return PASSDOKU_OK;
}

/* ---- Cages ---- */

/* Returns what keeps it out, or NULL. */
static const char *add_cage(struct game *game, passdoku_constraint cage)
{
    const int n = game->layout->symbols;
    int first = cage.cells[0];
    for (int i = 0; i < cage.count; i++) {
        if (game->cages[cage.cells[i]] != NO_BLOCK)
            return "overlaps another";
        game->cages[cage.cells[i]] = (uint16_t)cage.cells[0];
        first = MIN(first, cage.cells[i]);
    }
    game->sums[first] = (uint8_t)cage.sum;
    return !cage.sum                    ? "has no sum"
           : cage.sum > n * (n + 1) / 2 ? "has too large a sum"
           : cage.count < MIN_SOLO_CAGE ? "has only one cell"
                                        : NULL;
}

passdoku_status solo_check_killer_size(passdoku_context *context, int n)
{
    if (n > MAX_SOLO_KILLER)
        return REFUSE(context, "Solo has no killer of size %d, only up to %d", n, MAX_SOLO_KILLER);
    return PASSDOKU_OK;
}

static passdoku_status take_cages(passdoku_context *context, struct game *game,
                                  struct span constraints)
{
    const int n = game->layout->symbols;
    for (passdoku_constraint each = {0}; constraints_next(constraints, &each);)
        if (each.kind != PASSDOKU_CAGE)
            return REFUSE(context, "Solo cannot hold its %s", constraint_kinds[each.kind].noun);
    if (solo_check_killer_size(context, n))
        return PASSDOKU_BAD_ARGUMENT;
    memset(game->sums, 0, sizeof game->sums);
    memset(game->cages, 0xFF, sizeof game->cages);
    for (passdoku_constraint cage = {0}; constraints_next(constraints, &cage);) {
        const char *flaw = add_cage(game, cage);
        if (flaw)
            return refuse_at(context, game, "cage", cage.cells[0], flaw);
    }
    for (int cell = 0; cell < n * n; cell++)
        if (game->cages[cell] == NO_BLOCK)
            return refuse_at(context, game, "killer's cell", cell, "is in no cage");
    const int cell = disconnected_block(game->cages, n);
    return cell < 0 ? PASSDOKU_OK : refuse_at(context, game, "cage", cell, "is not connected");
}

/* ---- The id ---- */

static passdoku_status take_puzzle(passdoku_context *context, struct game *game,
                                   const passdoku_puzzle *puzzle)
{
    game->layout = puzzle->layout;
    game->diagonals = game->jigsaw = false;
    game->killer = puzzle->constraints.size;
    const passdoku_status status = take_layout(context, game);
    return status || !game->killer ? status : take_cages(context, game, puzzle->constraints);
}

passdoku_status solo_check(passdoku_context *context, const passdoku_puzzle *puzzle)
{
    struct game game;
    return take_puzzle(context, &game, puzzle);
}

static void add_numbers(struct buffer *text, const uint8_t *cells, int count)
{
    for (int cell = 0; cell < count;) {
        int run = 0;
        while (run < 26 && cell + run < count && !cells[cell + run])
            run++;
        if (run) {
            buffer_add_char(text, (char)('a' + run - 1));
            cell += run;
            continue;
        }
        if (cell > 0 && cells[cell - 1])
            buffer_add_char(text, '_');
        buffer_add_number(text, cells[cell++]);
    }
}

void write_solo(struct buffer *text, const passdoku_puzzle *puzzle)
{
    const passdoku_layout *layout = puzzle->layout;
    const int n = layout->symbols;
    passdoku_context context;
    struct game game;
    take_puzzle(&context, &game, puzzle);
    if (game.jigsaw)
        buffer_printf(text, "%dj", n);
    else
        buffer_printf(text, "%dx%d", layout->box.rows, layout->box.columns);
    if (game.diagonals)
        buffer_add_char(text, 'x');
    if (game.killer)
        buffer_add_char(text, 'k');
    buffer_add_char(text, ':');
    add_numbers(text, puzzle->clues, n * n);
    if (game.jigsaw) {
        buffer_add_char(text, ',');
        write_edges(text, game.pieces, n);
    }
    if (game.killer) {
        buffer_add_char(text, ',');
        write_edges(text, game.cages, n);
        buffer_add_char(text, ',');
        add_numbers(text, game.sums, n * n);
    }
    buffer_add_char(text, '\n');
}
