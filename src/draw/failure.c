#include "draw/failure.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>

static failure_handler *on_failure;

void draw_on_failure(failure_handler *handler)
{
    on_failure = handler;
}

void draw_fail(const char *format, ...)
{
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    on_failure(message);
}

void check_allocations(void)
{
    if (errno == ENOMEM)
        draw_fail("out of memory");
}
