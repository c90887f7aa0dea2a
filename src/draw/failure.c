#include "draw/failure.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

void failure_set(struct failure *failure, passdoku_status status, const char *format, ...)
{
    if (failure->status)
        return;
    failure->status = status;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(failure->message, sizeof failure->message, format, arguments);
    va_end(arguments);
}

passdoku_status failure_take(struct failure *failure, const passdoku_context *context,
                             passdoku_status status)
{
    if (status)
        failure_set(failure, status, "%s", passdoku_message(context));
    return status;
}

void failure_set_no_memory(struct failure *failure)
{
    failure_set(failure, PASSDOKU_NO_MEMORY, "out of memory");
}

void failure_set_bad_font(struct failure *failure)
{
    failure_set(failure, PASSDOKU_CANNOT_DRAW,
                "a font cannot be read, or memory ran out; check the font files, and run "
                "fc-cache -f");
}

void check_allocations(struct failure *failure)
{
    if (errno == ENOMEM)
        failure_set_no_memory(failure);
}

passdoku_status failure_report(passdoku_context *context, const struct failure *failure)
{
    return failure->status ? FAIL(context, failure->status, "%s", failure->message) : PASSDOKU_OK;
}
