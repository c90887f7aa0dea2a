#include "cipher/chunk.h"

#include <string.h>

#include "cipher/keystream.h"
#include "platform/encoding.h"
#include "sudoku/grid/variant_layout.h"

enum { POSITION_SIZE = 9 };

size_t tag_size(passdoku_mode mode)
{
    return mode == PASSDOKU_MODE_HASHED ? AEAD_TAG_SIZE : HASH_SIZE;
}

static bool hash_first_mask(struct cipher *cipher)
{
    uint8_t mask[MAX_MASK_SIZE], subkey[KEY_SIZE];
    if (!keystream_mask(mask, cipher->layout, cipher->key, 1))
        return false;
    file_subkey(subkey, cipher->key, "hashed");
    crypto_mac(cipher->chunk_key, subkey, NULL, 0, mask, mask_size(cipher->layout));
    passdoku_wipe(mask, sizeof mask);
    passdoku_wipe(subkey, sizeof subkey);
    return true;
}

passdoku_status cipher_start(struct cipher *cipher, passdoku_context *context,
                             const passdoku_header *header, const uint8_t key[KEY_SIZE])
{
    *cipher = (struct cipher){context, *header, .layout = layout_new(header->box)};
    if (!cipher->layout)
        return FAIL_NO_MEMORY(context);
    memcpy(cipher->key, key, KEY_SIZE);
    if (header->mode == PASSDOKU_MODE_HASHED)
        return hash_first_mask(cipher) ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
    file_subkey(cipher->chunk_key, key, "chunk");
    file_subkey(cipher->whitening_key, key, "whitened");
    return PASSDOKU_OK;
}

void cipher_end(struct cipher *cipher)
{
    passdoku_layout_free(cipher->layout);
    passdoku_wipe(cipher, sizeof *cipher);
}

/* The counter and the final flag, which tie a chunk to its place in the file. */
static void spell_position(uint8_t position[POSITION_SIZE], const struct chunk *chunk)
{
    le64_encode(position, chunk->index);
    position[8] = chunk->final;
}

static void blake2b_tag(uint8_t tag[HASH_SIZE], const struct cipher *cipher,
                        const struct chunk *chunk)
{
    uint8_t prefix[HASH_SIZE + POSITION_SIZE];
    memcpy(prefix, cipher->header.mac, HASH_SIZE);
    spell_position(prefix + HASH_SIZE, chunk);
    crypto_mac(tag, cipher->chunk_key, prefix, sizeof prefix, chunk->stored, chunk->size);
}

static passdoku_status apply_keystream(uint8_t *to, const uint8_t *from,
                                       const struct cipher *cipher, const struct chunk *chunk)
{
    struct keystream keystream = {cipher->layout, cipher->key, NULL};
    if (cipher->header.mode == PASSDOKU_MODE_WHITENED)
        keystream.whitening = cipher->whitening_key;
    memcpy(to, from, chunk->size);
    return keystream_xor(cipher->context, to, chunk->size, keystream, chunk->index * CHUNK_SIZE,
                         (struct progress_range){0});
}

passdoku_status chunk_seal(const struct cipher *cipher, struct chunk *chunk)
{
    uint8_t *tag = chunk->stored + chunk->size;
    if (cipher->header.mode != PASSDOKU_MODE_HASHED) {
        const passdoku_status status = apply_keystream(chunk->stored, chunk->plain, cipher, chunk);
        blake2b_tag(tag, cipher, chunk);
        return status;
    }
    uint8_t nonce[AEAD_NONCE_SIZE] = {0};
    spell_position(nonce, chunk);
    crypto_seal(chunk->stored, tag, chunk->plain, chunk->size, cipher->chunk_key, nonce,
                cipher->header.mac);
    return PASSDOKU_OK;
}

bool chunk_authenticate(const struct cipher *cipher, struct chunk *chunk)
{
    const uint8_t *tag = chunk->stored + chunk->size;
    if (cipher->header.mode != PASSDOKU_MODE_HASHED) {
        uint8_t expected[HASH_SIZE];
        blake2b_tag(expected, cipher, chunk);
        return crypto_equal(tag, expected, HASH_SIZE);
    }
    uint8_t nonce[AEAD_NONCE_SIZE] = {0};
    spell_position(nonce, chunk);
    return crypto_unseal(chunk->plain, chunk->stored, chunk->size, tag, cipher->chunk_key, nonce,
                         cipher->header.mac);
}

passdoku_status chunk_open(const struct cipher *cipher, struct chunk *chunk)
{
    if (cipher->header.mode == PASSDOKU_MODE_HASHED)
        return PASSDOKU_OK; /* authenticating has decrypted it */
    return apply_keystream(chunk->plain, chunk->stored, cipher, chunk);
}
