/* The controlling terminal, while a secret is typed on it: no echo and no line editing. */
#ifndef CLI_PASSPHRASE_TTY_H
#define CLI_PASSPHRASE_TTY_H

#include <stdbool.h>

/* What tty_read returns in place of a byte. */
enum {
    TTY_CLOSED = -1,
    TTY_RESUMED = -2 /* after a stop; the echo is off again, and unread input is dropped */
};

/* Waits for its turn and for the foreground. It dies if there is no terminal. */
void tty_open(void);
void tty_close(void);

void tty_print(const char *text);
int tty_read(void);
bool tty_has_input(void);

/* Whether the user's settings give a byte the role of `key`, such as VERASE. */
bool tty_is_key(int byte, int key);

#endif
