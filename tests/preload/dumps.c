/* Refuses setrlimit, or prctl, or both: whichever FAULT names. */
#include <errno.h>
#include <stdarg.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include "preload/preload.h"

static int refuse(void)
{
    errno = EPERM;
    return -1;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved */
int setrlimit(__rlimit_resource_t resource, const struct rlimit *limit)
{
    return strstr(fault, "setrlimit") ? refuse() : prlimit(0, resource, limit, NULL);
}

int prctl(int option, ...)
{
    va_list rest;
    va_start(rest, option);
    const unsigned long value = va_arg(rest, unsigned long);
    va_end(rest);
    return strstr(fault, "prctl") ? refuse() : NEXT(prctl)(option, value);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
