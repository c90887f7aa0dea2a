/* Asking for a passphrase on the terminal itself, so that data can come through a pipe. */
#ifndef CLI_PASSPHRASE_PROMPT_H
#define CLI_PASSPHRASE_PROMPT_H

#include "cli/passphrase/typed.h"

/* Asks once, or twice if `again` is not NULL. */
void prompt_passphrase(struct typed *first, struct typed *again);

#endif
