/* Hashes, ciphers and randomness. passdoku has no primitive of its own. */
#ifndef PLATFORM_CRYPTO_H
#define PLATFORM_CRYPTO_H

#include "passdoku/key.h"

enum {
    KEY_SIZE = PASSDOKU_KEY_SIZE,
    HASH_SIZE = 32,
    CHACHA_BLOCK_SIZE = 64,
    AEAD_NONCE_SIZE = 24,
    AEAD_TAG_SIZE = 16
};

/* Must succeed once before anything else here is called. Any thread may call it again. */
bool crypto_start(void);

void crypto_random(uint8_t *bytes, size_t size);

/* Compares in a time that does not depend on the bytes. */
bool crypto_equal(const uint8_t *a, const uint8_t *b, size_t size);

/* NULL is allowed. */
void wipe_and_free(void *secret, size_t size);

/* Zeroed memory that stays out of core dumps and swap, as far as the system allows; or NULL. */
void *vault_new(size_t size);

/* Wipes and frees it. NULL is allowed. */
void vault_free(void *vault, size_t size);

/* BLAKE2b with no key, for 16 to 64 bytes of output. */
void crypto_digest(uint8_t *digest, size_t digest_size, const void *message, size_t size);

/* Keyed BLAKE2b-256 of a prefix, which may be empty, and a message. */
void crypto_mac(uint8_t mac[HASH_SIZE], const uint8_t key[KEY_SIZE], const void *prefix,
                size_t prefix_size, const void *message, size_t size);

/* The ChaCha20 keystream of RFC 8439 under a zero nonce, from block number `counter` on. */
void crypto_chacha(uint8_t *bytes, size_t size, const uint8_t key[KEY_SIZE], uint32_t counter);

/* XChaCha20-Poly1305. `bound` is the associated data. */
void crypto_seal(uint8_t *sealed, uint8_t tag[AEAD_TAG_SIZE], const uint8_t *plain, size_t size,
                 const uint8_t key[KEY_SIZE], const uint8_t nonce[AEAD_NONCE_SIZE],
                 const uint8_t bound[HASH_SIZE]);

/* Decrypts into `plain` if the tag is right. */
bool crypto_unseal(uint8_t *plain, const uint8_t *sealed, size_t size,
                   const uint8_t tag[AEAD_TAG_SIZE], const uint8_t key[KEY_SIZE],
                   const uint8_t nonce[AEAD_NONCE_SIZE], const uint8_t bound[HASH_SIZE]);

#endif
