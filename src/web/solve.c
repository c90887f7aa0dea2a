/* What a player asks about a puzzle. */
#include "base/bits.h"
#include "web/layout.h"

enum { MOST_STEPS = 100 }; /* of one hint */

static void mark_clashes(bool *clashes, const uint8_t *clues, const int *region, int count)
{
    int uses[PASSDOKU_MAX_SYMBOLS + 1] = {0};
    for (int i = 0; i < count; i++)
        uses[clues[region[i]]]++;
    for (int i = 0; i < count; i++)
        clashes[region[i]] |= clues[region[i]] && uses[clues[region[i]]] > 1;
}

/* The cells whose symbol comes again in one of their regions. */
EXPORT(passdoku_status, clashes, struct request *request, const struct bytes *layout,
       const struct bytes *cells)
{
    const passdoku_status status = take_puzzle(request, layout, cells, NULL);
    if (status)
        return status;
    bool clashes[PASSDOKU_MAX_CELLS] = {0};
    int region[PASSDOKU_MAX_SYMBOLS];
    for (int i = 0, count; (count = passdoku_puzzle_region(request->puzzle, region, i)); i++)
        mark_clashes(clashes, cells->data, region, count);
    json_open(&request->reply, "cells", '[');
    for (int cell = 0; cell < (int)cells->size; cell++)
        if (clashes[cell])
            json_put_integer(&request->reply, NULL, cell);
    json_close(&request->reply, ']');
    return PASSDOKU_OK;
}

static void mark_seen(uint64_t *seen, const uint8_t *clues, const int *region, int count)
{
    uint64_t symbols = 0;
    for (int i = 0; i < count; i++)
        symbols |= clues[region[i]] ? bit(clues[region[i]] - 1) : 0;
    for (int i = 0; i < count; i++)
        seen[region[i]] |= symbols;
}

/* For each empty cell, the symbols that none of its regions has. */
EXPORT(passdoku_status, candidates, struct request *request, const struct bytes *layout,
       const struct bytes *cells)
{
    const passdoku_status status = take_puzzle(request, layout, cells, NULL);
    if (status)
        return status;
    const uint64_t all = UINT64_MAX >> (64 - passdoku_puzzle_size(request->puzzle));
    uint64_t seen[PASSDOKU_MAX_CELLS] = {0};
    int region[PASSDOKU_MAX_SYMBOLS];
    for (int i = 0, count; (count = passdoku_puzzle_region(request->puzzle, region, i)); i++)
        mark_seen(seen, cells->data, region, count);
    json_open(&request->reply, "marks", '[');
    for (size_t cell = 0; cell < cells->size; cell++)
        json_put_set(&request->reply, NULL, cells->data[cell] ? 0 : all & ~seen[cell]);
    json_close(&request->reply, ']');
    return PASSDOKU_OK;
}

/* The number of solutions up to 2, one of them, and the reason for that number. */
EXPORT(passdoku_status, solve, struct request *request, const struct bytes *layout,
       const struct bytes *cells, const struct bytes *symbols)
{
    passdoku_diagnosis diagnosis;
    passdoku_status status = take_puzzle(request, layout, cells, symbols);
    if (status || (status = passdoku_diagnose(request->context, &diagnosis, request->puzzle)))
        return status;
    json_put_integer(&request->reply, "count", diagnosis.solutions);
    json_put_text(&request->reply, "reason", diagnosis.reason);
    json_put_bytes(&request->reply, "solution", diagnosis.solution,
                   diagnosis.solutions ? (int)cells->size : 0);
    return PASSDOKU_OK;
}

struct hint {
    struct request *request;
    int steps;
};

static bool put_step(void *user, const passdoku_step *step)
{
    struct hint *hint = user;
    struct buffer *json = &hint->request->reply;
    const char *object;
    if (passdoku_step_json(hint->request->context, &object, step)) {
        json->failed = true;
        return false;
    }
    json_put_name(json, NULL);
    buffer_add_text(json, object);
    return passdoku_step_cell(step) < 0 && ++hint->steps < MOST_STEPS;
}

static void put_regions(struct buffer *json, const passdoku_puzzle *puzzle)
{
    int region[PASSDOKU_MAX_SYMBOLS];
    json_open(json, "regions", '[');
    for (int i = 0, count; (count = passdoku_puzzle_region(puzzle, region, i)); i++)
        json_put_ints(json, NULL, region, count);
    json_close(json, ']');
}

/* The steps up to the first that fills a cell, in a puzzle that has a solution. */
EXPORT(passdoku_status, hint, struct request *request, const struct bytes *layout,
       const struct bytes *cells, const struct bytes *symbols, bool unique)
{
    passdoku_status status = take_puzzle(request, layout, cells, symbols);
    if (status)
        return status;
    put_regions(&request->reply, request->puzzle);
    json_open(&request->reply, "steps", '[');
    status = passdoku_explain(request->context, NULL, request->puzzle,
                              unique ? PASSDOKU_UNIQUE : PASSDOKU_MULTIPLE, put_step,
                              &(struct hint){request, 0});
    json_close(&request->reply, ']');
    return status;
}
