#include "base/context.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/crypto.h"
#include "platform/parallel.h"

const char *passdoku_status_name(passdoku_status status)
{
    static const char *const names[] = {
        [PASSDOKU_OK] = "ok",
        [PASSDOKU_BAD_ARGUMENT] = "bad-argument",
        [PASSDOKU_WRONG_PASSPHRASE] = "wrong-passphrase",
        [PASSDOKU_DAMAGED] = "damaged",
        [PASSDOKU_TOO_COSTLY] = "too-costly",
        [PASSDOKU_IO_FAILED] = "io-failed",
        [PASSDOKU_NO_MEMORY] = "no-memory",
        [PASSDOKU_CANCELLED] = "cancelled",
        [PASSDOKU_NOT_FOUND] = "not-found",
        [PASSDOKU_NO_TOUR] = "no-tour",
        [PASSDOKU_CANNOT_DRAW] = "cannot-draw",
    };
    return (unsigned)status < COUNT(names) ? names[status] : NULL;
}

passdoku_context *passdoku_new(void)
{
    passdoku_context *context = crypto_start() ? calloc(1, sizeof *context) : NULL;
    if (context)
        context->jobs = 1;
    return context;
}

void passdoku_free(passdoku_context *context)
{
    if (!context)
        return;
    buffer_free(&context->text);
    buffer_free(&context->lent);
    free(context);
}

const char *passdoku_message(const passdoku_context *context)
{
    return context->message;
}

void passdoku_set_jobs(passdoku_context *context, unsigned jobs)
{
    context->jobs = MIN(jobs ? jobs : parallel_cores(), MAX_JOBS);
}

unsigned passdoku_jobs(const passdoku_context *context)
{
    return context->jobs;
}

void passdoku_set_progress(passdoku_context *context, passdoku_progress *progress, void *user)
{
    context->progress = progress;
    context->user = user;
}

void context_set_message(passdoku_context *context, const char *format, ...)
{
    char message[sizeof context->message]; /* since an argument may be the last message */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    memcpy(context->message, message, strlen(message) + 1);
}

passdoku_status write_fully(passdoku_context *context, passdoku_writer writer, const void *bytes,
                            size_t size)
{
    if (size && !writer.write(writer.user, bytes, size))
        return FAIL(context, PASSDOKU_IO_FAILED, "cannot write the output");
    return PASSDOKU_OK;
}

struct buffer *context_text(passdoku_context *context)
{
    context->text.size = 0;
    context->text.failed = false;
    return &context->text;
}

passdoku_status context_write(passdoku_context *context, passdoku_writer out)
{
    if (context->text.failed)
        return FAIL_NO_MEMORY(context);
    return write_fully(context, out, context->text.bytes, context->text.size);
}

passdoku_status context_lend(passdoku_context *context, const char **text)
{
    const struct buffer spare = context->lent;
    context->lent = context->text;
    context->text = spare;
    *text = buffer_string(&context->lent);
    return context->lent.failed ? FAIL_NO_MEMORY(context) : PASSDOKU_OK;
}

passdoku_status context_progress(passdoku_context *context, uint64_t done, uint64_t total)
{
    if (context->progress && !context->progress(context->user, done, total))
        return FAIL(context, PASSDOKU_CANCELLED, "cancelled");
    return PASSDOKU_OK;
}

bool context_keeps_going(void *context)
{
    return !context_progress(context, 0, 0);
}

struct gauge {
    passdoku_context *context;
    size_t total;
    passdoku_status status;
};

static bool hear_progress(void *user, size_t done)
{
    struct gauge *gauge = user;
    gauge->status = context_progress(gauge->context, done, gauge->total);
    return !gauge->status;
}

passdoku_status context_each(passdoku_context *context, size_t count,
                             bool (*step)(void *user, size_t index), void *user)
{
    struct gauge gauge = {context, count, PASSDOKU_OK};
    if (parallel_for_watched(context->jobs, count, step, user,
                             (struct watch){hear_progress, &gauge}))
        return context_progress(context, count, count);
    return gauge.status ? gauge.status : FAIL_NO_MEMORY(context);
}
