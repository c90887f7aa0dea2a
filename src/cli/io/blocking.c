#include "cli/io/blocking.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "passdoku.h"

/* After a failed call: whether to repeat it. If it would have blocked, this blocks instead. */
static bool may_retry(int descriptor, short event)
{
    if (errno == EAGAIN && poll(&(struct pollfd){descriptor, event, 0}, 1, -1) > 0)
        return true;
    return errno == EINTR;
}

ssize_t blocking_read(int descriptor, void *bytes, size_t size)
{
    ssize_t got;
    do
        got = read(descriptor, bytes, size);
    while (got < 0 && may_retry(descriptor, POLLIN));
    return got;
}

bool blocking_write(int descriptor, const void *bytes, size_t size)
{
    for (size_t at = 0; at < size;) {
        const ssize_t written = write(descriptor, (const char *)bytes + at, size - at);
        if (written < 0 && !may_retry(descriptor, POLLOUT))
            return false;
        at += (size_t)MAX(written, 0);
    }
    return true;
}

int blocking_printf(int descriptor, const char *format, ...)
{
    char line[16384 + 1];
    va_list arguments;
    va_start(arguments, format);
    const int size = vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    const bool written =
        (size_t)size < sizeof line && blocking_write(descriptor, line, (size_t)size);
    passdoku_wipe(line, sizeof line);
    return written ? size : -1;
}
