#include "cli/report.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/io/blocking.h"
#include "cli/progress.h"
#include "platform/unicode.h"

static _Thread_local bool leaving, holding;
static atomic_bool any_leaving;
static pthread_rwlock_t exit_lock = PTHREAD_RWLOCK_INITIALIZER;

void make_printable(char *text)
{
    for (size_t at = 0, size = strlen(text), used; at < size; at += used) {
        int32_t code;
        used = utf8_decode(&code, text + at, size - at);
        const bool printable = used && !unicode_is_control(code);
        used = MAX(used, 1);
        if (!printable)
            memset(text + at, '?', used);
    }
}

static void say_list(const char *format, va_list arguments)
{
    char line[8192];
    vsnprintf(line, sizeof line, format, arguments);
    make_printable(line);
    progress_clear();
    blocking_printf(STDERR_FILENO, "passdoku: %s\n", line);
}

void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say_list(format, arguments);
    va_end(arguments);
}

void hold_exit(void)
{
    if (leaving)
        return;
    while (any_leaving)
        pause();
    pthread_rwlock_rdlock(&exit_lock);
    holding = true;
}

void release_exit(void)
{
    if (holding)
        pthread_rwlock_unlock(&exit_lock);
    holding = false;
}

/* Several threads may fail at once, but only one may say so and exit. */
static void begin_to_leave(void)
{
    if (leaving)
        return;
    release_exit();
    while (atomic_exchange(&any_leaving, true))
        pause();
    leaving = true;
    pthread_rwlock_wrlock(&exit_lock);
}

bool is_leaving(void)
{
    return leaving;
}

bool anyone_is_leaving(void)
{
    return any_leaving;
}

void leave(int status)
{
    begin_to_leave();
    exit(status);
}

void die(enum exit_status status, const char *format, ...)
{
    begin_to_leave();
    va_list arguments;
    va_start(arguments, format);
    say_list(format, arguments);
    va_end(arguments);
    leave((int)status);
}

static enum exit_status exit_status_of(passdoku_status failure)
{
    if (failure == PASSDOKU_WRONG_PASSPHRASE || failure == PASSDOKU_DAMAGED ||
        failure == PASSDOKU_TOO_COSTLY || failure == PASSDOKU_NO_TOUR)
        return EXIT_NO;
    return failure == PASSDOKU_NOT_FOUND ? EXIT_UNDECIDED : EXIT_TROUBLE;
}

void must(const passdoku_context *context, passdoku_status status, const char *where)
{
    if (!status)
        return;
    if (status == PASSDOKU_IO_FAILED)
        leave(EXIT_TROUBLE); /* our reader or writer has said why */
    die(exit_status_of(status), "%s%s%s", where ? where : "", where ? ": " : "",
        passdoku_message(context));
}

void die_of_no_memory(void)
{
    die(EXIT_TROUBLE, "out of memory");
}

void must_have_memory(bool enough)
{
    if (!enough)
        die_of_no_memory();
}

const char *whole_string(struct buffer *text)
{
    const char *string = buffer_string(text);
    must_have_memory(!text->failed);
    return string;
}

void say_experimental(passdoku_mode mode)
{
    say("this is an EXPERIMENTAL toy cipher%s; use age for real secrets",
        mode == PASSDOKU_MODE_MASK ? ", and its mask mode is broken: it gives the message away"
                                   : "");
}
