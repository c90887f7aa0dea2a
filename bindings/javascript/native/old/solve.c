/* What a player asks about a puzzle. */
#include "native/old/layout.h"

enum { MOST_STEPS = 100 }; /* of one hint */

/* The cells whose symbol comes again in one of their regions. */
EXPORT(passdoku_status, clashes, struct request *request, const struct bytes *layout,
       const struct bytes *cells)
{
    const passdoku_status status = take_puzzle(request, layout, cells, NULL);
    if (status)
        return status;
    int clashes[PASSDOKU_MAX_CELLS];
    const int count = passdoku_puzzle_clashes(request->puzzle, clashes);
    json_put_ints(&request->reply, "cells", clashes, count);
    return PASSDOKU_OK;
}

/* For each empty cell, the symbols that none of its regions has. */
EXPORT(passdoku_status, candidates, struct request *request, const struct bytes *layout,
       const struct bytes *cells)
{
    const passdoku_status status = take_puzzle(request, layout, cells, NULL);
    if (status)
        return status;
    uint64_t candidates[PASSDOKU_MAX_CELLS];
    passdoku_puzzle_candidates(request->puzzle, candidates);
    json_open(&request->reply, "marks", '[');
    for (size_t cell = 0; cell < cells->size; cell++)
        json_put_set(&request->reply, NULL, candidates[cell]);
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
    json_put_spelled(json, NULL, object);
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
