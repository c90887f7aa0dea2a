#include "book/plan/chapter_options.h"

#include <stdlib.h>

#include "base/text/choice.h"
#include "base/text/suggest.h"
#include "book/plan/plan.h"
#include "book/selection/chapter.h"
#include "sudoku/generate/recipe.h"

static const char *const per_page_choices[] = {"1", "2", "4", "6", "9", "12", NULL};

static const char *nearest_variant(const char *typed, size_t size)
{
    struct suggestion near = {.typed = typed, .size = size};
    for (int i = 0; passdoku_parser_variant_name(i); i++)
        suggestion_consider(&near, passdoku_parser_variant_name(i));
    return near.best;
}

/* The name starts the list. It may be only the first word of one, as in "anti knight". */
static passdoku_status refuse_variant(passdoku_context *context, const char *name, const char *list)
{
    const char *best = nearest_variant(list, strcspn(list, ",+"));
    if (best || (best = nearest_variant(name, strlen(name))))
        return BAD(context, "there is no variant \"%s\"; did you mean %s?", name, best);
    return BAD(context, "there is no variant \"%s\"; a plain sudoku is variant = none", name);
}

static passdoku_status read_variant(passdoku_context *context, char names[ALL_NAMES_SIZE],
                                    const char *list)
{
    static const char joints[] = ", +";
    unsigned all_variants = 0, all_named = 0;
    for (; *(list += strspn(list, joints)); list += strcspn(list, joints)) {
        char name[48];
        unsigned variant, named;
        snprintf(name, sizeof name, "%.*s", (int)strcspn(list, joints), list);
        if (!split_variants(name, &variant, &named))
            return refuse_variant(context, name, list);
        all_variants |= variant;
        all_named |= named;
    }
    join_variants(names, all_variants, all_named);
    return PASSDOKU_OK;
}

static passdoku_status read_option(passdoku_context *context, struct chapter_options *options,
                                   enum book_key key, struct value value)
{
    passdoku_recipe_options *recipe = &options->series.recipe;
    passdoku_status status;
    int choice;
    switch (key) {
    case BOOK_COUNT:
        return value_number(context, &options->count, value, MAX_BOOK_PUZZLES);
    case BOOK_NUMBER:
        return value_number(context, &options->number, value, MAX_FIRST_NUMBER);
    case BOOK_SIZE:
        return value_number(context, &options->size, value, PASSDOKU_MAX_SYMBOLS);
    case BOOK_BOX:
        status = passdoku_box_parse(context, &recipe->box, value.text);
        return status ? status : passdoku_box_check(context, recipe->box);
    case BOOK_SYMBOLS:
        return passdoku_symbols_parse(context, &options->symbols, value.text);
    case BOOK_VARIANT:
        return read_variant(context, options->variant, value.text);
    case BOOK_DIFFICULTY:
        return passdoku_series_parse_tiers(context, &options->series, value.text);
    case BOOK_CLUES:
        return passdoku_series_parse_clues(context, &options->series, value.text);
    case BOOK_MINIMAL:
        return value_truth(context, &recipe->minimal, value);
    case BOOK_BASE:
        status = parse_choice(context, &choice, value.key, value.text, base_names);
        recipe->standard_base = choice == BASE_STANDARD;
        return status;
    case BOOK_SYMMETRY:
        status = parse_choice(context, &choice, value.key, value.text, symmetry_names);
        recipe->symmetry = (passdoku_symmetry)choice;
        return status;
    case BOOK_PER_PAGE:
        if (!(status = parse_choice(context, &choice, value.key, value.text, per_page_choices)))
            options->per_page = (int)strtol(value.text, NULL, 10);
        return status;
    default:
        return PASSDOKU_OK;
    }
}

passdoku_status chapter_options_read(passdoku_context *context, struct chapter_options *options,
                                     const struct section *section)
{
    const struct value *values = section->values;
    *options = (struct chapter_options){0};
    passdoku_status status = PASSDOKU_OK;
    for (enum book_key key = 0; !status && key < BOOK_KEYS; key++)
        if (value_is_set(values[key]))
            status =
                at_line(context, values[key].line, read_option(context, options, key, values[key]));
    if (!status && options->size && options->series.recipe.box.rows)
        status = BAD(context, "line %d: size does not go with box; leave one out",
                     MAX(values[BOOK_SIZE].line, values[BOOK_BOX].line));
    return status;
}
