#include "handle.h"

void free_key(uint8_t *key)
{
    if (key)
        passdoku_wipe(key, PASSDOKU_KEY_SIZE);
    free(key);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot have any */
#define HANDLE(name, type, destroy, optional)                                                      \
    static void destroy_##name(PyObject *handle)                                                   \
    {                                                                                              \
        destroy(PyCapsule_GetPointer(handle, "passdoku." #name));                                  \
    }                                                                                              \
                                                                                                   \
    int to_##name(PyObject *handle, void *pointer)                                                 \
    {                                                                                              \
        const bool absent = optional && handle == Py_None;                                         \
        type **object = pointer;                                                                   \
        *object = absent ? NULL : PyCapsule_GetPointer(handle, "passdoku." #name);                 \
        return absent || *object;                                                                  \
    }                                                                                              \
                                                                                                   \
    PyObject *take_##name(void *pointer)                                                           \
    {                                                                                              \
        type **object = pointer;                                                                   \
        PyObject *handle = PyCapsule_New(*object, "passdoku." #name, destroy_##name);              \
        if (handle)                                                                                \
            *object = NULL;                                                                        \
        return handle;                                                                             \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

HANDLE(key, uint8_t, free_key, false)
HANDLE(puzzle, passdoku_puzzle, passdoku_puzzle_free, false)
HANDLE(recipe, passdoku_recipe, passdoku_recipe_free, false)
HANDLE(layout, passdoku_layout, passdoku_layout_free, true)
HANDLE(symbols, passdoku_symbols, passdoku_symbols_free, true)

passdoku_status new_puzzles(struct call *call, struct puzzles *puzzles, size_t count)
{
    puzzles->items = calloc(Py_MAX(count, 1), sizeof(passdoku_puzzle *));
    puzzles->count = puzzles->items ? count : 0;
    return puzzles->items ? PASSDOKU_OK : call_no_memory(call);
}

PyObject *take_puzzles(void *puzzles)
{
    const struct puzzles *taken = puzzles;
    PyObject *list = PyList_New((Py_ssize_t)taken->count);
    for (size_t i = 0; list && i < taken->count; i++) {
        PyObject *handle = take_puzzle(&taken->items[i]);
        if (!handle || PyList_SetItem(list, (Py_ssize_t)i, handle) < 0)
            Py_CLEAR(list);
    }
    return list;
}

void free_puzzles(struct puzzles *puzzles)
{
    for (size_t i = 0; i < puzzles->count; i++)
        passdoku_puzzle_free(puzzles->items[i]);
    free(puzzles->items);
}

int to_kdf(PyObject *tuple, void *kdf)
{
    passdoku_kdf *cost = kdf;
    return PyArg_ParseTuple(tuple, "III", &cost->memory_kib, &cost->passes, &cost->lanes);
}

int to_key_settings(PyObject *tuple, void *settings)
{
    passdoku_key_settings *result = settings;
    const char *check;
    if (!PyArg_ParseTuple(tuple, "szO&", &check, &result->salt, to_kdf, &result->kdf))
        return false;
    snprintf(result->key_check, sizeof result->key_check, "%s", check);
    return true;
}
