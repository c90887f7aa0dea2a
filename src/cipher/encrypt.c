#include "cipher/encrypt.h"

#include "cipher/chunk.h"
#include "cipher/keystream.h"
#include "cipher/sink.h"

struct sealer {
    struct input input;
    struct cipher cipher;
    struct chunk chunk;
    struct sink sink;
};

static passdoku_status seal_next(struct sealer *sealer)
{
    struct chunk *chunk = &sealer->chunk;
    passdoku_status status = input_read(&sealer->input, chunk->plain, CHUNK_SIZE, &chunk->size);
    if (!status)
        status = input_at_end(&sealer->input, &chunk->final);
    if (!status)
        status = chunk_seal(&sealer->cipher, chunk);
    if (!status)
        status = sink_write(&sealer->sink, chunk->stored,
                            chunk->size + tag_size(sealer->cipher.header.mode));
    if (!status)
        status =
            context_progress(sealer->cipher.context, chunk->index * CHUNK_SIZE + chunk->size, 0);
    return status;
}

passdoku_status encrypt_with(passdoku_context *context, passdoku_writer out, passdoku_reader in,
                             struct header header, const uint8_t key[KEY_SIZE], bool armor)
{
    struct sealer *sealer = vault_new(sizeof *sealer);
    if (!sealer)
        return FAIL_NO_MEMORY(context);
    sealer->input.context = context;
    sealer->input.reader = in;
    header_mac(header.mac, &header, key);

    char text[MAX_HEADER];
    passdoku_status status = cipher_start(&sealer->cipher, context, &header, key);
    if (!status)
        status = sink_open(&sealer->sink, context, out, armor);
    if (!status)
        status = sink_write(&sealer->sink, text, header_spell(text, &header));
    for (; !status && !sealer->chunk.final; sealer->chunk.index++)
        status = seal_next(sealer);
    if (!status)
        status = sink_close(&sealer->sink);

    cipher_end(&sealer->cipher);
    vault_free(sealer, sizeof *sealer);
    return status;
}

passdoku_status passdoku_encrypt(passdoku_context *context, passdoku_writer out, passdoku_reader in,
                                 const char *passphrase, size_t passphrase_size,
                                 const passdoku_cipher *cipher)
{
    const passdoku_cipher wish = cipher ? *cipher : (passdoku_cipher){0};
    if ((unsigned)wish.mode >= MODES)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no mode %d", (int)wish.mode);
    struct header header = {
        .mode = wish.mode,
        .box = cipher_box(wish.box_rows, wish.box_columns),
        .kdf = kdf_or(&wish.kdf, KDF_DEFAULT),
    };
    crypto_random(header.salt, SALT_SIZE);

    uint8_t *key = vault_new(KEY_SIZE);
    passdoku_status status = key ? box_check(context, header.box) : FAIL_NO_MEMORY(context);
    if (!status)
        status = key_derive(context, key, passphrase, passphrase_size, header.salt, header.kdf);
    if (!status)
        status = encrypt_with(context, out, in, header, key, wish.armor);
    vault_free(key, KEY_SIZE);
    return status;
}
