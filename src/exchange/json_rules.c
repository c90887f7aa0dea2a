/*
 * There is no standard but ipuz, so members are known by the words in their names. A false alarm
 * costs an error that names the member; a rule that is missed, the answer to another puzzle.
 */
#include "exchange/json_rules.h"

#include <stdio.h>
#include <string.h>

#include "base/scan.h"
#include "exchange/json_names.h"
#include "seed/recipe.h"

#define OTHER_KINDS                                                                                \
    " killer killercage littlekillersum cage thermo thermometer arrow kropki sandwich "            \
    "sandwichsum whisper renban palindrome knight antiknight antiking anti consecutive "           \
    "nonconsecutive xv inequality inequalities greater futoshiki skyscraper kenken calcudoku "     \
    "kakuro latin asterisk girandola argyle evenodd oddeven odd even "
#define OTHER_PARTS                                                                                \
    " constraint zone region extraregion piece line betweenline dot parity clone "                 \
    "quadruple disjointgroup "

static const struct {
    const char *words;
    unsigned variant;
} variants[] = {
    {" diagonal diagonalsudoku xsudoku ", VARIANT_DIAGONAL},
    {" windoku hyper hypersudoku ", VARIANT_WINDOKU},
    {" jigsaw jigsawsudoku irregular squiggly ", VARIANT_JIGSAW},
    {" disjoint ", VARIANT_DISJOINT},
    {" samurai ", VARIANT_SAMURAI},
};

static bool refuse(struct json_rules *rules, const char *name)
{
    snprintf(rules->refusal, sizeof rules->refusal,
             "\"%.48s\" is a rule that is not supported, and without it this is another puzzle",
             name);
    return true;
}

/* Programs save the rules that a puzzle lacks as false, 0 or an empty list. */
static bool says_anything(json_t *value)
{
    const char *name;
    json_t *member;
    json_object_foreach (value, name, member)
        if (says_anything(member))
            return true;
    return json_is_true(value) || json_array_size(value) || json_string_length(value) ||
           json_number_value(value) != 0;
}

/* `flag` is false if there is more to it than the name. "diagonal+" is just one of the two. */
static bool heed_name(struct json_rules *rules, const char *name, bool flag)
{
    for (size_t i = 0; i < COUNT(variants); i++) {
        if (!name_has(name, variants[i].words))
            continue;
        if (!flag || !name_is(name, variants[i].words) || strchr("+-", name[strlen(name) - 1]))
            return refuse(rules, name);
        rules->variant |= variants[i].variant;
        return true;
    }
    return name_has(name, OTHER_KINDS) && refuse(rules, name);
}

bool heed_kind(struct json_rules *rules, const char *name)
{
    const bool x = name_is(name, " x ") && name_has(name, " sudoku ");
    return heed_name(rules, x ? "diagonal" : name, true);
}

/* An ipuz has a list of addresses, such as http://ipuz.org/sudoku/wordoku#1. */
static bool heed_kinds(struct json_rules *rules, const json_t *kinds)
{
    bool any = false;
    for (size_t i = 0; i < json_array_size(kinds); i++)
        any |= heed_kinds(rules, json_array_get(kinds, i));
    const char *kind = json_string_value(kinds), *rest = kind ? strstr(kind, "ipuz.org/") : NULL;
    if (!rest)
        return kind ? heed_kind(rules, name_is(kind, " x ") ? "diagonal" : kind) : any;
    if (!scan_literal(&rest, "ipuz.org/sudoku"))
        return refuse(rules, kind);
    return *rest == '/' && !name_is(rest, " wordoku ") &&
           (heed_kind(rules, rest) || refuse(rules, kind));
}

static bool heed_box(struct json_rules *rules, const char *text)
{
    passdoku_context context;
    context_set_message(&context, "\"box\" must be a text such as \"2x3\"");
    if (!text || !scan_box(&text, &rules->box) || *text || box_check(&context, rules->box))
        snprintf(rules->refusal, sizeof rules->refusal, "%.255s", context.message);
    return true;
}

/* Such as boxWidth or block_rows. */
static bool heed_side(struct json_rules *rules, const char *name, const json_t *value)
{
    int *side = name_has(name, " width w column col ") ? &rules->box.columns
                : name_has(name, " height h row ")     ? &rules->box.rows
                                                       : NULL;
    if (side)
        *side = (int)MIN(MAX(json_integer_value(value), 1), MAX_SYMBOLS);
    return side;
}

static bool heed_recipe(struct json_rules *rules, const json_t *object, const char *line)
{
    passdoku_context context;
    struct recipe recipe;
    const bool boxed = json_object_get(object, "box");
    if (recipe_parse(&context, &recipe, line)) {
        if (!boxed)
            snprintf(rules->refusal, sizeof rules->refusal, "%.255s", context.message);
        return true;
    }
    rules->box = boxed ? rules->box : recipe.box;
    if (recipe.variant || recipe.has_layout)
        rules->named =
            (struct declaration){true, .variant = recipe.has_layout ? VARIANT_OWN : recipe.variant};
    return true;
}

static bool heed_variant(struct json_rules *rules, const json_t *object, const json_t *value)
{
    const char *recipe = json_string_value(json_object_get(object, "recipe"));
    if (recipe && (strstr(recipe, " variant=") || strstr(recipe, " layout=")))
        return true;
    if (json_is_string(value))
        rules->named = declaration_of(json_string_value(value));
    else if (json_is_array(value) || json_is_object(value))
        rules->named = (struct declaration){true, .unknown = "a list or object"};
    return rules->named.variant || *rules->named.unknown;
}

static bool heed_group(struct json_rules *rules, json_t *group)
{
    bool any = false;
    const char *name;
    json_t *member;
    json_object_foreach (group, name, member)
        any |= heed_member(rules, group, name, member);
    return any;
}

bool heed_member(struct json_rules *rules, json_t *object, const char *name, json_t *value)
{
    if (strcmp(name, "box") == 0)
        return heed_box(rules, json_string_value(value));
    if (strcmp(name, "recipe") == 0 && json_is_string(value))
        return heed_recipe(rules, object, json_string_value(value));
    if (strcmp(name, "variant") == 0)
        return heed_variant(rules, object, value);
    if (strcmp(name, "boxes") == 0 && json_is_false(value))
        return refuse(rules, "no boxes");
    if (strcmp(name, "empty") == 0)
        rules->empty = value;
    if (strcmp(name, "charset") == 0)
        rules->charset = json_string_value(value);
    if (!says_anything(value) || strcmp(name, "cageborder") == 0)
        return false;
    if (strcmp(name, "regions") == 0)
        return (rules->layout = object);
    if (json_is_integer(value) && name_has(name, " box block subgrid sub region "))
        return heed_side(rules, name, value);
    if (json_is_object(value) && name_is(name, " meta metadata info option setting config rule "))
        return heed_group(rules, value);
    if (name_has(name, " kind type mode variant variation ") && !name_has(name, " symmetry "))
        return heed_kinds(rules, value);
    if (json_is_array(value) && name_is(name, " rule "))
        return json_is_string(json_array_get(value, 0)) ? heed_kinds(rules, value)
                                                        : refuse(rules, name);
    return heed_name(rules, name, json_is_true(value) || json_integer_value(value) == 1) ||
           (!json_is_number(value) && name_has(name, OTHER_PARTS) && refuse(rules, name));
}

/* Coloured regions are in addition to the boxes, not in their place. */
void heed_map(struct json_rules *rules, const char *name, json_t *map)
{
    if (name_has(name, " color colour extra cage "))
        refuse(rules, name);
    rules->map = map;
}

bool names_rule(const char *name)
{
    return name_is(name, OTHER_KINDS OTHER_PARTS "map sum id ") &&
           name_has(name, OTHER_KINDS OTHER_PARTS) && !name_is(name, " line ");
}

bool is_rule_of_cell(const char *name, json_t *value)
{
    return (json_is_number(value) || says_anything(value)) &&
           name_has(name, OTHER_KINDS OTHER_PARTS "style ");
}
