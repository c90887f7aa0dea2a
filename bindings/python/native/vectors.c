/* Files of test vectors. */
#include "module.h"

FUNCTION(verify_vectors)
{
    const char *text;
    Py_ssize_t size;
    passdoku_kdf limit;
    unsigned jobs;
    struct call call;
    if (!PyArg_ParseTuple(arguments, "y#O&I", &text, &size, to_kdf, &limit, &jobs) ||
        !call_begin(&call))
        return NULL;
    call_in_parallel(&call, jobs, Py_None);
    size_t count;
    const passdoku_status status =
        passdoku_vectors_verify(call.context, &count, call_reader(&call, text, size), &limit);
    return call_end(&call, status, "n", (Py_ssize_t)count);
}

PyMethodDef vectors_functions[] = {{ENTRY(verify_vectors)}, {0}};
