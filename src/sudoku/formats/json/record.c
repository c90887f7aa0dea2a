/*
 * Whatever looks like a sudoku is a puzzle, unless another grid in the same object explains it: as
 * its solution, a copy, or a game in progress. Cells show most of that. Names settle the rest, and
 * where they do not, the doubt is an error.
 */
#include "sudoku/formats/json/record.h"

#include <string.h>

#include "base/scan.h"
#include "sudoku/formats/fpuzzles/read.h"
#include "sudoku/formats/json/names.h"

enum { MOST_COMPARED = 8 }; /* an object with more is a collection of puzzles */

/* A quick test, which most members fail. */
static bool is_large(const json_t *value)
{
    return json_array_size(value) || json_object_size(value) ||
           json_string_length(value) >= MIN_GRID_CELLS;
}

bool is_clueless(const json_t *object)
{
    const json_t *puzzle = json_object_get(object, "puzzle");
    return (!puzzle || json_is_null(puzzle)) && json_object_get(object, "size") &&
           json_array_size(json_object_get(object, "constraints"));
}

/* A few clues look like no sudoku, so they would be dropped. */
void refuse_unnamed_clues(struct json_scope *scope, json_t *object)
{
    const char *name;
    json_t *value;
    json_object_foreach (object, name, value) {
        if (!(is_large(value) || json_is_array(value)) || role_of(name) < ROLE_UNKNOWN ||
            name_has(name, " constraint region name title ") ||
            (strcmp(name, "cells") == 0 && json_object_get(object, "regions")))
            continue;
        json_grid_read(scope->grids, value);
        if (role_of(name) == ROLE_CLUES || name_has(name, " grid board cell digit number value ") ||
            scope->grids->counts.size == json_number_value(json_object_get(object, "size")))
            REFUSE(&scope->rules, "\"%.40s\" may hold clues; if it does, name it \"puzzle\"", name);
    }
}

/* Our own name needs no evidence from the cells, so long as it has no other puzzles under it. */
json_t *first_puzzle(struct json_grid *scratch, const char *name, json_t *value, bool solved)
{
    const bool ours = strcmp(name, "puzzle") == 0;
    if (ours && (json_is_number(json_array_get(value, 0)) ||
                 (json_string_length(value) == 9 * 9 &&
                  strspn(json_string_value(value), "." DIGITS) == 9 * 9)))
        return value;
    if (!is_large(value))
        return NULL;
    if (is_fpuzzles(value))
        return json_object_get(value, "grid");
    const enum role role = role_of(name);
    const enum likeness likeness = json_grid_read(scratch, value);
    solved |= role == ROLE_SOLUTION;
    if (role == ROLE_OTHER && json_is_string(value) && scratch->counts.count < 9 * 9)
        return NULL; /* an id */
    if (likeness >= LIKE_PUZZLE)
        return solved && likeness == LIKE_SOLUTION ? NULL : value;

    json_t *member, *found = NULL;
    for (size_t i = 0; !found && i < json_array_size(value); i++)
        found = first_puzzle(scratch, "", json_array_get(value, i), solved);
    json_object_foreach (value, name, member)
        if (!found && !lists_constraints(value, name))
            found = first_puzzle(scratch, name, member, solved);
    if (!found && is_clueless(value))
        return json_object_get(value, "constraints");
    if (!found && ours && json_is_array(value))
        return value;
    member = json_object_get(value, "puzzle");
    return !found && json_is_string(member) ? member : found;
}

/* ---- One grid beside another ---- */

static int clue_of(const struct token *token)
{
    return token->kind == TOKEN_NUMBER ? token->value : token_key(token);
}

/* How the first differs from the second. */
struct difference {
    bool conflict, more, fewer, full, other_full;
};

static struct difference compare(struct json_grid *grids, json_t *value, json_t *other)
{
    struct difference is = {.full = json_grid_read(&grids[0], value) == LIKE_SOLUTION,
                            .other_full = json_grid_read(&grids[1], other) == LIKE_SOLUTION};
    is.conflict =
        grids[0].counts.count != grids[1].counts.count || grids[0].counts.count > MAX_CELLS;
    for (int cell = 0; !is.conflict && cell < grids[0].counts.count; cell++) {
        const int a = clue_of(&grids[0].cells[cell]), b = clue_of(&grids[1].cells[cell]);
        is.conflict = a && b && a != b;
        is.more |= a && !b;
        is.fewer |= b && !a;
    }
    return is;
}

bool is_solution_of(struct json_grid *grids, json_t *value, json_t *puzzle)
{
    if (json_grid_read(grids, value) != LIKE_SOLUTION)
        return false;
    const struct difference is = compare(grids, value, puzzle);
    return !is.conflict && is.more;
}

/* Whether member `a` has no puzzle of its own because of `b`. */
static bool yields(struct json_scope *scope, const json_t *object, const json_t *found,
                   const char *a, const char *b)
{
    json_t *of_a = json_object_get(found, a), *of_b = json_object_get(found, b);
    const bool direct = of_a == json_object_get(object, a),
               beside = of_b == json_object_get(object, b);
    const enum role role = role_of(a), other = role_of(b);
    const bool is_state = role < ROLE_UNKNOWN && role < other;
    if (role == ROLE_OURS || (!is_state && !(direct && beside)))
        return false;
    if (!direct && !beside && json_is_array(json_object_get(object, a)))
        return false; /* no history of one puzzle, but saved games with puzzles of their own */
    const struct difference is = compare(scope->grids, of_a, of_b);
    if (other == ROLE_OURS && beside)
        return is_state || (!is.conflict && !(is.more && is.fewer));
    if (is.conflict || (is.other_full && !is.full))
        return false;
    if (is_state || (is.full && is.more))
        return true;
    if (is.fewer || (role > other && (!is.more || other < ROLE_UNKNOWN)))
        return false; /* if either yields, it is the other */
    if (is.more && role >= other)
        REFUSE(&scope->rules,
               "\"%.40s\" and \"%.40s\" differ only in how many clues they have; name the right "
               "one \"puzzle\"",
               b, a);
    return true;
}

/* ---- The members of an object ---- */

/* What we write beside a puzzle, and need not look at. Our own lines should be quick to read. */
static bool is_ours(const char *name, const json_t *value)
{
    static const char *const names[] = {"size", "clues", "key_check", "id"};
    for (size_t i = 0; i < COUNT(names); i++)
        if (strcmp(name, names[i]) == 0)
            return !is_large(value);
    return strcmp(name, "solution") == 0 || strcmp(name, "mask") == 0 ||
           (strcmp(name, "chapter") == 0 && json_is_string(value));
}

/* Beside "constraints", a text that is no whole grid is rather the same in another notation. */
static bool is_notation(const struct json_scope *scope, const json_t *object, const char *name,
                        const json_t *puzzle)
{
    return json_is_string(puzzle) && !scope->grids->counts.size && role_of(name) < ROLE_CLUES &&
           json_object_get(object, "constraints");
}

/* Returns the puzzle in it, or applies it. */
static json_t *look_at(struct json_scope *scope, json_t *object, const char *name, json_t *value)
{
    const bool ours = strcmp(name, "puzzle") == 0;
    if (!is_one_of(name, (const char *const[]){"recipe", "regions", "given_marks", NULL}) &&
        is_large(value) && !lists_constraints(object, name)) {
        json_t *puzzle = first_puzzle(scope->grids, name, value, scope->solved);
        if (puzzle && (ours || puzzle != value ||
                       !(names_rule(name) || is_notation(scope, object, name, puzzle))))
            return puzzle;
        if (json_grid_read(scope->grids, value) == LIKE_MAP && !ours)
            REFUSE(&scope->rules, "\"%.40s\" is a map of regions, which is not read in JSON", name);
    }
    apply_member(&scope->rules, object, name, value);
    return NULL;
}

json_t *find_puzzles(struct json_scope *scope, json_t *object)
{
    json_t *found = json_object(), *ours = json_object_get(object, "puzzle"), *value, *puzzle;
    const char *name, *other;
    bool titled = false;
    json_object_foreach (object, name, value)
        if (!(ours && is_ours(name, value)) && (puzzle = look_at(scope, object, name, value))) {
            json_object_set_nocheck(found, name, puzzle);
            titled = titled || role_of(name) >= ROLE_UNKNOWN;
        }
    /* A text that is like no puzzle may be the title of one. If not, an error should say why. */
    if (!titled && (json_is_string(ours) || json_is_array(ours)))
        json_object_set_nocheck(found, "puzzle", ours);
    if (json_object_size(found) < 2 || json_object_size(found) > MOST_COMPARED)
        return found;
    json_object_foreach (object, name, value)
        json_object_foreach (found, other, puzzle)
            if (strcmp(name, other) != 0 && json_object_get(found, name) &&
                yields(scope, object, found, name, other)) {
                refuse_hidden_constraints(&scope->rules, name, value);
                json_object_del(found, name);
            }
    return found;
}
