/* The types of vector for keystreams and the encrypted file. */
#include <string.h>

#include "cipher/chunk.h"
#include "cipher/design/stream.h"
#include "cipher/encrypt.h"
#include "cipher/keystream.h"
#include "cipher/whiten.h"
#include "passdoku/key.h"
#include "sudoku/grid/variant_layout.h"
#include "vectors/vector.h"

enum { MASKS_SHOWN = 3, MAX_KEYSTREAM_SHOWN = 1 << 20, MAX_DESIGN_SHOWN = 4096 };

static void put_masks(struct vector *vector, const uint8_t key[KEY_SIZE], passdoku_box box,
                      uint64_t count)
{
    passdoku_layout *layout = layout_new(box);
    json_t *masks = json_array();
    uint8_t mask[MAX_MASK_SIZE];
    for (uint64_t number = 1; number <= count; number++)
        if (layout && keystream_mask(mask, layout, key, number))
            json_array_append_new(masks, json_of_bytes(mask, mask_size(layout)));
        else
            vector_ok(vector, FAIL_NO_MEMORY(vector->context));
    vector_put(vector, "masks", masks);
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
    passdoku_context *context = vector->context;
    if (vector_ok(vector, buffer_extend(&keystream, size)
                              ? passdoku_keystream(context, keystream.bytes, size, key, box.rows,
                                                   box.columns, 0)
                              : FAIL_NO_MEMORY(context)))
        vector_put_bytes(vector, "keystream", keystream.bytes, size);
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

static json_t *first_blocks(struct vector *vector, const struct design *design,
                            const uint8_t key[KEY_SIZE], passdoku_box box, uint64_t count)
{
    passdoku_context *context = vector->context;
    passdoku_layout *layout = layout_new(box);
    struct design_stream *stream =
        layout ? design_stream_new(context, design, layout, key, (struct block_supplier){0}) : NULL;
    if (!stream)
        vector_ok(vector, FAIL_NO_MEMORY(context));

    json_t *blocks = json_array();
    uint8_t block[MAX_MASK_SIZE];
    for (; stream && count && vector_ok(vector, design_stream_next(stream, block, count)); count--)
        json_array_append_new(blocks, json_of_bytes(block, mask_size(layout)));
    design_stream_free(stream);
    passdoku_layout_free(layout);
    return blocks;
}

/* What a step gives is what the design would give if it ended there. */
static void put_stages(struct vector *vector, struct design design, const uint8_t key[KEY_SIZE],
                       passdoku_box box, uint64_t count)
{
    json_t *stages = json_array();
    const int steps = design.count;
    for (design.count = 0; design.count <= steps && !vector->status; design.count++)
        json_array_append_new(stages, first_blocks(vector, &design, key, box, count));
    vector_put(vector, "blocks", stages);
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
    json_must_have_memory(!keystream.failed);
    if (vector_ok(vector, status))
        vector_put_bytes(vector, "keystream", keystream.bytes, size);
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
    json_t *block_keys = json_array(), *whitened = json_array();
    uint8_t mask[MAX_MASK_SIZE], block_key[KEY_SIZE];
    for (uint64_t number = 1; number <= count; number++) {
        if (!keystream_mask(mask, layout, cipher->key, number)) {
            vector_ok(vector, FAIL_NO_MEMORY(vector->context));
            break;
        }
        whiten_block_key(block_key, mask, layout, cipher->whitening_key, number);
        json_array_append_new(block_keys, json_of_bytes(block_key, KEY_SIZE));
        whiten(mask, layout, cipher->whitening_key, number);
        json_array_append_new(whitened, json_of_bytes(mask, mask_size(layout)));
    }
    vector_put_bytes(vector, "whitened_subkey", cipher->whitening_key, KEY_SIZE);
    vector_put(vector, "block_keys", block_keys);
    vector_put(vector, "whitened_masks", whitened);
}

static void put_file_keys(struct vector *vector, passdoku_header header,
                          const uint8_t key[KEY_SIZE], size_t message_size)
{
    uint8_t subkey[KEY_SIZE];
    vector_put_bytes(vector, "key", key, KEY_SIZE);
    file_subkey(subkey, key, "header");
    vector_put_bytes(vector, "header_subkey", subkey, KEY_SIZE);
    file_subkey(subkey, key, "chunk");
    vector_put_bytes(vector, "chunk_subkey", subkey, KEY_SIZE);
    file_subkey(subkey, key, "hashed");
    vector_put_bytes(vector, "hashed_subkey", subkey, KEY_SIZE);
    header_mac(header.mac, &header, key);
    vector_put_bytes(vector, "header_mac", header.mac, HASH_SIZE);

    const bool hashed = header.mode == PASSDOKU_MODE_HASHED;
    const uint64_t masks = hashed ? 1 : masks_shown(header.box, message_size);
    put_masks(vector, key, header.box, masks);
    struct cipher cipher;
    if (vector_ok(vector, cipher_start(&cipher, vector->context, &header, key))) {
        if (hashed)
            vector_put_bytes(vector, "cipher_key", cipher.chunk_key, KEY_SIZE);
        else if (header.mode == PASSDOKU_MODE_WHITENED)
            put_whitening(vector, &cipher, masks);
    }
    cipher_end(&cipher);
}

static void put_file(struct vector *vector, passdoku_header header, const uint8_t key[KEY_SIZE],
                     const struct buffer *message, bool armor)
{
    struct buffer file = {0};
    struct span rest = {message->bytes, message->size};
    if (vector_ok(vector, encrypt_with(vector->context, buffer_writer(&file), span_reader(&rest),
                                       header, key, armor))) {
        if (armor)
            vector_put(vector, "armor", json_of_text(&file));
        else
            vector_put_bytes(vector, "file", file.bytes, file.size);
    }
    json_must_have_memory(!file.failed);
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
        vector_put_bytes(vector, "passphrase_nfc", phrase.bytes, phrase.size);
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

void compute_decrypt(struct vector *vector)
{
    struct buffer passphrase = {0}, file = {0}, released = {0};
    if (vector_bytes(vector, &passphrase, "passphrase") && vector_bytes(vector, &file, "file")) {
        struct span rest = {file.bytes, file.size};
        const passdoku_status status =
            passdoku_decrypt(vector->context, buffer_writer(&released), span_reader(&rest),
                             (char *)passphrase.bytes, passphrase.size, NULL);
        json_must_have_memory(!released.failed);
        vector->valid = !status;
        if (refusal(status))
            vector_put(vector, "error", json_string(refusal(status)));
        else
            vector_ok(vector, status);

        uint8_t digest[HASH_SIZE];
        crypto_digest(digest, HASH_SIZE, released.bytes, released.size);
        vector_put(vector, "released_bytes", json_integer((json_int_t)released.size));
        vector_put_bytes(vector, "released_blake2b", digest, HASH_SIZE);
    }
    buffer_free(&passphrase);
    buffer_free(&file);
    buffer_free(&released);
}
