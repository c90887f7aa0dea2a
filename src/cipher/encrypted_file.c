#include "cipher/encrypted_file.h"

#include <inttypes.h>

#include "cipher/sink.h"

passdoku_status opener_new(passdoku_context *context, struct opener **opener, passdoku_reader in)
{
    *opener = NULL;
    struct opener *made = vault_new(sizeof *made);
    if (!made)
        return FAIL_NO_MEMORY(context);
    passdoku_status status = source_open(&made->source, context, in);
    if (!status)
        status = header_read(&made->source, &made->header);
    if (status)
        opener_free(made);
    else
        *opener = made;
    return status;
}

void opener_free(struct opener *opener)
{
    if (opener)
        cipher_end(&opener->cipher);
    vault_free(opener, sizeof *opener);
}

passdoku_status opener_unlock(struct opener *opener, const uint8_t key[KEY_SIZE])
{
    passdoku_context *context = opener->source.context;
    uint8_t expected[HASH_SIZE];
    header_mac(expected, &opener->header, key);
    if (!crypto_equal(expected, opener->header.mac, HASH_SIZE))
        return FAIL(context, PASSDOKU_WRONG_PASSPHRASE,
                    "wrong passphrase, or the header was changed");
    const passdoku_status status = cipher_start(&opener->cipher, context, &opener->header, key);
    opener->unlocked = !status;
    return status;
}

/* A full chunk that passes under the other final flag shows what happened to the file's end. */
static passdoku_status diagnose(struct opener *opener)
{
    passdoku_context *context = opener->source.context;
    struct chunk *chunk = &opener->chunk;
    const bool last = chunk->final;
    chunk->final = !last;
    if (chunk_authenticate(&opener->cipher, chunk))
        return FAIL(context, PASSDOKU_DAMAGED, "%s after chunk %" PRIu64,
                    last ? "truncated" : "trailing bytes", opener->chunks);
    return FAIL(context, PASSDOKU_DAMAGED, "damaged: chunk %" PRIu64 " was changed%s",
                opener->chunks,
                last ? ", moved or truncated, or has trailing bytes"
                     : " or moved, or one before it is missing");
}

passdoku_status opener_next(struct opener *opener)
{
    struct chunk *chunk = &opener->chunk;
    const size_t tag = tag_size(opener->header.mode);
    size_t got;
    passdoku_status status = source_read(&opener->source, chunk->stored, CHUNK_SIZE + tag, &got);
    if (!status)
        status = source_at_end(&opener->source, &chunk->final);
    if (status)
        return status;

    chunk->index = opener->chunks++;
    if (got < tag || (got == tag && chunk->index > 0))
        return FAIL(opener->source.context, PASSDOKU_DAMAGED,
                    "truncated or damaged: chunk %" PRIu64 " is too short", opener->chunks);
    chunk->size = got - tag;
    if (opener->unlocked && !chunk_authenticate(&opener->cipher, chunk))
        return diagnose(opener);
    return PASSDOKU_OK;
}

passdoku_status opener_decrypt(struct opener *opener, passdoku_writer out)
{
    passdoku_context *context = opener->source.context;
    struct chunk *chunk = &opener->chunk;
    passdoku_status status;
    do {
        status = opener_next(opener);
        if (!status)
            status = chunk_open(&opener->cipher, chunk);
        if (!status)
            status = write_fully(context, out, chunk->plain, chunk->size);
        if (!status)
            status = context_progress(context, chunk->index * CHUNK_SIZE + chunk->size, 0);
    } while (!status && !chunk->final);
    return status;
}

passdoku_status passdoku_decrypt(passdoku_context *context, passdoku_writer out, passdoku_reader in,
                                 const char *passphrase, size_t passphrase_size,
                                 const passdoku_kdf *limit)
{
    struct opener *opener;
    passdoku_status status = opener_new(context, &opener, in);
    if (status)
        return status;

    const struct header *header = &opener->header;
    uint8_t key[KEY_SIZE];
    status = kdf_check_limit(context, header->kdf, kdf_or(limit, KDF_FILE_LIMIT));
    if (!status)
        status = key_derive(context, key, passphrase, passphrase_size, header->salt, header->kdf);
    if (!status)
        status = opener_unlock(opener, key);
    passdoku_wipe(key, sizeof key);
    if (!status)
        status = opener_decrypt(opener, out);
    opener_free(opener);
    return status;
}
