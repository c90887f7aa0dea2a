#include "native/puzzle.h"

#include "native/layout.h"

/* ---- From JavaScript ---- */

passdoku_status take_puzzle(struct call *call)
{
    const passdoku_layout *layout;
    TRY(take_layout(call, &layout));
    return passdoku_puzzle_unpack(call->context, &call->puzzle, layout,
                                  bytes_of(call, "puzzle").bytes);
}

passdoku_status take_symbols(struct call *call)
{
    const char *list = text_of(call, "symbols");
    return list ? passdoku_symbols_parse(call->context, &call->symbols, list) : PASSDOKU_OK;
}

/* ---- To JavaScript ---- */

passdoku_status put_packed(struct call *call, const passdoku_puzzle *puzzle)
{
    struct buffer *json = &call->reply;
    json_open(json, "bounds", '[');
    json_put_integer(json, NULL, (int64_t)call->written);
    TRY(passdoku_layout_pack(call->context, call_output(call), passdoku_puzzle_layout(puzzle)));
    json_put_integer(json, NULL, (int64_t)call->written);
    TRY(passdoku_puzzle_pack(call->context, call_output(call), puzzle));
    json_put_integer(json, NULL, (int64_t)call->written);
    json_close(json, ']');
    return PASSDOKU_OK;
}

static void put_cells(struct buffer *json, const char *name, const passdoku_puzzle *puzzle,
                      int (*symbol_in)(const passdoku_puzzle *puzzle, int cell))
{
    uint8_t symbols[PASSDOKU_MAX_CELLS];
    const int cells = passdoku_puzzle_cells(puzzle);
    for (int cell = 0; cell < cells; cell++)
        symbols[cell] = (uint8_t)symbol_in(puzzle, cell);
    json_put_bytes(json, name, symbols, cells);
}

/* A list of symbols for each cell, which is empty for a clue. */
static void put_sets(struct buffer *json, const char *name, const passdoku_puzzle *puzzle,
                     const uint64_t *sets)
{
    json_open(json, name, '[');
    for (int cell = 0; cell < passdoku_puzzle_cells(puzzle); cell++)
        json_put_set(json, NULL, passdoku_puzzle_clue(puzzle, cell) ? 0 : sets[cell]);
    json_close(json, ']');
}

static void put_constraints(struct buffer *json, const passdoku_puzzle *puzzle)
{
    json_open(json, "constraints", '[');
    for (passdoku_constraint each = {0}; passdoku_puzzle_next_constraint(puzzle, &each);) {
        json_open(json, NULL, '{');
        json_put_text(json, "kind", passdoku_constraint_name(each.kind));
        json_put_ints(json, "cells", each.cells, each.count);
        if (each.sum || each.kind == PASSDOKU_SANDWICH)
            json_put_integer(json, "sum", each.sum);
        json_close(json, '}');
    }
    json_close(json, ']');
}

passdoku_status put_puzzle(struct call *call)
{
    struct buffer *json = &call->reply;
    const passdoku_puzzle *puzzle = call->puzzle;
    const char *variant;
    TRY(passdoku_puzzle_variant(call->context, &variant, puzzle));
    put_shape(call, passdoku_puzzle_layout(puzzle), variant);
    put_cells(json, "clues", puzzle, passdoku_puzzle_clue);
    if (passdoku_puzzle_solution(puzzle, 0))
        put_cells(json, "solution", puzzle, passdoku_puzzle_solution);
    if (passdoku_puzzle_marks(puzzle))
        put_sets(json, "marks", puzzle, passdoku_puzzle_marks(puzzle));
    put_constraints(json, puzzle);
    json_put_text(json, "recipe", passdoku_puzzle_recipe(puzzle));
    json_put_text(json, "title", passdoku_puzzle_title(puzzle));
    json_put_text(json, "id", passdoku_puzzle_id(puzzle));
    return put_packed(call, puzzle);
}

/* ---- Calls ---- */

CALL(unpack)
{
    TRY(take_puzzle(call));
    return put_puzzle(call);
}

CALL(symbols)
{
    TRY(take_puzzle(call));
    json_open(&call->reply, "symbols", '[');
    for (int symbol = 1; symbol <= passdoku_puzzle_size(call->puzzle); symbol++)
        json_put_text(&call->reply, NULL, passdoku_puzzle_symbol(call->puzzle, symbol));
    json_close(&call->reply, ']');
    return PASSDOKU_OK;
}

CALL(rules)
{
    const char *rules;
    TRY(take_puzzle(call));
    TRY(passdoku_puzzle_rules(call->context, &rules, call->puzzle));
    json_put_text(&call->reply, "rules", rules);
    return PASSDOKU_OK;
}

CALL(clashes)
{
    int cells[PASSDOKU_MAX_CELLS];
    TRY(take_puzzle(call));
    json_put_ints(&call->reply, "cells", cells, passdoku_puzzle_clashes(call->puzzle, cells));
    return PASSDOKU_OK;
}

CALL(candidates)
{
    uint64_t candidates[PASSDOKU_MAX_CELLS];
    TRY(take_puzzle(call));
    passdoku_puzzle_candidates(call->puzzle, candidates);
    put_sets(&call->reply, "candidates", call->puzzle, candidates);
    return PASSDOKU_OK;
}

static passdoku_status check_counts(struct call *call, const passdoku_layout *layout)
{
    const struct span clues = bytes_of(call, "clues"), marks = bytes_of(call, "marks");
    const size_t cells = (size_t)passdoku_layout_cells(layout);
    if (clues.size != cells)
        return refuse(call, "there are %zu clues, but the layout has %zu cells", clues.size, cells);
    if (marks.bytes && marks.size != cells * sizeof(uint64_t))
        return refuse(call, "there are marks for %zu cells, but the layout has %zu",
                      marks.size / sizeof(uint64_t), cells);
    return PASSDOKU_OK;
}

/* Of "clues", "marks" and "symbols" on a layout, with the constraints of any "puzzle". */
CALL(puzzleOf)
{
    const uint8_t *clues = bytes_of(call, "clues").bytes, *packed = bytes_of(call, "puzzle").bytes;
    const uint64_t *marks = (const void *)bytes_of(call, "marks").bytes;
    passdoku_context *context = call->context;
    const passdoku_layout *layout;
    TRY(take_layout(call, &layout));
    TRY(check_counts(call, layout));
    TRY(take_symbols(call));
    if (packed)
        TRY(passdoku_puzzle_unpack(context, &call->original, layout, packed));
    TRY(packed ? passdoku_puzzle_with_cells(context, &call->puzzle, call->original, clues, marks,
                                            call->symbols)
               : passdoku_puzzle_of_layout(context, &call->puzzle, layout, clues, marks,
                                           call->symbols));
    return put_puzzle(call);
}
