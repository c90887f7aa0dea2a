/* The types of vector for keystreams and the encrypted file. */
#include <string.h>

#include "cipher/chunk.h"
#include "cipher/design/stream.h"
#include "cipher/encrypt.h"
#include "cipher/keystream.h"
#include "cipher/whiten.h"
#include "passdoku/key.h"
#include "sudoku/generate/mask.h"
#include "sudoku/grid/variant_layout.h"
#include "vectors/verify/vector.h"

enum { MASKS_SHOWN = 3, MAX_KEYSTREAM_SHOWN = 1 << 20, MAX_DESIGN_SHOWN = 4096 };

static void put_masks(struct vector *vector, const uint8_t key[KEY_SIZE], passdoku_box box,
                      uint64_t count)
{
    passdoku_layout *layout = layout_new(box);
    uint8_t mask[MAX_MASK_SIZE];
    json_open(&vector->output, "masks", '[');
    for (uint64_t number = 1; number <= count; number++)
        if (vector_has_memory(vector, layout && keystream_mask(mask, layout, key, number)))
            json_put_hex(&vector->output, NULL, mask, mask_size(layout));
    json_close(&vector->output, ']');
    passdoku_layout_free(layout);
}

static uint64_t masks_shown(passdoku_box box, size_t size)
{
    return MIN(MASKS_SHOWN, masks_covering(box, size));
}

void compute_keystream(struct vector *vector)
{
    uint8_t key[KEY_SIZE];
    passdoku_box box;
    uint32_t size;
    if (!vector_fixed_bytes(vector, key, KEY_SIZE, "key") || !vector_box(vector, &box) ||
        !vector_number(vector, &size, "bytes", MAX_KEYSTREAM_SHOWN))
        return;

    put_masks(vector, key, box, masks_shown(box, size));
    struct buffer keystream = {0};
    if (vector_has_memory(vector, buffer_extend(&keystream, size)) &&
        vector_ok(vector, passdoku_keystream(vector->context, keystream.bytes, size, key, box.rows,
                                             box.columns, 0)))
        json_put_hex(&vector->output, "keystream", keystream.bytes, size);
    buffer_free(&keystream);
}

static bool read_design(struct vector *vector, passdoku_design *design)
{
    const char *base = base_names[BASE_STANDARD];
    if (!vector_text(vector, &design->steps, "design") ||
        (json_object_get(vector->input, "base") && !vector_text(vector, &base, "base")))
        return false;
    design->mixed_base = strcmp(base, base_names[BASE_MIXED]) == 0;
    return design->mixed_base || strcmp(base, base_names[BASE_STANDARD]) == 0 ||
           vector_bad_input(vector, "base", "\"standard\" or \"mixed\"");
}

static void put_blocks(struct vector *vector, const struct design *design,
                       const uint8_t key[KEY_SIZE], passdoku_box box, uint64_t count)
{
    passdoku_context *context = vector->context;
    passdoku_layout *layout = layout_new(box);
    struct design_stream *stream =
        layout ? design_stream_new(context, design, layout, key, (struct block_supplier){0}) : NULL;
    vector_has_memory(vector, stream);

    uint8_t block[MAX_MASK_SIZE];
    json_open(&vector->output, NULL, '[');
    for (; stream && count && vector_ok(vector, design_stream_next(stream, block, count)); count--)
        json_put_hex(&vector->output, NULL, block, mask_size(layout));
    json_close(&vector->output, ']');
    design_stream_free(stream);
    passdoku_layout_free(layout);
}

/* What a step gives is what the design would give if it ended there. */
static void put_stages(struct vector *vector, struct design design, const uint8_t key[KEY_SIZE],
                       passdoku_box box, uint64_t count)
{
    const int steps = design.count;
    json_open(&vector->output, "blocks", '[');
    for (design.count = 0; design.count <= steps && !vector->status; design.count++)
        put_blocks(vector, &design, key, box, count);
    json_close(&vector->output, ']');
}

void compute_design(struct vector *vector)
{
    passdoku_context *context = vector->context;
    uint8_t key[KEY_SIZE];
    passdoku_box box;
    passdoku_design named;
    struct design design;
    uint32_t size;
    if (!vector_fixed_bytes(vector, key, KEY_SIZE, "key") || !vector_box(vector, &box) ||
        !read_design(vector, &named) || !vector_ok(vector, design_parse(context, &design, named)) ||
        !vector_number(vector, &size, "bytes", MAX_DESIGN_SHOWN))
        return;

    put_stages(vector, design, key, box, masks_shown(box, size));
    if (vector->status)
        return;
    struct buffer keystream = {0};
    const passdoku_status status =
        passdoku_write_design(context, buffer_writer(&keystream), key, named, box, size);
    if (vector_has_memory(vector, !keystream.failed) && vector_ok(vector, status))
        json_put_hex(&vector->output, "keystream", keystream.bytes, size);
    buffer_free(&keystream);
}

static bool read_header(struct vector *vector, passdoku_header *header)
{
    const char *mode;
    if (!vector_text(vector, &mode, "mode"))
        return false;
    if (!scan_mode(&mode, &header->mode) || *mode)
        return vector_bad_input(vector, "mode", "\"whitened\", \"hashed\" or \"mask\"");
    return vector_box(vector, &header->box) && vector_kdf(vector, &header->kdf) &&
           vector_fixed_bytes(vector, header->salt, SALT_SIZE, "salt");
}

static void put_whitening(struct vector *vector, const struct cipher *cipher, uint64_t count)
{
    const passdoku_layout *layout = cipher->layout;
    uint8_t masks[MASKS_SHOWN][MAX_MASK_SIZE], block_key[KEY_SIZE];
    json_put_hex(&vector->output, "whitened_subkey", cipher->whitening_key, KEY_SIZE);
    json_open(&vector->output, "block_keys", '[');
    for (uint64_t i = 0; i < count; i++) {
        if (!vector_has_memory(vector, keystream_mask(masks[i], layout, cipher->key, i + 1)))
            return;
        whiten_block_key(block_key, masks[i], layout, cipher->whitening_key, i + 1);
        json_put_hex(&vector->output, NULL, block_key, KEY_SIZE);
    }
    json_close(&vector->output, ']');

    json_open(&vector->output, "whitened_masks", '[');
    for (uint64_t i = 0; i < count; i++) {
        whiten(masks[i], layout, cipher->whitening_key, i + 1);
        json_put_hex(&vector->output, NULL, masks[i], mask_size(layout));
    }
    json_close(&vector->output, ']');
}

static void put_file_keys(struct vector *vector, passdoku_header header,
                          const uint8_t key[KEY_SIZE], size_t message_size)
{
    uint8_t subkey[KEY_SIZE];
    json_put_hex(&vector->output, "key", key, KEY_SIZE);
    file_subkey(subkey, key, "header");
    json_put_hex(&vector->output, "header_subkey", subkey, KEY_SIZE);
    file_subkey(subkey, key, "chunk");
    json_put_hex(&vector->output, "chunk_subkey", subkey, KEY_SIZE);
    file_subkey(subkey, key, "hashed");
    json_put_hex(&vector->output, "hashed_subkey", subkey, KEY_SIZE);
    header_mac(header.mac, &header, key);
    json_put_hex(&vector->output, "header_mac", header.mac, HASH_SIZE);

    const bool hashed = header.mode == PASSDOKU_MODE_HASHED;
    const uint64_t masks = hashed ? 1 : masks_shown(header.box, message_size);
    put_masks(vector, key, header.box, masks);
    struct cipher cipher;
    if (vector_ok(vector, cipher_start(&cipher, vector->context, &header, key))) {
        if (hashed)
            json_put_hex(&vector->output, "cipher_key", cipher.chunk_key, KEY_SIZE);
        else if (header.mode == PASSDOKU_MODE_WHITENED)
            put_whitening(vector, &cipher, masks);
    }
    cipher_end(&cipher);
}

static void put_file(struct vector *vector, passdoku_header header, const uint8_t key[KEY_SIZE],
                     const struct buffer *message, bool armor)
{
    if (vector->status)
        return;
    struct buffer file = {0};
    struct span rest = {message->bytes, message->size};
    const passdoku_status status =
        encrypt_with(vector->context, buffer_writer(&file), span_reader(&rest), header, key, armor);
    if (vector_has_memory(vector, !file.failed) && vector_ok(vector, status)) {
        if (armor)
            json_put_utf8(&vector->output, "armor", file.bytes, file.size);
        else
            json_put_hex(&vector->output, "file", file.bytes, file.size);
    }
    buffer_free(&file);
}

void compute_encrypt(struct vector *vector)
{
    passdoku_context *context = vector->context;
    struct buffer passphrase = {0}, message = {0};
    passdoku_header header = {0};
    passdoku_phrase phrase;
    uint8_t key[KEY_SIZE];

    if (vector_bytes(vector, &passphrase, "passphrase") && read_header(vector, &header) &&
        vector_bytes(vector, &message, "plaintext") &&
        vector_ok(vector, passdoku_normalise_passphrase(context, &phrase, (char *)passphrase.bytes,
                                                        passphrase.size)) &&
        vector_ok(vector,
                  key_derive(context, key, phrase.bytes, phrase.size, header.salt, header.kdf))) {
        json_put_hex(&vector->output, "passphrase_nfc", (uint8_t *)phrase.bytes, phrase.size);
        put_file_keys(vector, header, key, message.size);
        put_file(vector, header, key, &message, false);
        put_file(vector, header, key, &message, true);
    }
    buffer_free(&passphrase);
    buffer_free(&message);
}

/* The names of docs/format.md, section 7.4. NULL for a status that is no verdict on a file. */
static const char *refusal(passdoku_status status)
{
    switch (status) {
    case PASSDOKU_DAMAGED:
        return "damaged";
    case PASSDOKU_TOO_COSTLY:
        return "too costly";
    case PASSDOKU_WRONG_PASSPHRASE:
        return "wrong passphrase";
    default:
        return NULL;
    }
}

/*
 * A file over the default limit is refused at no cost, and that is its vector's verdict. Only one
 * within it can be too costly for a caller with a lower limit.
 */
static bool is_affordable(struct vector *vector, struct span bytes)
{
    passdoku_context *context = vector->context;
    passdoku_encrypted_file *file;
    const passdoku_status status = passdoku_encrypted_open(context, &file, span_reader(&bytes));
    if (status)
        return refusal(status) || vector_ok(vector, status);
    const passdoku_kdf kdf = passdoku_encrypted_header(file)->kdf;
    passdoku_encrypted_free(file);
    return passdoku_kdf_check_limit(context, kdf, PASSDOKU_KDF_FILE_LIMIT) ||
           vector_ok(vector, passdoku_kdf_check_limit(context, kdf, vector->limit));
}

static void put_decrypted(struct vector *vector, struct span file, const struct buffer *passphrase)
{
    struct buffer released = {0};
    const passdoku_status status =
        passdoku_decrypt(vector->context, buffer_writer(&released), span_reader(&file),
                         (char *)passphrase->bytes, passphrase->size, NULL);
    vector_has_memory(vector, !released.failed);
    vector->valid = !status;
    if (refusal(status))
        json_put_text(&vector->output, "error", refusal(status));
    else
        vector_ok(vector, status);

    uint8_t digest[HASH_SIZE];
    crypto_digest(digest, HASH_SIZE, released.bytes, released.size);
    json_put_integer(&vector->output, "released_bytes", (int64_t)released.size);
    json_put_hex(&vector->output, "released_blake2b", digest, HASH_SIZE);
    buffer_free(&released);
}

void compute_decrypt(struct vector *vector)
{
    struct buffer passphrase = {0}, file = {0};
    if (vector_bytes(vector, &passphrase, "passphrase") && vector_bytes(vector, &file, "file") &&
        is_affordable(vector, buffer_span(&file)))
        put_decrypted(vector, buffer_span(&file), &passphrase);
    buffer_free(&passphrase);
    buffer_free(&file);
}
