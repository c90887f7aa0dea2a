/* Measures an encrypted file, and shows how one block of it came about. */
#include <inttypes.h>
#include <string.h>

#include "cipher/encrypted_file.h"
#include "cipher/keystream.h"
#include "cipher/whiten.h"

/* A block may lie across two chunks. In hashed mode, authenticating has decrypted the chunk. */
static void collect(passdoku_block *block, const passdoku_encrypted_file *file)
{
    const struct chunk *chunk = &file->chunk;
    const uint64_t end = block->first_bit + (uint64_t)file->cipher.layout->cells;
    const uint64_t chunk_start = 8 * chunk->index * CHUNK_SIZE;
    const uint64_t from = MAX(block->first_bit, chunk_start);
    const uint64_t to = MIN(end, chunk_start + 8 * chunk->size);
    if (from >= to)
        return;
    const size_t offset = (size_t)(from - chunk_start), count = (size_t)(to - from);
    mask_xor(block->ciphertext, block->bits, chunk->stored, offset, count);
    if (file->header.mode == PASSDOKU_MODE_HASHED)
        mask_xor(block->plaintext, block->bits, chunk->plain, offset, count);
    block->bits += count;
}

static bool add_keystream(passdoku_block *block, const struct cipher *cipher, uint64_t number)
{
    if (!keystream_mask(block->mask, cipher->layout, cipher->key, number))
        return false;
    const uint8_t *keystream = block->mask;
    if (cipher->header.mode == PASSDOKU_MODE_WHITENED) {
        keystream = memcpy(block->whitened, block->mask, sizeof block->whitened);
        whiten(block->whitened, cipher->layout, cipher->whitening_key, number);
    }
    if (cipher->header.mode != PASSDOKU_MODE_HASHED) {
        mask_xor(block->plaintext, 0, block->ciphertext, 0, block->bits);
        mask_xor(block->plaintext, 0, keystream, 0, block->bits);
    }
    return true;
}

passdoku_status passdoku_encrypted_inspect(passdoku_encrypted_file *file,
                                           passdoku_message_size *size, passdoku_block *block,
                                           uint64_t number)
{
    passdoku_context *context = file->source.context;
    const passdoku_header *header = &file->header;
    *size = (passdoku_message_size){0};
    passdoku_status status = begin_chunks(file, number != 0);
    if (status)
        return status;
    if (number)
        *block =
            (passdoku_block){.first_bit = (number - 1) * (uint64_t)box_grid_cells(header->box)};
    do {
        status = read_chunk(file);
        if (status || (status = context_progress(context, size->bytes += file->chunk.size, 0)))
            return status;
        if (number)
            collect(block, file);
    } while (!file->chunk.final);

    size->chunks = file->chunks;
    size->blocks =
        header->mode == PASSDOKU_MODE_HASHED ? 1 : masks_covering(header->box, size->bytes);
    if (number > size->blocks)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "there is no block %" PRIu64 "; it has %" PRIu64, number, size->blocks);
    return !number || add_keystream(block, &file->cipher, number) ? PASSDOKU_OK
                                                                  : FAIL_NO_MEMORY(context);
}
