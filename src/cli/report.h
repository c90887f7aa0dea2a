/* Messages on standard error, and exit statuses. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include <stdnoreturn.h>

#include "base/buffer.h"
#include "passdoku.h"

enum exit_status {
    EXIT_NO = 1,       /* the answer is no: not unique, a wrong passphrase, a damaged file */
    EXIT_TROUBLE = 2,  /* a wrong call, unreadable input, a failed write */
    EXIT_UNDECIDED = 3 /* within the time, the attempts or the techniques at hand */
};

/* Puts question marks for control characters and for bytes that are not UTF-8. */
void make_printable(char *text);

/* Prints "passdoku: " and the message as one line, whatever a user's text in it holds. */
PRINTF_LIKE(1) void say(const char *format, ...);

/* The one way out of the command. Secrets and unfinished output are cleared up at exit. */
noreturn void leave(int status);

/* Whether this thread has taken that way. */
bool is_leaving(void);

/* Whether any has. */
bool anyone_is_leaving(void);

/*
 * A worker uses the key only between these two, since leaving wipes it. Leaving waits for the
 * second, and the first then never returns.
 */
void hold_exit(void);
void release_exit(void);

/* Says the message and leaves. */
PRINTF_LIKE(2) noreturn void die(enum exit_status status, const char *format, ...);

/* Unless all is well, dies with the library's message about `where`, which may be NULL. */
void must(const passdoku_context *context, passdoku_status status, const char *where);

noreturn void die_of_no_memory(void);
void must_have_memory(bool enough);

/* As buffer_string, but it dies if a part is missing. */
const char *whole_string(struct buffer *text);

void say_experimental(passdoku_mode mode);

#endif
