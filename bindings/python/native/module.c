/* passdoku._native. The package checks all arguments first, and gives the results their form. */
#include "module.h"

static PyMethodDef *const tables[] = {
    cipher_functions,
    draw_functions,
    generate_functions,
    key_functions,
    parts_functions,
    puzzle_functions,
    read_functions,
    recipe_functions,
    solve_functions,
    tour_functions,
    vectors_functions,
    write_functions,
    NULL,
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "passdoku._native"};

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void)
{
    PyObject *module = PyModule_Create(&definition);
    if (module && PyModule_AddStringConstant(module, "VERSION", PASSDOKU_VERSION) < 0)
        Py_CLEAR(module);
    for (PyMethodDef *const *table = tables; module && *table; table++)
        if (PyModule_AddFunctions(module, *table) < 0)
            Py_CLEAR(module);
    return module;
}
