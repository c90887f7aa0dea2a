/* Help's text, as another language needs it. */
#ifndef CLI_MANUAL_TEXT_H
#define CLI_MANUAL_TEXT_H

#include <limits.h>

/* For each byte, what stands for it, or NULL if it stands for itself. */
typedef const char *const escapes[UCHAR_MAX + 1];

/* Prints the text as one line, with a single space for each line break and its indent. */
void print_unwrapped(const char *text, escapes table);

#endif
