#include "cipher/encrypted_file.h"

#include <inttypes.h>

passdoku_status passdoku_encrypted_open(passdoku_context *context, passdoku_encrypted_file **file,
                                        passdoku_reader in)
{
    *file = NULL;
    passdoku_encrypted_file *made = vault_new(sizeof *made);
    if (!made)
        return FAIL_NO_MEMORY(context);
    passdoku_status status = source_open(&made->source, context, in);
    if (!status)
        status = header_read(&made->source, &made->header);
    if (status)
        passdoku_encrypted_free(made);
    else
        *file = made;
    return status;
}

void passdoku_encrypted_free(passdoku_encrypted_file *file)
{
    if (file)
        cipher_end(&file->cipher);
    vault_free(file, sizeof *file);
}

const passdoku_header *passdoku_encrypted_header(const passdoku_encrypted_file *file)
{
    return &file->header;
}

bool passdoku_encrypted_has_armor(const passdoku_encrypted_file *file)
{
    return file->source.armor;
}

uint64_t passdoku_encrypted_estimate(const passdoku_encrypted_file *file, uint64_t stored)
{
    return source_estimate(&file->source, stored);
}

passdoku_status passdoku_encrypted_key(const passdoku_encrypted_file *file,
                                       uint8_t key[PASSDOKU_KEY_SIZE], const char *passphrase,
                                       size_t passphrase_size, const passdoku_kdf *limit)
{
    passdoku_context *context = file->source.context;
    const passdoku_header *header = &file->header;
    const passdoku_status status =
        passdoku_kdf_check_limit(context, header->kdf, limit ? *limit : PASSDOKU_KDF_FILE_LIMIT);
    return status
               ? status
               : key_derive(context, key, passphrase, passphrase_size, header->salt, header->kdf);
}

passdoku_status passdoku_encrypted_unlock(passdoku_encrypted_file *file,
                                          const uint8_t key[KEY_SIZE])
{
    passdoku_context *context = file->source.context;
    uint8_t expected[HASH_SIZE];
    header_mac(expected, &file->header, key);
    if (!crypto_equal(expected, file->header.mac, HASH_SIZE))
        return FAIL(context, PASSDOKU_WRONG_PASSPHRASE,
                    "wrong passphrase, or the header was changed");
    cipher_end(&file->cipher);
    const passdoku_status status = cipher_start(&file->cipher, context, &file->header, key);
    file->unlocked = !status;
    return status;
}

/* A full chunk that passes under the other final flag shows what happened to the file's end. */
static passdoku_status diagnose(passdoku_encrypted_file *file)
{
    passdoku_context *context = file->source.context;
    struct chunk *chunk = &file->chunk;
    const bool last = chunk->final;
    chunk->final = !last;
    if (chunk_authenticate(&file->cipher, chunk))
        return FAIL(context, PASSDOKU_DAMAGED, "%s after chunk %" PRIu64,
                    last ? "truncated" : "trailing bytes", file->chunks);
    return FAIL(context, PASSDOKU_DAMAGED, "damaged: chunk %" PRIu64 " was changed%s", file->chunks,
                last ? ", moved or truncated, or has trailing bytes"
                     : " or moved, or one before it is missing");
}

passdoku_status begin_chunks(passdoku_encrypted_file *file, bool needs_key)
{
    passdoku_context *context = file->source.context;
    if (file->begun)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the file was read already; open it again");
    if (needs_key && !file->unlocked)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the file must be unlocked first");
    file->begun = true;
    return PASSDOKU_OK;
}

passdoku_status read_chunk(passdoku_encrypted_file *file)
{
    struct chunk *chunk = &file->chunk;
    const size_t tag = tag_size(file->header.mode);
    size_t got;
    passdoku_status status = source_read(&file->source, chunk->stored, CHUNK_SIZE + tag, &got);
    if (!status)
        status = source_at_end(&file->source, &chunk->final);
    if (status)
        return status;

    chunk->index = file->chunks++;
    if (got < tag || (got == tag && chunk->index > 0))
        return FAIL(file->source.context, PASSDOKU_DAMAGED,
                    "truncated or damaged: chunk %" PRIu64 " is too short", file->chunks);
    chunk->size = got - tag;
    if (file->unlocked && !chunk_authenticate(&file->cipher, chunk))
        return diagnose(file);
    return PASSDOKU_OK;
}

passdoku_status passdoku_encrypted_decrypt(passdoku_encrypted_file *file, passdoku_writer out)
{
    passdoku_context *context = file->source.context;
    struct chunk *chunk = &file->chunk;
    passdoku_status status = begin_chunks(file, true);
    if (status)
        return status;
    do {
        status = read_chunk(file);
        if (!status)
            status = chunk_open(&file->cipher, chunk);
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
    passdoku_encrypted_file *file;
    passdoku_status status = passdoku_encrypted_open(context, &file, in);
    if (status)
        return status;

    uint8_t key[KEY_SIZE];
    status = passdoku_encrypted_key(file, key, passphrase, passphrase_size, limit);
    if (!status)
        status = passdoku_encrypted_unlock(file, key);
    passdoku_wipe(key, sizeof key);
    if (!status)
        status = passdoku_encrypted_decrypt(file, out);
    passdoku_encrypted_free(file);
    return status;
}
