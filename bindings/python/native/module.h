/* The functions of passdoku._native, in a table for each subject. _native.pyi has their types. */
#ifndef NATIVE_MODULE_H
#define NATIVE_MODULE_H

#include "handle.h"

/* Defines a function, whose body has the tuple `arguments`. */
#define FUNCTION(name) static PyObject *name(PyObject *Py_UNUSED(module), PyObject *arguments)

/* Its members in a table. */
#define ENTRY(name) #name, name, METH_VARARGS, NULL

extern PyMethodDef cipher_functions[], draw_functions[], generate_functions[], key_functions[],
    parts_functions[], puzzle_functions[], read_functions[], recipe_functions[], solve_functions[],
    tour_functions[], vectors_functions[], write_functions[];

#endif
