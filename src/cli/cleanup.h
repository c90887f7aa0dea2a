/* What must be undone however the command ends: by an error, Ctrl-C or another signal. */
#ifndef CLI_CLEANUP_H
#define CLI_CLEANUP_H

#include <termios.h>

void cleanup_install(void);

/* Creates a file as mkstemp does, and removes it at the end unless told to forget it. */
int cleanup_temporary(char *pattern);
void cleanup_forget_temporary(void);

/* Restores a terminal's settings at the end. NULL forgets them. */
void cleanup_terminal(int descriptor, const struct termios *settings);

#endif
