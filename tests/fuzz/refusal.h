/* Runs code of the command, which refuses an input by ending the program. */
#ifndef FUZZ_REFUSAL_H
#define FUZZ_REFUSAL_H

#include <stdbool.h>

/* Whether the work exits. If so, it must have said why in one printable line, and nothing else. */
bool is_refused(void (*work)(void *user), void *user);

#endif
