/*
 * Whatever looks like a sudoku is a puzzle, unless another grid in the same object explains it: as
 * its solution, a copy, a game in progress, a mask or a map. Cells show most of that. Names settle
 * the rest, and where they do not, the doubt is an error.
 */
#include "exchange/json_record.h"

#include <stdio.h>
#include <string.h>

#include "exchange/json_names.h"

static bool is_full(const struct json_grid *grid)
{
    return grid->clues == grid->count;
}

/* A quick test, which most members fail. */
static bool is_large(const json_t *value)
{
    return json_array_size(value) || json_object_size(value) ||
           json_string_length(value) >= MIN_SYMBOLS * MIN_SYMBOLS;
}

static bool is_puzzle(const struct json_grid *grid, bool solved)
{
    return json_grid_is_puzzle(grid) && !json_grid_is_map(grid) && !(solved && is_full(grid));
}

/* Our own name needs no evidence from the cells. */
static bool is_ours(const char *name, const json_t *value)
{
    return strcmp(name, "puzzle") == 0 && (json_is_array(value) || json_is_string(value));
}

bool holds_puzzle(struct json_grid *scratch, const char *name, json_t *value, bool solved)
{
    if (!is_large(value))
        return is_ours(name, value);
    solved = solved || role_of(name) == ROLE_SOLUTION;
    if (is_ours(name, value) ||
        (json_grid_read(scratch, name, value) && is_puzzle(scratch, solved)))
        return true;
    for (size_t i = 0; i < json_array_size(value); i++)
        if (holds_puzzle(scratch, "", json_array_get(value, i), solved))
            return true;
    json_t *member;
    json_object_foreach (value, name, member)
        if (holds_puzzle(scratch, name, member, solved))
            return true;
    return false;
}

/* ---- Sorting the members ---- */

static void add_to_rest(struct json_record *record, const char *name, json_t *value)
{
    record->rest = record->rest ? record->rest : json_object();
    json_object_set(record->rest, name, value);
}

/* Most puzzles come with a solution, and it would be slow to look at each. */
static bool is_ours_beside(const json_t *object, const char *name)
{
    return strcmp(name, "solution") == 0 && is_ours("puzzle", json_object_get(object, "puzzle"));
}

/* Returns the number of grids, of which the record holds the first few. */
static int sort_members(struct json_record *record, struct json_scope *scope, json_t *object)
{
    int count = 0;
    const char *name;
    json_t *value;
    json_object_foreach (object, name, value) {
        struct json_grid *grid = &record->grids[MIN(count, MOST_GRIDS)];
        if (is_ours_beside(object, name))
            continue;
        const bool large = is_large(value), shaped = large && json_grid_read(grid, name, value);
        const bool ours = shaped && json_is_array(value) && is_ours(name, value) && !grid->strange;
        if (shaped && !ours && json_grid_is_map(grid))
            scope->rules.map = value;
        else if (ours || (shaped && is_puzzle(grid, scope->solved)))
            record->puzzles[MIN(count, MOST_GRIDS - 1)] = grid, count++;
        else if (large && !json_is_string(value) && strcmp(name, "regions") != 0 &&
                 holds_puzzle(&record->scratch, is_ours(name, value) ? "" : name, value,
                              scope->solved))
            add_to_rest(record, name, value);
        else
            heed_member(&scope->rules, object, name, value);
    }
    return count;
}

/* ---- Choosing among the grids ---- */

/* Whether it has clues only where the other has none, as a player's own entries do. */
static bool complements(const struct json_grid *grid, const struct json_grid *other)
{
    for (int cell = 0; grid->count == other->count && cell < grid->count; cell++)
        if (grid->keys[cell] && other->keys[cell])
            return false;
    return grid->count == other->count;
}

static int rank_of(const struct json_grid *grid)
{
    return (int)role_of(grid->name) + (strcmp(grid->name, "puzzle") == 0);
}

/* Whether the grid is no puzzle because the other is. If that is in doubt, the other gets a flaw.
 */
static bool yields_to(const struct json_grid *grid, struct json_grid *other)
{
    const int rank = rank_of(grid), other_rank = rank_of(other);
    const bool extends = json_grid_extends(grid, other), within = json_grid_extends(other, grid);
    if (extends && within)
        return rank == other_rank ? grid > other : rank < other_rank;
    if (extends && is_full(grid))
        return rank <= ROLE_CLUES;
    if (within && is_full(other) && other_rank <= ROLE_CLUES)
        return false;
    if (rank < other_rank && (rank < ROLE_UNKNOWN || extends || complements(grid, other)))
        return true;
    if (rank < other_rank ? !within : rank > other_rank || !extends)
        return false;
    if (other_rank <= ROLE_CLUES)
        snprintf(other->flaw, sizeof other->flaw,
                 "and \"%.32s\" differ only in how many clues they have; name the right one "
                 "\"puzzle\"",
                 grid->name);
    return true;
}

static void drop_explained(struct json_record *record)
{
    for (int i = record->count - 1; i >= 0; i--) {
        bool yields = false;
        for (int j = 0; !yields && j < record->count; j++)
            yields = j != i && yields_to(record->puzzles[i], record->puzzles[j]);
        for (int j = i; yields && j + 1 < record->count; j++)
            record->puzzles[j] = record->puzzles[j + 1];
        record->count -= yields;
    }
}

/* A mask tells the clues from a player's entries, or from the rest of a solution. */
static void apply_mask(struct json_grid *grid, const struct json_grid *mask)
{
    const int polarity = polarity_of(mask->name);
    int8_t given[MAX_CELLS];
    if (mask->count != grid->count || mask->top != 1 || mask->strange || is_full(mask))
        return;
    for (int cell = 0; cell < grid->count; cell++)
        if ((given[cell] = (int8_t)(mask->keys[cell] ? polarity : -polarity)) > 0 &&
            !grid->keys[cell])
            return;
    if (polarity)
        json_grid_keep(grid, given);
    else if (is_full(grid))
        snprintf(grid->flaw, sizeof grid->flaw,
                 "is full, and \"%.32s\" may mark its clues or the other cells", mask->name);
}

static void apply_masks(struct json_record *record, json_t *object)
{
    struct json_grid *grid = record->puzzles[0];
    const char *name;
    json_t *value;
    json_object_foreach (object, name, value)
        if (name != grid->name && is_large(value) && (polarity_of(name) || is_full(grid)) &&
            json_grid_read(&record->scratch, name, value))
            apply_mask(grid, &record->scratch);
}

/* A game's history goes with its puzzle, but a list of saved games has puzzles of its own. */
static void thin_rest(struct json_record *record)
{
    enum role best = ROLE_SOLUTION;
    const char *name;
    json_t *value;
    void *next;
    json_object_foreach (record->rest, name, value)
        best = MAX(best, role_of(name));
    if (record->count == 1 && role_of(record->puzzles[0]->name) < MIN(best, ROLE_UNKNOWN))
        record->count = 0;
    json_object_foreach_safe(
        record->rest, next, name,
        value) if (role_of(name) < ROLE_UNKNOWN &&
                   (record->count || (best == ROLE_CLUES && json_is_object(value))))
        json_object_del(record->rest, name);
}

static void take_only(struct json_record *record, const char *name, json_t *value)
{
    json_grid_read(record->grids, name, value);
    record->puzzles[0] = record->grids;
    record->count = 1;
}

static void find_in_object(struct json_record *record, struct json_scope *scope, json_t *object)
{
    const int count = sort_members(record, scope, object);
    if (count > MOST_GRIDS) {
        json_decref(record->rest);
        record->rest = json_copy(object);
        return;
    }
    record->count = count;
    drop_explained(record);
    const struct json_grid *first = record->count ? record->puzzles[0] : NULL;
    if (record->count == 1 && is_full(first) && role_of(first->name) == ROLE_SOLUTION)
        record->count = 0;
    json_t *ours = json_object_get(object, "puzzle");
    if (is_ours("puzzle", ours) && !json_object_get(record->rest, "puzzle") &&
        (!record->count || role_of(first->name) < ROLE_UNKNOWN))
        take_only(record, "puzzle", ours);
    if (record->rest)
        thin_rest(record);
    if (record->count == 1 && strcmp(record->puzzles[0]->name, "puzzle") != 0)
        apply_masks(record, object);
}

/* A short list may be a row of a table: a puzzle, its solution, and perhaps an id or a grade. */
static void find_in_tuple(struct json_record *record, json_t *list)
{
    struct json_grid *grids = record->grids;
    int count = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *item = json_array_get(list, i);
        if (is_large(item) && json_grid_read(&grids[count], "", item) &&
            is_puzzle(&grids[count], false))
            count++;
        else if (!json_is_string(item) && is_large(item))
            return;
    }
    const int full = count == 2 && is_full(&grids[1]);
    if (count == 2 && is_full(&grids[full]) && !is_full(&grids[!full]) &&
        json_grid_extends(&grids[full], &grids[!full]))
        record->puzzles[record->count++] = &grids[!full];
}

void find_puzzles(struct json_record *record, struct json_scope *scope, const char *name,
                  json_t *value)
{
    record->count = 0;
    record->rest = NULL;
    if (is_large(value) && json_grid_read(record->grids, name, value) &&
        is_puzzle(record->grids, scope->solved))
        record->puzzles[record->count++] = record->grids;
    else if (json_is_object(value))
        find_in_object(record, scope, value);
    else if (json_array_size(value) <= MIN_SYMBOLS)
        find_in_tuple(record, value);
}
