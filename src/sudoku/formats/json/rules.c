/*
 * There is no standard but ipuz, so members are known by the words in their names. A false alarm
 * costs an error that names the member; a rule that is missed, the answer to another puzzle.
 */
#include "sudoku/formats/json/rules.h"

#include <string.h>
#include <strings.h>

#include "sudoku/formats/json/ipuz.h"
#include "sudoku/formats/json/names.h"
#include "sudoku/generate/recipe.h"
#include "sudoku/generate/recipe_parse.h"

#define KINDS                                                                                      \
    " diagonal diagonalsudoku xsudoku windoku hyper hypersudoku jigsaw jigsawsudoku irregular "    \
    "squiggly disjoint samurai killer killercage littlekillersum cage thermo thermometer arrow "   \
    "kropki sandwich sandwichsum whisper renban palindrome knight antiknight antiking anti "       \
    "consecutive nonconsecutive xv inequality inequalities greater futoshiki skyscraper kenken "   \
    "calcudoku kakuro latin latinsquare killersudoku greaterthansudoku crossword "                 \
    "asterisk girandola argyle evenodd oddeven odd even "
#define OURS                                                                                       \
    " killer killercage cage thermo thermometer arrow kropki dot sandwich sandwichsum whisper "    \
    "renban knight king antiknight antiking nonconsecutive xv inequality inequalities greater "    \
    "parity evenodd oddeven odd even constraint "
#define PARTS " constraint zone region extraregion piece parity clone quadruple disjointgroup "

bool names_rule(const char *name)
{
    return name_has(name, KINDS PARTS);
}

bool lists_constraints(const json_t *object, const char *name)
{
    return strcasecmp(name, "constraints") == 0 || (strcmp(name, "cages") == 0 && is_ipuz(object));
}

bool says_anything(json_t *value)
{
    const char *name;
    json_t *member;
    json_object_foreach (value, name, member)
        if (says_anything(member))
            return true;
    return json_is_true(value) || json_array_size(value) || json_string_length(value) ||
           json_number_value(value) != 0;
}

static void refuse_rule(struct json_rules *rules, const char *name)
{
    REFUSE(rules,
           "\"%.48s\" is a rule that is not supported%s, and without it this is another puzzle",
           name, name_has(name, OURS) ? " unless it is listed in \"constraints\"" : "");
}

static bool has_constraints(json_t *value)
{
    const char *name;
    json_t *member;
    json_object_foreach (value, name, member)
        if (lists_constraints(value, name) ? json_is_object(json_array_get(member, 0))
                                           : has_constraints(member))
            return true;
    for (size_t i = 0; json_is_object(member = json_array_get(value, i)); i++)
        if (has_constraints(member))
            return true;
    return false;
}

void refuse_hidden_constraints(struct json_rules *rules, const char *name, json_t *value)
{
    if (has_constraints(value))
        REFUSE(rules, "\"%.40s\" has constraints, which must stand beside the puzzle", name);
}

/* Those of an outer object hold as well. */
static void apply_constraints(struct json_rules *rules, json_t *object, const char *name,
                              json_t *value)
{
    if (!json_is_array(value))
        REFUSE(rules, "\"%s\" must be a list of objects", name);
    else if (strcmp(name, "cages") == 0)
        rules->ipuz = object;
    else if (rules->lists == MOST_LISTS)
        REFUSE(rules, "a puzzle may have %d lists of \"constraints\"", MOST_LISTS);
    else
        rules->constraints[rules->lists++] = value;
}

void apply_kind(struct json_rules *rules, const char *name)
{
    if (!name_has(name, KINDS) && !(name_has(name, " x ") && name_has(name, " sudoku ")))
        return;
    const struct declaration said =
        declaration_of(strstr(name, "ipuz.org/sudoku/killersudoku") ? "killer" : name);
    if (!said.variant && !said.named)
        refuse_rule(rules, name);
    rules->named.made |= said.variant != 0;
    rules->named.variant |= said.variant;
    rules->named.named |= said.named;
}

/* Another member's layout counts for more, but constraints add up. */
static void apply_variant(struct json_rules *rules, struct declaration said)
{
    const unsigned named = rules->named.named | said.named;
    if (!rules->named.variant && (said.made || !said.named))
        rules->named = said;
    rules->named.named = named;
}

/* A text is rather a sentence, unless it is no more than the name of a constraint. */
static bool lists_names(const json_t *value)
{
    return json_is_array(value) ||
           (json_is_string(value) && declaration_of(json_string_value(value)).named);
}

/* A name or a list of them. Those of an ipuz are addresses, such as http://ipuz.org/sudoku#1. */
static void apply_kinds(struct json_rules *rules, const char *name, const json_t *kinds)
{
    for (size_t i = 0; i < json_array_size(kinds); i++)
        apply_kinds(rules, name, json_array_get(kinds, i));
    const char *kind = json_string_value(kinds);
    if (kind)
        apply_kind(rules, strcasecmp(kind, "x") == 0 ? "Sudoku X" : kind);
    else if (json_is_object(kinds) && name_has(name, " rule "))
        refuse_rule(rules, name);
}

static void apply_box(struct json_rules *rules, const char *text)
{
    passdoku_context context;
    if (!text || !scan_box(&text, &rules->box) || *text)
        REFUSE(rules, "\"box\" must be a text such as \"2x3\"");
    else if (passdoku_box_check(&context, rules->box))
        REFUSE(rules, "%.255s", context.message);
}

/* Such as boxWidth or block_rows. */
static void apply_side(struct json_rules *rules, const char *name, json_int_t length)
{
    if (name_has(name, " width w column col "))
        rules->box.columns = (int)MIN(MAX(length, 1), MAX_SYMBOLS);
    else if (name_has(name, " height h row "))
        rules->box.rows = (int)MIN(MAX(length, 1), MAX_SYMBOLS);
}

/* "box" counts for more than a recipe, and "variant" for less. */
static void apply_recipe(struct json_rules *rules, const char *line, bool boxed)
{
    passdoku_context context;
    struct recipe recipe;
    rules->of_recipe = declaration_of_recipe(line).named;
    if (recipe_parse(&context, &recipe, line)) {
        if (!boxed && strstr(line, "passdoku"))
            REFUSE(rules, "%.255s", context.message);
        return;
    }
    rules->box = boxed ? rules->box : recipe.box;
    if (recipe.variant || recipe.has_layout)
        rules->named =
            (struct declaration){true, .variant = recipe.has_layout ? VARIANT_OWN : recipe.variant,
                                 .named = rules->named.named};
}

void apply_member(struct json_rules *rules, json_t *object, const char *name, json_t *value)
{
    json_t *member;
    if (strcmp(name, "box") == 0 && !json_is_null(value))
        apply_box(rules, json_string_value(value));
    else if (strcmp(name, "recipe") == 0 && json_is_string(value))
        apply_recipe(rules, json_string_value(value), json_object_get(object, "box"));
    else if (strcmp(name, "variant") == 0 && (json_is_array(value) || json_is_object(value)))
        rules->named = (struct declaration){true, .unknown = "a list or object"};
    else if (strcmp(name, "variant") == 0 && json_is_string(value))
        apply_variant(rules, declaration_of(json_string_value(value)));
    else if (strcmp(name, "boxes") == 0 && json_is_false(value))
        refuse_rule(rules, "no boxes");
    else if (!says_anything(value) || strcmp(name, "cageborder") == 0) /* a style, in ipuz */
        return;
    else if (lists_constraints(object, name) && !json_is_number(value)) /* or it counts them */
        apply_constraints(rules, object, name, value);
    else if (strcmp(name, "regions") == 0 && object)
        rules->layout = object;
    else if (strcmp(name, "given_marks") == 0 && object)
        rules->marks = value;
    else if (json_is_integer(value) && name_has(name, " box block subgrid sub region "))
        apply_side(rules, name, json_integer_value(value));
    else if (json_is_object(value) &&
             name_has(name, " meta metadata info option setting config rule "))
        json_object_foreach (value, name, member)
            apply_member(rules, object ? value : NULL, name, member);
    else if (json_is_array(value) && (polarity_of(name) || name_has(name, " mask ")) &&
             !json_object_get(object, "puzzle"))
        REFUSE(rules, "\"%.40s\" may mark which cells are clues, and is not used", name);
    else if (name_has(name, " kind type mode variant variation ") ||
             (lists_names(value) && name_has(name, " rule ")))
        apply_kinds(rules, name, name_has(name, " symmetry ") ? NULL : value);
    else if (name_has(name, json_is_number(value) ? KINDS : KINDS PARTS "line betweenline dot "))
        refuse_rule(rules, name);
    else
        refuse_hidden_constraints(rules, name, value);
}
