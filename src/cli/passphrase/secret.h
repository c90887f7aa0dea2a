/* The passphrase or key of a call, from wherever the options say. */
#ifndef CLI_PASSPHRASE_SECRET_H
#define CLI_PASSPHRASE_SECRET_H

#include "cli/options/key.h"
#include "cli/passphrase/typed.h"

/* If the command can take a secret, keeps the process from dumping core and from debuggers. */
void secret_prepare(const struct command *command);

/* A valid passphrase. With `confirm`, a prompt asks twice. */
const struct typed *secret_passphrase(const struct call *call, bool confirm);

/* The key for puzzles and keystreams, checked against --key-check. */
const uint8_t *secret_key(const struct call *call);

/* The key of an encrypted file. */
const uint8_t *secret_file_key(const struct call *call, const passdoku_encrypted_file *file);

/* Wipes all that these have returned. It runs at exit. */
void secret_wipe(void);

#endif
