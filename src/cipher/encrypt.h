/* Writing an encrypted file. EXPERIMENTAL. */
#ifndef CIPHER_ENCRYPT_H
#define CIPHER_ENCRYPT_H

#include "cipher/header.h"

/*
 * Encrypts under a header's fields (its MAC is not read) and the key that belongs to them. A salt
 * that is used twice repeats the keystream, so only vectors and exercises choose one.
 */
passdoku_status encrypt_with(passdoku_context *context, passdoku_writer out, passdoku_reader in,
                             passdoku_header header, const uint8_t key[KEY_SIZE], bool armor);

#endif
