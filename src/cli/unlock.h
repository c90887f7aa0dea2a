/* The step that decrypt and inspect share: from a header to an unlocked file. */
#ifndef CLI_UNLOCK_H
#define CLI_UNLOCK_H

#include "cipher/decrypt.h"
#include "cli/call.h"

/* Refuses a costly header before it asks for the passphrase. `name` is the file's. */
void unlock(const struct call *call, struct opener *opener, const char *name);

#endif
