/*
 * The library's objects, as Python holds them: in capsules that free them. None changes once the
 * package has it in use, so threads may share it.
 *
 * These are converters for "O&". to_X gives the pointer in a handle. take_X is given the address of
 * a pointer, and on success leaves it NULL, so its caller frees that pointer in any case.
 */
#ifndef NATIVE_HANDLE_H
#define NATIVE_HANDLE_H

#include "call.h"

int to_key(PyObject *handle, void *pointer);
int to_puzzle(PyObject *handle, void *pointer);
int to_recipe(PyObject *handle, void *pointer);

/* These give NULL for None. */
int to_layout(PyObject *handle, void *pointer);
int to_symbols(PyObject *handle, void *pointer);

PyObject *take_key(void *pointer);
PyObject *take_puzzle(void *pointer);
PyObject *take_recipe(void *pointer);
PyObject *take_layout(void *pointer);
PyObject *take_symbols(void *pointer);

/* Room for puzzles, which starts as NULLs. take_puzzles makes a list of handles of it. */
struct puzzles {
    passdoku_puzzle **items;
    size_t count;
};

passdoku_status new_puzzles(struct call *call, struct puzzles *puzzles, size_t count);
PyObject *take_puzzles(void *puzzles);
void free_puzzles(struct puzzles *puzzles);

/* Wipes and frees the bytes of a key. NULL is allowed. */
void free_key(uint8_t *key);

/* Gives a passdoku_key_settings from (check, salt, (memory, passes, lanes)). It lends the salt. */
int to_key_settings(PyObject *tuple, void *settings);

/* Gives a passdoku_kdf from (memory, passes, lanes). */
int to_kdf(PyObject *tuple, void *kdf);

#endif
