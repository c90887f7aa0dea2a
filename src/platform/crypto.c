#include "platform/crypto.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool crypto_start(void)
{
    return sodium_init() >= 0;
}

void crypto_random(uint8_t *bytes, size_t size)
{
    randombytes_buf(bytes, size);
}

bool crypto_equal(const uint8_t *a, const uint8_t *b, size_t size)
{
    return sodium_memcmp(a, b, size) == 0;
}

void passdoku_wipe(void *secret, size_t size)
{
    if (secret)
        sodium_memzero(secret, size);
}

void wipe_and_free(void *secret, size_t size)
{
    passdoku_wipe(secret, size);
    free(secret);
}

/* The system protects whole pages, so a vault shares none. */
static size_t in_whole_pages(size_t size)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    return (size + page - 1) / page * page;
}

/* Not sodium_malloc, whose memory the sanitizers cannot follow. */
void *vault_new(size_t size)
{
    void *vault = aligned_alloc(in_whole_pages(1), in_whole_pages(size));
    if (!vault)
        return NULL;
    /* Beyond the limit on locked memory it fails, but has still kept the pages out of dumps. */
    (void)sodium_mlock(memset(vault, 0, size), in_whole_pages(size));
    return vault;
}

void vault_free(void *vault, size_t size)
{
    if (vault)
        sodium_munlock(vault, in_whole_pages(size)); /* it wipes them first */
    free(vault);
}

void crypto_digest(uint8_t *digest, size_t digest_size, const void *message, size_t size)
{
    crypto_generichash_blake2b(digest, digest_size, message, size, NULL, 0);
}

void crypto_mac(uint8_t mac[HASH_SIZE], const uint8_t key[KEY_SIZE], const void *prefix,
                size_t prefix_size, const void *message, size_t size)
{
    crypto_generichash_blake2b_state state;
    crypto_generichash_blake2b_init(&state, key, KEY_SIZE, HASH_SIZE);
    crypto_generichash_blake2b_update(&state, prefix, prefix_size);
    crypto_generichash_blake2b_update(&state, message, size);
    crypto_generichash_blake2b_final(&state, mac, HASH_SIZE);
    sodium_memzero(&state, sizeof state);
    sodium_stackzero(2048); /* BLAKE2b leaves the key there */
}

void crypto_chacha(uint8_t *bytes, size_t size, const uint8_t key[KEY_SIZE], uint32_t counter)
{
    static const uint8_t nonce[crypto_stream_chacha20_ietf_NONCEBYTES];
    memset(bytes, 0, size); /* only the XOR form takes a counter */
    crypto_stream_chacha20_ietf_xor_ic(bytes, bytes, size, nonce, counter, key);
}

void crypto_seal(uint8_t *sealed, uint8_t tag[AEAD_TAG_SIZE], const uint8_t *plain, size_t size,
                 const uint8_t key[KEY_SIZE], const uint8_t nonce[AEAD_NONCE_SIZE],
                 const uint8_t bound[HASH_SIZE])
{
    crypto_aead_xchacha20poly1305_ietf_encrypt_detached(sealed, tag, NULL, plain, size, bound,
                                                        HASH_SIZE, NULL, nonce, key);
}

bool crypto_unseal(uint8_t *plain, const uint8_t *sealed, size_t size,
                   const uint8_t tag[AEAD_TAG_SIZE], const uint8_t key[KEY_SIZE],
                   const uint8_t nonce[AEAD_NONCE_SIZE], const uint8_t bound[HASH_SIZE])
{
    return crypto_aead_xchacha20poly1305_ietf_decrypt_detached(plain, NULL, sealed, size, tag,
                                                               bound, HASH_SIZE, nonce, key) == 0;
}
