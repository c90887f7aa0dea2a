#include "sudoku/generate/recipe_parse.h"

#include <limits.h>
#include <string.h>

#include "base/scan.h"
#include "sudoku/generate/recipe_check.h"

static bool scan_choice(const char **text, const char *name, const char *const *words, int *choice)
{
    for (int i = 0; words[i]; i++) {
        const char *rest = *text;
        if (scan_literal(&rest, name) && scan_literal(&rest, words[i])) {
            *text = rest;
            *choice = i;
            return true;
        }
    }
    return false;
}

static bool scan_clues(const char **text, struct recipe *recipe)
{
    uint64_t clues;
    if (!scan_number(text, &clues) || clues > INT_MAX)
        return false;
    recipe->clues = (int)clues;
    return true;
}

/* In any order and with defaults too, so that the error can show the right spelling. */
static bool scan_option(const char **text, struct recipe *recipe)
{
    const char *rest = *text;
    bool known = true;
    int choice;
    if (scan_choice(&rest, " base=", base_names, &choice))
        recipe->base = (enum base)choice;
    else if (scan_choice(&rest, " difficulty=", tier_names, &choice))
        recipe->difficulty = (passdoku_tier)choice;
    else if (scan_choice(&rest, " minimal=", minimal_names, &choice))
        recipe->minimal = choice;
    else if (scan_choice(&rest, " symmetry=", symmetry_names, &choice))
        recipe->symmetry = (passdoku_symmetry)choice;
    else if (scan_literal(&rest, " clues="))
        known = scan_clues(&rest, recipe);
    else if (scan_literal(&rest, " layout="))
        known = recipe->has_layout = scan_hex(&rest, recipe->layout, LAYOUT_HASH_SIZE);
    else
        known = scan_literal(&rest, " variant=") &&
                scan_variants(&rest, &recipe->variant, &recipe->named);
    *text = known ? rest : *text;
    return known;
}

static passdoku_status expected(passdoku_context *context, const char *what, const char *rest)
{
    return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                "the recipe needs %s at \"%.24s\"; a whole one is "
                "\"passdoku/1 sudoku box=3x3 number=1\"",
                what, rest);
}

passdoku_status recipe_parse(passdoku_context *context, struct recipe *recipe, const char *line)
{
    const char *rest = line;
    *recipe = (struct recipe){RECIPE_SUDOKU, .base = BASE_MIXED};

    if (scan_literal(&rest, TOUR_RECIPE))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "this is the recipe of a tour, not of a puzzle");
    if (!scan_literal(&rest, "passdoku/1 "))
        return expected(context, "\"passdoku/1\", the format of this release,", rest);
    if (scan_literal(&rest, "keystream"))
        *recipe = keystream_recipe(recipe->box, 0);
    else if (!scan_literal(&rest, "sudoku"))
        return expected(context, "\"sudoku\" or \"keystream\"", rest);
    if (!scan_literal(&rest, " box=") || !scan_box(&rest, &recipe->box))
        return expected(context, "a box", rest);
    if (!scan_literal(&rest, " number=") || !scan_number(&rest, &recipe->number))
        return expected(context, "a number below 2^64", rest);
    if (recipe->number == 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a recipe's number counts from 1");
    while (scan_option(&rest, recipe))
        continue;
    if (rest[strspn(rest, " \t\r\n")])
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "the recipe ends in \"%.40s\", which this release does not know", rest);

    const passdoku_status status = recipe_check(context, recipe);
    if (status)
        return status;
    char spelled[RECIPE_LINE_SIZE];
    recipe_spell(spelled, recipe);
    return check_spelling(context, line, spelled);
}
