/* Recipes, from options or from a line, and the numbers of dates. */
#include "module.h"

FUNCTION(choose_box)
{
    int size;
    const char *text;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "iz", &size, &text) || !call_begin(&call))
        return NULL;
    passdoku_box box;
    const passdoku_status status = passdoku_box_choose(call.context, &box, size, text);
    return call_end(&call, status, "ii", box.rows, box.columns);
}

FUNCTION(parse_date)
{
    const char *text;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "s", &text) || !call_begin(&call))
        return NULL;
    uint64_t date;
    const passdoku_status status = passdoku_date_parse(call.context, &date, text);
    return call_end(&call, status, "K", (unsigned long long)date);
}

FUNCTION(new_recipe)
{
    passdoku_recipe_options options = {0};
    const char *difficulty, *symmetry, *base;
    int minimal;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "(ii)zO&zzipz", &options.box.rows, &options.box.columns,
                          &options.variant, to_layout, &options.layout, &difficulty, &symmetry,
                          &options.clues, &minimal, &base) ||
        !call_begin(&call))
        return NULL;
    options.minimal = minimal;
    passdoku_recipe *recipe = NULL;
    passdoku_status status = PASSDOKU_OK;
    if (difficulty)
        status = passdoku_tier_parse(call.context, &options.difficulty, difficulty);
    if (!status && symmetry)
        status = passdoku_symmetry_parse(call.context, &options.symmetry, symmetry);
    if (!status && base)
        status = passdoku_base_parse(call.context, &options.standard_base, base);
    if (!status)
        status = passdoku_recipe_new(call.context, &recipe, &options);
    PyObject *result = call_end(&call, status, "O&", take_recipe, &recipe);
    passdoku_recipe_free(recipe);
    return result;
}

FUNCTION(line_of_text)
{
    const uint8_t *key;
    const char *text, *line;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&s", to_key, &key, &text) || !call_begin(&call))
        return NULL;
    const passdoku_status status = passdoku_recipe_of_text(call.context, &line, key, text);
    return call_end(&call, status, "s", line);
}

FUNCTION(parse_recipe)
{
    const char *line;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "s", &line) || !call_begin(&call))
        return NULL;
    passdoku_recipe *recipe;
    uint64_t number;
    const passdoku_status status = passdoku_recipe_parse(call.context, &recipe, &number, line);
    PyObject *result =
        call_end(&call, status, "O&K", take_recipe, &recipe, (unsigned long long)number);
    passdoku_recipe_free(recipe);
    return result;
}

FUNCTION(set_layout)
{
    passdoku_recipe *recipe;
    const passdoku_layout *layout;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_recipe, &recipe, to_layout, &layout) ||
        !call_begin(&call))
        return NULL;
    return call_end_none(&call, passdoku_recipe_set_layout(call.context, recipe, layout));
}

FUNCTION(set_key_settings)
{
    passdoku_recipe *recipe;
    passdoku_key_settings settings;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "O&O&", to_recipe, &recipe, to_key_settings, &settings) ||
        !call_begin(&call))
        return NULL;
    return call_end_none(&call, passdoku_recipe_set_key_settings(call.context, recipe, &settings));
}

FUNCTION(recipe_line)
{
    const passdoku_recipe *recipe;
    unsigned long long number;
    char line[PASSDOKU_RECIPE_SIZE];
    if (!PyArg_ParseTuple(arguments, "O&K", to_recipe, &recipe, &number))
        return NULL;
    return PyUnicode_FromString(passdoku_recipe_line(recipe, line, number));
}

FUNCTION(recipe_facts)
{
    const passdoku_recipe *recipe;
    if (!PyArg_ParseTuple(arguments, "O&", to_recipe, &recipe))
        return NULL;
    const passdoku_layout *layout = passdoku_recipe_layout(recipe);
    const passdoku_tier tier = passdoku_recipe_get_options(recipe).difficulty;
    return Py_BuildValue("iNz", layout ? passdoku_layout_cells(layout) : 0,
                         PyBool_FromLong(passdoku_recipe_fixes_rules(recipe)),
                         tier ? passdoku_tier_name(tier) : NULL);
}

PyMethodDef recipe_functions[] = {
    {ENTRY(choose_box)},       {ENTRY(parse_date)},
    {ENTRY(new_recipe)},       {ENTRY(line_of_text)},
    {ENTRY(parse_recipe)},     {ENTRY(set_layout)},
    {ENTRY(set_key_settings)}, {ENTRY(recipe_line)},
    {ENTRY(recipe_facts)},     {0},
};
