#include "seed/recipe.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/scan.h"

struct recipe keystream_recipe(struct box box, uint64_t number)
{
    return (struct recipe){RECIPE_KEYSTREAM, box, number, BASE_STANDARD};
}

void recipe_spell(char line[RECIPE_LINE_SIZE], const struct recipe *recipe)
{
    const bool sudoku = recipe->kind == RECIPE_SUDOKU;
    snprintf(line, RECIPE_LINE_SIZE, "passdoku/1 %s box=%dx%d number=%" PRIu64 "%s",
             sudoku ? "sudoku" : "keystream", recipe->box.rows, recipe->box.columns, recipe->number,
             sudoku && recipe->base == BASE_STANDARD ? " base=standard" : "");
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
    if (scan_literal(&rest, " base=standard"))
        recipe->base = BASE_STANDARD;
    else
        scan_literal(&rest, " base=mixed");
    if (rest[strspn(rest, " \t\r\n")])
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "the recipe ends in \"%.40s\", which this release does not know", rest);

    const passdoku_status status = box_check(context, recipe->box);
    if (status)
        return status;
    char spelled[RECIPE_LINE_SIZE];
    recipe_spell(spelled, recipe);
    if (strcmp(line, spelled) != 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a recipe has one spelling; write \"%s\"",
                    spelled);
    return PASSDOKU_OK;
}
