/* What must be undone however the command ends: by an error, Ctrl-C or another signal. */
#ifndef CLI_IO_CLEANUP_H
#define CLI_IO_CLEANUP_H

#include <termios.h>

void cleanup_install(void);

/* Removes a file at the end, if it exists then. NULL forgets it. */
void cleanup_file(const char *path);

/* Restores a terminal's settings at the end. NULL forgets them. */
void cleanup_terminal(int descriptor, const struct termios *settings);

/* Restores them now as well. A signal handler may call it. */
void cleanup_restore_terminal(void);

#endif
