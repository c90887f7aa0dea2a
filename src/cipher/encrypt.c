#include "cipher/encrypt.h"

#include "cipher/chunk.h"
#include "cipher/keystream.h"
#include "cipher/sink.h"

struct encryption {
    struct input input;
    struct cipher cipher;
    struct chunk chunk;
    struct sink sink;
};

static passdoku_status seal_next(struct encryption *encryption)
{
    struct chunk *chunk = &encryption->chunk;
    passdoku_status status = input_read(&encryption->input, chunk->plain, CHUNK_SIZE, &chunk->size);
    if (!status)
        status = input_at_end(&encryption->input, &chunk->final);
    if (!status)
        status = chunk_seal(&encryption->cipher, chunk);
    if (!status)
        status = sink_write(&encryption->sink, chunk->stored,
                            chunk->size + tag_size(encryption->cipher.header.mode));
    if (!status)
        status = context_progress(encryption->cipher.context,
                                  chunk->index * CHUNK_SIZE + chunk->size, 0);
    return status;
}

passdoku_status encrypt_with(passdoku_context *context, passdoku_writer out, passdoku_reader in,
                             passdoku_header header, const uint8_t key[KEY_SIZE], bool armor)
{
    struct encryption *encryption = vault_new(sizeof *encryption);
    if (!encryption)
        return FAIL_NO_MEMORY(context);
    encryption->input.context = context;
    encryption->input.reader = in;
    header_mac(header.mac, &header, key);

    char text[MAX_HEADER];
    passdoku_status status = cipher_start(&encryption->cipher, context, &header, key);
    if (!status)
        status = sink_open(&encryption->sink, context, out, armor);
    if (!status)
        status = sink_write(&encryption->sink, text, header_spell(text, &header));
    for (; !status && !encryption->chunk.final; encryption->chunk.index++)
        status = seal_next(encryption);
    if (!status)
        status = sink_close(&encryption->sink);

    cipher_end(&encryption->cipher);
    vault_free(encryption, sizeof *encryption);
    return status;
}

passdoku_status passdoku_encrypt(passdoku_context *context, passdoku_writer out, passdoku_reader in,
                                 const char *passphrase, size_t passphrase_size,
                                 const passdoku_cipher *cipher)
{
    const passdoku_cipher settings = cipher ? *cipher : (passdoku_cipher){0};
    if ((unsigned)settings.mode >= MODES)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no mode %d", (int)settings.mode);
    passdoku_header header = {
        .mode = settings.mode,
        .box = cipher_box(settings.box_rows, settings.box_columns),
        .kdf = kdf_or(&settings.kdf, PASSDOKU_KDF_DEFAULT),
    };
    crypto_random(header.salt, SALT_SIZE);

    uint8_t *key = vault_new(KEY_SIZE);
    passdoku_status status =
        key ? passdoku_box_check(context, header.box) : FAIL_NO_MEMORY(context);
    if (!status)
        status = key_derive(context, key, passphrase, passphrase_size, header.salt, header.kdf);
    if (!status)
        status = encrypt_with(context, out, in, header, key, settings.armor);
    vault_free(key, KEY_SIZE);
    return status;
}
