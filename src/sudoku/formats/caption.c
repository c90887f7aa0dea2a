#include "sudoku/formats/caption.h"

#include <string.h>

#include "sudoku/formats/declaration.h"
#include "sudoku/generate/recipe.h"
#include "sudoku/generate/recipe_parse.h"
#include "sudoku/grid/metadata.h"
#include "sudoku/grid/violation.h"

/* The hash is that of a user's layout before any extras, so with those it cannot be checked. */
static bool names_own_layout(const struct recipe *recipe, const passdoku_layout *layout)
{
    uint8_t hash[LAYOUT_HASH_SIZE];
    if (recipe->variant)
        return !layout->plain;
    return layout_hash(hash, layout) && memcmp(hash, recipe->layout, sizeof hash) == 0;
}

/* A jigsaw's pieces do not show which boxes they came from, and may have stayed in them. */
static bool names_layout(const struct recipe *recipe, const passdoku_layout *layout)
{
    if (box_symbols(recipe->box) != layout->symbols)
        return false;
    if (recipe->has_layout)
        return names_own_layout(recipe, layout);
    if (recipe->variant & VARIANT_JIGSAW && layout->variant == recipe->variant)
        return true;
    return layout->box.rows == recipe->box.rows &&
           layout->variant == (recipe->variant & ~(unsigned)VARIANT_JIGSAW);
}

/* Most formats write a solution with its recipe, but without the constraints. */
static bool is_bare_solution(const passdoku_puzzle *puzzle)
{
    return !puzzle->constraints.size && !memchr(puzzle->clues, 0, (size_t)puzzle->layout->cells);
}

unsigned named_by_recipe(const passdoku_puzzle *puzzle)
{
    const unsigned named = declaration_of_recipe(passdoku_puzzle_recipe(puzzle)).named;
    return named && !is_bare_solution(puzzle) ? named : 0;
}

/* Each name has some constraint, and each constraint a name. No recipe gives all dots or marks. */
static bool names_constraints(const struct recipe *recipe, const passdoku_puzzle *puzzle)
{
    const uint64_t kinds = constraints_kinds(puzzle->constraints);
    for (uint64_t rest = recipe->named; rest;)
        if (!(kinds & named_kinds(1U << take_lowest(&rest))))
            return is_bare_solution(puzzle);
    return !(kinds & (~named_kinds(recipe->named) | KIND(ALL_DOTS) | KIND(ALL_XV)));
}

static bool recipe_holds(const char *line, const passdoku_puzzle *puzzle)
{
    struct recipe recipe;
    return !recipe_parse(&(passdoku_context){0}, &recipe, line) &&
           names_layout(&recipe, puzzle->layout) && names_constraints(&recipe, puzzle);
}

static bool is_unchanged(const passdoku_puzzle *original, const passdoku_puzzle *shown)
{
    const struct span before = original->constraints, after = shown->constraints;
    return original->layout->cells == shown->layout->cells &&
           memcmp(original->clues, shown->clues, (size_t)shown->layout->cells) == 0 &&
           before.size == after.size &&
           (!after.size || memcmp(before.bytes, after.bytes, after.size) == 0);
}

static bool solution_holds(const uint8_t *solution, const passdoku_puzzle *puzzle)
{
    const passdoku_layout *layout = puzzle->layout;
    if (strlen((const char *)solution) != (size_t)layout->cells)
        return false;
    for (int cell = 0; cell < layout->cells; cell++)
        if (solution[cell] > layout->symbols ||
            !(puzzle_allows(puzzle, cell) & bit(solution[cell] - 1)))
            return false;
    const passdoku_puzzle solved = puzzle_with_cells(puzzle, solution, NULL);
    return !puzzle_clashes(&solved) && !visit_violations(&solved, NULL, NULL);
}

struct caption caption_of(const passdoku_puzzle *original, const passdoku_puzzle *shown)
{
    struct caption caption = {.title = passdoku_puzzle_title(original),
                              .id = passdoku_puzzle_id(original)};
    const char *recipe = passdoku_puzzle_recipe(original);
    if (recipe && passdoku_puzzle_key_settings(original, &caption.key_settings)) {
        caption.generated = original == shown && !original->style.format;
        if (caption.generated || (is_unchanged(original, shown) && recipe_holds(recipe, shown)))
            caption.recipe = recipe;
    }
    const uint8_t *solution = (const uint8_t *)metadata_get(original->metadata, META_SOLUTION);
    if (solution && solution_holds(solution, shown))
        caption.solution = solution;
    return caption;
}
