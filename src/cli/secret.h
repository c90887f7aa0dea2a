/* The passphrase or key of a call, from wherever the options say. It is wiped at exit. */
#ifndef CLI_SECRET_H
#define CLI_SECRET_H

#include "cli/call.h"
#include "cli/typed.h"
#include "text/origin.h"

/* Refuses options about the key that are wrong or clash, before anyone is asked anything. */
void secret_check_options(const struct call *call);

/* Whether an option gives the passphrase or key. */
bool secret_is_given(const struct call *call);

/* The cost of Argon2id that the options ask for. */
passdoku_kdf secret_kdf(const struct call *call);

/* A valid passphrase. With `confirm`, a prompt asks twice. */
const struct typed *secret_passphrase(const struct call *call, bool confirm);

/* The key for puzzles and keystreams, checked against --key-check. */
const uint8_t *secret_key(const struct call *call);

/* The key of an encrypted file. */
const uint8_t *secret_file_key(const struct call *call, const uint8_t *salt, passdoku_kdf kdf);

/* What to print with the puzzles of that key. */
struct origin secret_origin(const struct call *call, const uint8_t *key);

#endif
