/* The options that say where a key comes from and what it may cost. */
#ifndef CLI_OPTIONS_KEY_H
#define CLI_OPTIONS_KEY_H

#include "cli/options/call.h"

/* Refuses options about the key that are wrong or clash, before anyone is asked anything. */
void check_key_options(const struct call *call);

/* Whether an option gives the passphrase or key. */
bool key_is_given(const struct call *call);

/* The salt text, which is empty by default. */
const char *call_salt(const struct call *call);

/* The cost of Argon2id that the options ask for. */
passdoku_kdf call_kdf(const struct call *call);

/* The most that a file may ask for. */
passdoku_kdf call_kdf_limit(const struct call *call);

/* Like `must`, but it names the option that lifts that limit. */
void must_afford(const struct call *call, passdoku_status status, const char *name);

/* What to print with the puzzles of a key. */
passdoku_key_settings call_key_settings(const struct call *call, const uint8_t *key);

#endif
