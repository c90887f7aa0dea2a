#include "sudoku/explain/json.h"

#include "sudoku/explain/words.h"

static json_t *json_of_rating(int tenths)
{
    return json_real(tenths / 10.0);
}

static json_t *json_of_group(const struct group *group)
{
    json_t *list = json_array();
    for (int i = 0; i < group->count; i++)
        json_array_append_new(list, json_integer(group->items[i]));
    return list;
}

static json_t *json_of_symbols(uint64_t symbols)
{
    json_t *list = json_array();
    while (symbols)
        json_array_append_new(list, json_integer(take_lowest(&symbols) + 1));
    return list;
}

static json_t *json_of_candidate(struct candidate candidate)
{
    return json_pack("{si si}", "cell", candidate.cell, "symbol", candidate.symbol + 1);
}

/* The indexes of the links from which one follows. */
static json_t *json_of_premises(const struct link *links, int index)
{
    json_t *list = json_array();
    if (links[index].cause == SUPPOSED)
        return list;
    if (!links[index].holds)
        json_array_append_new(list, json_integer(links[index].cause));
    else
        while (--index >= 0 && !links[index].holds)
            json_array_insert_new(list, 0, json_integer(index));
    return list;
}

static json_t *json_of_links(const struct deduction *step)
{
    json_t *list = json_array();
    for (int i = 0; i < step->link_count; i++) {
        json_t *link = json_of_candidate(step->links[i].candidate);
        json_object_set_new(link, "holds", json_boolean(step->links[i].holds));
        json_object_set_new(link, "from", json_of_premises(step->links, i));
        if (step->links[i].region != NO_REGION)
            json_object_set_new(link, "region", json_integer(step->links[i].region));
        json_array_append_new(list, link);
    }
    return list;
}

static json_t *json_of_placements(const struct deduction *step)
{
    return step->places ? json_pack("[o]", json_of_candidate(step->placement)) : json_array();
}

static json_t *json_of_eliminations(const struct deduction *step)
{
    json_t *list = json_array();
    for (const struct strike *strike = step->strikes; strike < step->strikes + step->strike_count;
         strike++)
        for (uint64_t symbols = strike->symbols; symbols;)
            json_array_append_new(
                list, json_of_candidate((struct candidate){strike->cell, take_lowest(&symbols)}));
    return list;
}

json_t *json_of_step(const struct sheet *sheet, const struct deduction *step,
                     struct symbols symbols)
{
    struct buffer sentence = {0};
    say_step(&sentence, sheet, step, symbols);
    /* clang-format off */
    json_t *object = json_pack("{ss ss so so so so so so so so so so}",
        "technique", methods[step->technique].name,
        "tier", tier_names[methods[step->technique].tier],
        "rating", json_of_rating(step->rating),
        "text", json_of_text(&sentence),
        "cells", json_of_group(&step->cells),
        "others", json_of_group(&step->others),
        "regions", json_of_group(&step->regions),
        "covers", json_of_group(&step->covers),
        "symbols", json_of_symbols(step->symbols | step->hinge),
        "links", json_of_links(step),
        "placements", json_of_placements(step),
        "eliminations", json_of_eliminations(step));
    /* clang-format on */
    buffer_free(&sentence);
    return object;
}

json_t *json_of_grade(const struct grade *grade)
{
    /* clang-format off */
    return json_pack("{so ss ss? sb}",
        "rating", json_of_rating(grade->rating),
        "tier", tier_names[grade->tier],
        "technique", grade->steps && !grade->cells_left ? grade->hardest : NULL,
        "finished", !grade->cells_left);
    /* clang-format on */
}
