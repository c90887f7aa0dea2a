/*
 * Encrypted files. One decrypts only if it is, byte for byte, what encrypting its message gives.
 *
 * A fuzzer cannot guess a tag. So what follows a valid header also serves as choices, by which
 * someone who has the key seals chunks of any size and order, and then damages the file.
 */
#include "cipher/encrypt.h"
#include "cipher/encrypted_file.h"
#include "fuzz/fuzz.h"

#define PASSPHRASE "correct horse battery staple" /* that of the vectors */

enum { MOST_SYMBOLS = 9, MOST_CHUNKS = 3 };

static const uint8_t tampering_key[KEY_SIZE] = {1};

static bool is_genuine(passdoku_context *context, const struct buffer *file,
                       const struct buffer *message, passdoku_header header, const uint8_t *key)
{
    struct buffer genuine = {0};
    struct span rest = buffer_span(message);
    MUST(!encrypt_with(context, buffer_writer(&genuine), span_reader(&rest), header, key, false));
    const bool same = buffers_agree(file, &genuine);
    buffer_free(&genuine);
    return same;
}

static void decrypt_as_it_is(passdoku_context *context, struct span input,
                             const passdoku_encrypted_file *opened)
{
    struct buffer file = {0}, message = {0};
    buffer_add(&file, input.bytes, input.size);
    const passdoku_status status =
        passdoku_decrypt(context, buffer_writer(&message), span_reader(&input), PASSPHRASE,
                         strlen(PASSPHRASE), &(passdoku_kdf){32, 2, 2});
    MUST(!status || status == PASSDOKU_DAMAGED || status == PASSDOKU_TOO_COSTLY ||
         status == PASSDOKU_WRONG_PASSPHRASE);
    if (!status && !opened->source.armor) {
        const passdoku_header header = opened->header;
        uint8_t key[KEY_SIZE];
        MUST(!key_derive(context, key, PASSPHRASE, strlen(PASSPHRASE), header.salt, header.kdf));
        MUST(is_genuine(context, &file, &message, header, key));
    }
    buffer_free(&file);
    buffer_free(&message);
}

static void write_chunks(passdoku_context *context, struct buffer *file, struct buffer *message,
                         passdoku_header header, struct span *choices)
{
    static struct chunk chunk;
    struct cipher cipher;
    char text[MAX_HEADER];
    header_mac(header.mac, &header, tampering_key);
    buffer_add(file, text, header_spell(text, &header));
    MUST(!cipher_start(&cipher, context, &header, tampering_key));
    for (size_t i = 0, count = take_choice(choices, MOST_CHUNKS + 1); i < count; i++) {
        chunk.index = take_choice(choices, MOST_CHUNKS);
        chunk.final = take_choice(choices, 2);
        chunk.size = take_choice(choices, 32);
        /* A full chunk of masks would take thousands of digs. */
        if (take_choice(choices, 2) && header.mode == PASSDOKU_MODE_HASHED)
            chunk.size = CHUNK_SIZE - chunk.size;
        memset(chunk.plain, 'a' + (int)i, chunk.size);
        MUST(!chunk_seal(&cipher, &chunk));
        buffer_add(message, chunk.plain, chunk.size);
        buffer_add(file, chunk.stored, chunk.size + tag_size(header.mode));
    }
    cipher_end(&cipher);
}

static void damage(struct buffer *file, struct span *choices)
{
    const size_t high = take_choice(choices, 256), low = take_choice(choices, 256);
    file->bytes[(high << 8 | low) % file->size] ^= (uint8_t)take_choice(choices, 256);
    file->size -= take_choice(choices, 64);
    buffer_add(file, choices->bytes, choices->size);
}

static void decrypt_tampered(passdoku_context *context, passdoku_header header, struct span choices)
{
    struct buffer file = {0}, message = {0}, released = {0};
    write_chunks(context, &file, &message, header, &choices);
    damage(&file, &choices);

    passdoku_encrypted_file *opened;
    struct span rest = buffer_span(&file);
    passdoku_status status = passdoku_encrypted_open(context, &opened, span_reader(&rest));
    if (!status && !(status = passdoku_encrypted_unlock(opened, tampering_key)))
        status = passdoku_encrypted_decrypt(opened, buffer_writer(&released));
    MUST(!status || status == PASSDOKU_DAMAGED || status == PASSDOKU_WRONG_PASSPHRASE);
    MUST(starts_with(buffer_span(&message), buffer_span(&released)));
    MUST(is_genuine(context, &file, status ? &message : &released, header, tampering_key) ==
         !status);
    passdoku_encrypted_free(opened);
    buffer_free(&file);
    buffer_free(&message);
    buffer_free(&released);
}

void fuzz(passdoku_context *context, struct span input)
{
    passdoku_encrypted_file *opened;
    struct span rest = input;
    const passdoku_status status = passdoku_encrypted_open(context, &opened, span_reader(&rest));
    MUST(status == (opened ? PASSDOKU_OK : PASSDOKU_DAMAGED));
    if (opened && box_symbols(opened->header.box) <= MOST_SYMBOLS) {
        uint8_t choices[32];
        size_t size;
        decrypt_as_it_is(context, input, opened);
        if (source_read(&opened->source, choices, sizeof choices, &size) == PASSDOKU_OK)
            decrypt_tampered(context, opened->header, (struct span){choices, size});
    }
    passdoku_encrypted_free(opened);
}
