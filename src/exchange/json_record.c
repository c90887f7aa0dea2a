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

static bool is_clean(const struct json_grid *grid)
{
    return grid->size && !grid->strange && !*grid->flaw;
}

/* A quick test, which most members fail. */
static bool is_large(const json_t *value)
{
    return json_array_size(value) || json_object_size(value) ||
           json_string_length(value) >= MIN_SYMBOLS * MIN_SYMBOLS;
}

static bool is_puzzle(const struct json_grid *grid, bool solved)
{
    return json_grid_is_puzzle(grid) && !json_grid_is_map(grid) &&
           !(is_full(grid) && (solved || role_of(grid->name) == ROLE_SOLUTION));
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

/* What we write beside a puzzle, and need not look at. Our own lines should be quick to read. */
static bool is_inert(const char *name, const json_t *value)
{
    static const char *const names[] = {"size", "clues", "key_check", "id"};
    for (size_t i = 0; i < COUNT(names); i++)
        if (strcmp(name, names[i]) == 0)
            return !is_large(value);
    return strcmp(name, "solution") == 0 || strcmp(name, "mask") == 0;
}

enum member { MEMBER_GRID, MEMBER_MAP, MEMBER_HOLDER, MEMBER_OTHER };

static enum member sort_member(struct json_grid *grid, const char *name, json_t *value, bool solved)
{
    if (!is_large(value) || strcmp(name, "recipe") == 0)
        return MEMBER_OTHER;
    const bool ours = is_ours(name, value);
    if (json_grid_read(grid, name, value)) {
        if (ours && json_is_array(value) && is_clean(grid))
            return MEMBER_GRID;
        if (json_grid_is_map(grid))
            return MEMBER_MAP;
        if (is_puzzle(grid, solved))
            return names_rule(name) ? MEMBER_OTHER : MEMBER_GRID;
    }
    if (json_is_string(value) || strcmp(name, "regions") == 0)
        return MEMBER_OTHER;
    return holds_puzzle(grid, ours ? "" : name, value, solved) ? MEMBER_HOLDER : MEMBER_OTHER;
}

/* Returns the number of grids, of which the record holds the first few. */
static int sort_members(struct json_record *record, struct json_scope *scope, json_t *object)
{
    const bool named = is_ours("puzzle", json_object_get(object, "puzzle"));
    int count = 0;
    const char *name;
    json_t *value;
    json_object_foreach (object, name, value) {
        if (named && is_inert(name, value))
            continue;
        struct json_grid *grid = &record->grids[MIN(count, MOST_GRIDS)];
        const enum member member = sort_member(grid, name, value, scope->solved);
        if (member == MEMBER_GRID)
            record->puzzles[MIN(count, MOST_GRIDS - 1)] = grid, count++;
        else if (member == MEMBER_MAP)
            heed_map(&scope->rules, name, value);
        else if (member == MEMBER_HOLDER)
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
    return strcmp(grid->name, "puzzle") == 0 ? ROLE_CLUES + 1 : (int)role_of(grid->name);
}

/* Whether the grid is no puzzle because the other is. A doubt becomes a flaw of the other. */
static bool yields_to(const struct json_grid *grid, struct json_grid *other)
{
    const int rank = rank_of(grid), other_rank = rank_of(other);
    const bool extends = json_grid_extends(grid, other), within = json_grid_extends(other, grid);
    if (extends && within) /* a copy */
        return rank == other_rank ? grid > other : rank < other_rank;
    if (extends && is_full(grid)) /* a solution */
        return rank <= ROLE_CLUES;
    if (within && is_full(other) && other_rank <= ROLE_CLUES)
        return false;
    if (rank < other_rank && (rank < ROLE_UNKNOWN || extends || complements(grid, other)))
        return true; /* a game in progress */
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
static void thin_rest(struct json_record *record, json_t *object)
{
    enum role best = ROLE_SOLUTION;
    const char *name;
    json_t *value;

    json_object_foreach (record->rest, name, value)
        best = MAX(best, role_of(name));
    if (record->count == 1 && role_of(record->puzzles[0]->name) < MIN(best, ROLE_UNKNOWN))
        record->count = 0;
    json_object_foreach (object, name, value)
        if (json_object_get(record->rest, name) && role_of(name) < ROLE_UNKNOWN &&
            (record->count || (best == ROLE_CLUES && json_is_object(value))))
            json_object_del(record->rest, name);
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

    json_t *ours = json_object_get(object, "puzzle");
    if (is_ours("puzzle", ours) && !json_object_get(record->rest, "puzzle") &&
        (!record->count || rank_of(record->puzzles[0]) < ROLE_UNKNOWN)) {
        json_grid_read(record->grids, "puzzle",
                       ours); /* for the error to say what is wrong with it */
        record->puzzles[0] = record->grids;
        record->count = 1;
    }
    if (record->rest)
        thin_rest(record, object);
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
    struct json_grid *grid = record->grids;
    /* A list that stands alone is no mask, however few clues it has. */
    const bool alone = scope->depth == 1 && json_is_array(value);
    if (is_large(value) && !json_object_get(value, "puzzle") && json_grid_read(grid, name, value) &&
        (is_puzzle(grid, scope->solved) || (alone && is_clean(grid) && grid->top <= 1)))
        record->puzzles[record->count++] = grid;
    else if (json_is_object(value))
        find_in_object(record, scope, value);
    else if (json_array_size(value) <= MIN_SYMBOLS)
        find_in_tuple(record, value);
}
