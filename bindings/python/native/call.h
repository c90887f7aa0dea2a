/*
 * A call of the library. It has a context of its own, and runs without the GIL, so between
 * call_begin and call_end no Python object may be touched.
 */
#ifndef NATIVE_CALL_H
#define NATIVE_CALL_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "passdoku.h"

struct call {
    passdoku_context *context;
    PyThreadState *thread;
    int64_t last_poll; /* in milliseconds */
    bool raised;       /* a Python exception is set */

    PyObject *progress; /* hears (done, total), unless it is NULL */

    uint8_t *output;
    size_t size, room;
    bool out_of_memory;

    const char *input;
    size_t input_left;
};

/* Releases the GIL, or raises and returns false. */
bool call_begin(struct call *call);

/* Takes the GIL back, and raises or returns a value as Py_BuildValue makes it. */
PyObject *call_end(struct call *call, passdoku_status status, const char *format, ...);

/* The same with no value but None. */
PyObject *call_end_none(struct call *call, passdoku_status status);

/* The same with all that was written, as bytes. */
PyObject *call_end_output(struct call *call, passdoku_status status);

/* Sets the number of threads, where 0 means one for each core, and who hears of the progress. */
void call_in_parallel(struct call *call, unsigned jobs, PyObject *progress);

/* Notes a lack of memory in the extension itself, and returns its status. */
passdoku_status call_no_memory(struct call *call);

/* The bytes must last as long as the call. */
passdoku_reader call_reader(struct call *call, const char *bytes, Py_ssize_t size);

/* Collects the output, and wipes it at the end. */
passdoku_writer call_writer(struct call *call);
bool call_write(struct call *call, const void *bytes, size_t size);
bool call_write_text(struct call *call, const char *text);

/* For "O&" in call_end: the output of that call, as bytes. */
PyObject *output_of(void *call);

#endif
