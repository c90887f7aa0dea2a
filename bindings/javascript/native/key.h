/* The settings of a key, as JavaScript names them. */
#ifndef NATIVE_KEY_H
#define NATIVE_KEY_H

#include "native/call.h"

passdoku_kdf kdf_of(const struct call *call);

passdoku_key_settings key_settings_of(const struct call *call);

/* Replies with those that are not at their defaults. */
void put_key_settings(struct call *call, const passdoku_key_settings *settings);

#endif
