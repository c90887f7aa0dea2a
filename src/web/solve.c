/* What a player asks about a position. `names` has the symbols, each in SYMBOL_SIZE bytes. */
#include "sudoku/explain/words.h"
#include "sudoku/solve/reason.h"
#include "web/layout.h"

enum { MOST_STEPS = 100 }; /* of one hint */

static struct symbols symbols_in(const struct bytes *names)
{
    return (struct symbols){(const char(*)[SYMBOL_SIZE])names->data,
                            (int)(names->size / SYMBOL_SIZE)};
}

static struct query query_of(struct request *request, passdoku_puzzle puzzle)
{
    return (struct query){puzzle, 2, .keep_going = context_keeps_going, .user = request->context,
                          .adviser = advise_by_tiers};
}

static bool clashes_in(const passdoku_puzzle *puzzle, struct list region, int cell)
{
    for (int i = 0; i < region.count; i++)
        if (region.items[i] != cell && puzzle->clues[region.items[i]] == puzzle->clues[cell])
            return true;
    return false;
}

/* The cells whose symbol comes again in one of their regions. */
EXPORT(passdoku_status, clashes, struct request *request, const struct bytes *layout,
       const struct bytes *cells)
{
    passdoku_puzzle puzzle;
    const passdoku_status status = take_puzzle(request->context, &puzzle, layout, cells);
    if (status)
        return status;
    uint16_t found[MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < puzzle.layout->cells; cell++) {
        const struct list regions = puzzle.layout->regions_of[cell];
        bool clashes = false;
        for (int i = 0; puzzle.clues[cell] && i < regions.count; i++)
            clashes |= clashes_in(&puzzle, puzzle.layout->cells_in[regions.items[i]], cell);
        if (clashes)
            found[count++] = (uint16_t)cell;
    }
    json_put_shorts(&request->reply, "cells", found, count);
    return PASSDOKU_OK;
}

EXPORT(passdoku_status, candidates, struct request *request, const struct bytes *layout,
       const struct bytes *cells)
{
    passdoku_puzzle puzzle;
    const passdoku_status status = take_puzzle(request->context, &puzzle, layout, cells);
    if (status)
        return status;
    struct sheet *sheet = sheet_new(&puzzle, false);
    if (!sheet)
        return FAIL_NO_MEMORY(request->context);
    json_open(&request->reply, "marks", '[');
    for (int cell = 0; cell < puzzle.layout->cells; cell++)
        json_put_set(&request->reply, NULL, sheet->candidates[cell]);
    json_close(&request->reply, ']');
    sheet_free(sheet);
    return PASSDOKU_OK;
}

/* The number of solutions up to 2, one of them, and the reason unless there is just one. */
EXPORT(passdoku_status, solve, struct request *request, const struct bytes *layout,
       const struct bytes *cells, const struct bytes *names)
{
    passdoku_puzzle puzzle;
    const passdoku_status status = take_puzzle(request->context, &puzzle, layout, cells);
    if (status)
        return status;
    const struct query query = query_of(request, puzzle);
    struct verdict verdict;
    judge(&verdict, &query);
    if (verdict.status)
        return FAIL_NO_MEMORY(request->context);

    struct buffer reason = {0};
    if (verdict.count == 0)
        say_why_none(&reason, &puzzle, symbols_in(names));
    else if (verdict.count > 1)
        say_why_multiple(&reason, &puzzle, symbols_in(names), &verdict);
    json_put_integer(&request->reply, "count", (int)verdict.count);
    json_put_buffer(&request->reply, "reason", &reason);
    json_put_bytes(&request->reply, "solution", verdict.solutions[0],
                   verdict.count ? puzzle.layout->cells : 0);
    return PASSDOKU_OK;
}

struct hint {
    struct buffer *json;
    struct symbols symbols;
    int steps;
};

static void put_numbers(struct buffer *json, const uint16_t *items, int count)
{
    for (int i = 0; i < count; i++)
        json_put_integer(json, NULL, items[i]);
}

/* The cells of its pattern, and those of the regions that it speaks of. */
static void put_pattern(struct buffer *json, const passdoku_layout *layout,
                        const struct deduction *step)
{
    json_open(json, "pattern", '[');
    put_numbers(json, step->cells.items, step->cells.count);
    put_numbers(json, step->others.items, step->others.count);
    for (int i = 0; i < step->link_count; i++)
        json_put_integer(json, NULL, step->links[i].candidate.cell);
    json_close(json, ']');
    json_open(json, "area", '[');
    for (int i = 0; i < step->regions.count; i++) {
        const struct list cells = layout->cells_in[step->regions.items[i]];
        put_numbers(json, cells.items, cells.count);
    }
    json_close(json, ']');
}

static void put_change(struct buffer *json, int cell, uint64_t symbols)
{
    json_open(json, NULL, '{');
    json_put_integer(json, "cell", cell);
    json_put_set(json, "symbols", symbols);
    json_close(json, '}');
}

static bool put_step(void *user, const struct sheet *sheet, const struct deduction *step)
{
    struct hint *hint = user;
    struct buffer *json = hint->json, sentence = {0};
    say_step(&sentence, sheet, step, hint->symbols);
    json_open(json, NULL, '{');
    json_put_text(json, "technique", methods[step->technique].name);
    json_put_buffer(json, "sentence", &sentence);
    put_pattern(json, sheet->layout, step);
    json_put_boolean(json, "places", step->places);
    json_open(json, "changes", '[');
    if (step->places)
        put_change(json, step->placement.cell, bit(step->placement.symbol));
    for (int i = 0; i < step->strike_count; i++)
        put_change(json, step->strikes[i].cell, step->strikes[i].symbols);
    json_close(json, ']');
    json_close(json, '}');
    return !step->places && ++hint->steps < MOST_STEPS;
}

/* The steps up to the first that fills a cell, in a position that has a solution. */
EXPORT(passdoku_status, hint, struct request *request, const struct bytes *layout,
       const struct bytes *cells, const struct bytes *names, bool unique)
{
    passdoku_puzzle puzzle;
    const passdoku_status status = take_puzzle(request->context, &puzzle, layout, cells);
    if (status)
        return status;
    const struct query query = query_of(request, puzzle);
    struct hint hint = {&request->reply, symbols_in(names), 0};
    json_open(&request->reply, "steps", '[');
    if (explain(&(struct grade){0}, &query, unique, (struct listener){put_step, &hint}))
        return FAIL_NO_MEMORY(request->context);
    json_close(&request->reply, ']');
    return PASSDOKU_OK;
}
