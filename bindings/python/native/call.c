#include "call.h"

#include <pthread.h>
#include <time.h>
#include <unistd.h>

enum {
    POLL_INTERVAL = 50, /* milliseconds; waiting for the GIL may take 5 of them */
    STACK_KIB = 512     /* what docs/library.md asks for */
};

/* ---- Errors ---- */

/* A message may end within a character that it quotes. */
static void raise_error(passdoku_status status, const char *message)
{
    PyObject *errors = PyImport_ImportModule("passdoku._errors");
    if (!errors)
        return;
    PyObject *error =
        PyObject_CallMethod(errors, "error_of", "sN", passdoku_status_name(status),
                            PyUnicode_DecodeUTF8(message, (Py_ssize_t)strlen(message), "replace"));
    if (error)
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
    Py_XDECREF(error);
    Py_DECREF(errors);
}

passdoku_status call_no_memory(struct call *call)
{
    call->out_of_memory = true;
    return PASSDOKU_NO_MEMORY;
}

/* ---- Signals and progress ---- */

static int64_t milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static bool report(const struct call *call, unsigned long long done, unsigned long long total)
{
    PyObject *result = PyObject_CallFunction(call->progress, "KK", done, total);
    Py_XDECREF(result);
    return result;
}

static void wait_for_ever(void *unused)
{
    (void)unused;
    for (;;)
        pause();
}

/*
 * An interpreter that shuts down ends any daemon thread that asks for the GIL. The library's
 * workers still use that thread's stack, so it waits for the end of the process instead.
 */
static void poll_python(struct call *call, uint64_t done, uint64_t total)
{
    pthread_cleanup_push(wait_for_ever, NULL);
    PyEval_RestoreThread(call->thread);
    call->raised = PyErr_CheckSignals() < 0 || (call->progress && !report(call, done, total));
    call->thread = PyEval_SaveThread();
    pthread_cleanup_pop(false);
}

static bool goes_on(void *user, uint64_t done, uint64_t total)
{
    struct call *call = user;
    if (!call->raised && milliseconds() - call->last_poll >= POLL_INTERVAL) {
        poll_python(call, done, total);
        call->last_poll = milliseconds();
    }
    return !call->raised;
}

void call_in_parallel(struct call *call, unsigned jobs, PyObject *progress)
{
    passdoku_set_jobs(call->context, jobs);
    call->progress = progress == Py_None ? NULL : progress;
}

/* ---- Input and output ---- */

static ptrdiff_t read_input(void *user, uint8_t *bytes, size_t size)
{
    struct call *call = user;
    if (!goes_on(call, 0, 0)) /* parsing reports no progress of its own */
        return -1;
    size = Py_MIN(size, call->input_left);
    memcpy(bytes, call->input, size);
    call->input += size;
    call->input_left -= size;
    return (ptrdiff_t)size;
}

passdoku_reader call_reader(struct call *call, const char *bytes, Py_ssize_t size)
{
    call->input = bytes;
    call->input_left = (size_t)size;
    return (passdoku_reader){read_input, call};
}

static void free_output(struct call *call)
{
    if (call->output)
        passdoku_wipe(call->output, call->size);
    free(call->output);
}

/* Not by realloc, which would leave a copy of a plaintext or keystream behind. */
static bool grow_output(struct call *call, size_t more)
{
    const size_t room = call->size + Py_MAX(call->size, more);
    uint8_t *larger = room > call->size ? malloc(room) : NULL;
    if (!larger) {
        call_no_memory(call);
        return false;
    }
    if (call->output)
        memcpy(larger, call->output, call->size);
    free_output(call);
    call->output = larger;
    call->room = room;
    return true;
}

bool call_write(struct call *call, const void *bytes, size_t size)
{
    if (!size)
        return true;
    if (size > call->room - call->size && !grow_output(call, size))
        return false;
    memcpy(call->output + call->size, bytes, size);
    call->size += size;
    return true;
}

bool call_write_text(struct call *call, const char *text)
{
    return call_write(call, text, strlen(text));
}

static bool write_output(void *call, const uint8_t *bytes, size_t size)
{
    return call_write(call, bytes, size);
}

passdoku_writer call_writer(struct call *call)
{
    return (passdoku_writer){write_output, call};
}

PyObject *output_of(void *call)
{
    const struct call *ended = call;
    return PyBytes_FromStringAndSize((const char *)ended->output, (Py_ssize_t)ended->size);
}

/* ---- Beginning and end ---- */

/* Each thread finds out once. If the system does not tell, the stack is taken to be enough. */
static size_t stack_kib(void)
{
    static _Thread_local size_t size;
    pthread_attr_t attributes;
    if (!size && pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstacksize(&attributes, &size);
        pthread_attr_destroy(&attributes);
    }
    return size ? size / 1024 : STACK_KIB;
}

bool call_begin(struct call *call)
{
    if (stack_kib() < STACK_KIB) {
        PyErr_Format(PyExc_RuntimeError,
                     "this thread has a stack of %zu KiB, but passdoku needs %d KiB; "
                     "see threading.stack_size",
                     stack_kib(), STACK_KIB);
        return false;
    }
    *call = (struct call){.context = passdoku_new(), .last_poll = milliseconds()};
    if (!call->context) {
        raise_error(PASSDOKU_NO_MEMORY, "out of memory");
        return false;
    }
    passdoku_use_cadical(call->context);
    passdoku_set_progress(call->context, goes_on, call);
    call->thread = PyEval_SaveThread();
    return true;
}

static PyObject *outcome(const struct call *call, passdoku_status status, const char *format,
                         va_list values)
{
    if (call->raised)
        return NULL;
    if (call->out_of_memory)
        raise_error(PASSDOKU_NO_MEMORY, "out of memory");
    else if (status)
        raise_error(status, passdoku_message(call->context));
    else
        return Py_VaBuildValue(format, values);
    return NULL;
}

PyObject *call_end(struct call *call, passdoku_status status, const char *format, ...)
{
    PyEval_RestoreThread(call->thread);
    va_list values;
    va_start(values, format);
    PyObject *result = outcome(call, status, format, values);
    va_end(values);
    free_output(call);
    passdoku_free(call->context);
    return result;
}

PyObject *call_end_none(struct call *call, passdoku_status status)
{
    return call_end(call, status, "");
}

PyObject *call_end_output(struct call *call, passdoku_status status)
{
    return call_end(call, status, "O&", output_of, call);
}
