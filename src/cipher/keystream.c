#include "cipher/keystream.h"

#include <stdlib.h>
#include <string.h>

#include "cipher/whiten.h"
#include "platform/parallel.h"
#include "sudoku/generate/plain_puzzle.h"
#include "sudoku/grid/variant_layout.h"

/* Neighbouring masks share a byte of the keystream, so threads dig into separate slots. */
struct batch {
    struct keystream keystream;
    uint64_t first; /* how many masks come before this batch */
    uint8_t *masks;
};

bool keystream_mask(uint8_t *mask, const passdoku_layout *layout, const uint8_t key[KEY_SIZE],
                    uint64_t number)
{
    const struct recipe recipe = keystream_recipe(layout->box, number);
    struct masked_grid grid;
    if (!generate(&grid, layout, key, &recipe))
        return false;
    mask_pack(mask, &grid);
    passdoku_wipe(grid.kept, (size_t)layout->cells * sizeof *grid.kept);
    return true;
}

static uint8_t *slot(const struct batch *batch, size_t index)
{
    return batch->masks + index * mask_size(batch->keystream.layout);
}

static bool dig_slot(void *user, size_t index)
{
    const struct batch *batch = user;
    const struct keystream *keystream = &batch->keystream;
    const uint64_t number = batch->first + index + 1;
    uint8_t *mask = slot(batch, index);
    if (!keystream_mask(mask, keystream->layout, keystream->key, number))
        return false;
    if (keystream->whitening)
        whiten(mask, keystream->layout, keystream->whitening, number);
    return true;
}

static passdoku_status check_range(passdoku_context *context, uint64_t offset, uint64_t size)
{
    if (offset > PASSDOKU_MAX_KEYSTREAM || size > PASSDOKU_MAX_KEYSTREAM - offset)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a keystream ends after 2^60 bytes");
    return PASSDOKU_OK;
}

passdoku_status keystream_xor(passdoku_context *context, uint8_t *bytes, size_t size,
                              struct keystream keystream, uint64_t offset,
                              struct progress_range range)
{
    if (check_range(context, offset, size))
        return PASSDOKU_BAD_ARGUMENT;
    const passdoku_layout *layout = keystream.layout;
    const size_t slots = generate_batch(layout->cells, context->jobs);
    struct batch batch = {keystream, .masks = malloc(slots * mask_size(layout))};
    if (!batch.masks)
        return FAIL_NO_MEMORY(context);

    /* From here on, positions are in bits. */
    const uint64_t cells = (uint64_t)layout->cells, start = 8 * offset, end = 8 * (offset + size);
    const uint64_t last_mask = masks_covering(layout->box, offset + size);
    passdoku_status status = PASSDOKU_OK;
    for (uint64_t at = start; at < end && !status;) {
        batch.first = at / cells;
        const size_t count = (size_t)MIN(slots, last_mask - batch.first);
        if (!parallel_for(context->jobs, count, dig_slot, &batch)) {
            status = FAIL_NO_MEMORY(context);
            break;
        }
        for (size_t i = 0; i < count; i++) {
            const size_t skip = (size_t)(at % cells), bits = (size_t)MIN(cells - skip, end - at);
            mask_xor(bytes + (at - start) / 8, at % 8, slot(&batch, i), skip, bits);
            at += bits;
        }
        status = context_progress(context, at / 8 - range.start, range.size);
    }
    wipe_and_free(batch.masks, slots * mask_size(layout));
    return status;
}

passdoku_status passdoku_keystream(passdoku_context *context, uint8_t *bytes, size_t size,
                                   const uint8_t key[PASSDOKU_KEY_SIZE], int box_rows,
                                   int box_columns, uint64_t offset)
{
    const passdoku_box box = cipher_box(box_rows, box_columns);
    passdoku_status status = passdoku_box_check(context, box);
    if (status || size == 0)
        return status;
    passdoku_layout *layout = layout_new(box);
    if (!layout)
        return FAIL_NO_MEMORY(context);
    memset(bytes, 0, size);
    status = keystream_xor(context, bytes, size, (struct keystream){layout, key, NULL}, offset,
                           (struct progress_range){offset, size});
    passdoku_layout_free(layout);
    return status;
}

passdoku_status passdoku_write_keystream(passdoku_context *context, passdoku_writer out,
                                         const uint8_t key[PASSDOKU_KEY_SIZE], passdoku_box box,
                                         uint64_t size)
{
    box = cipher_box(box.rows, box.columns);
    passdoku_status status = passdoku_box_check(context, box);
    if (status || (status = check_range(context, 0, size)))
        return status;
    /* Eight masks give n² whole bytes, so with pieces of those no mask is dug twice. */
    const int cells = box_grid_cells(box);
    const size_t room = generate_batch(cells, context->jobs) / 8 * (size_t)cells;
    /* NOLINTNEXTLINE(clang-analyzer-optin.portability.UnixAPI): the box was checked, so not 0 */
    uint8_t *piece = malloc(room);
    passdoku_layout *layout = layout_new(box);
    if (!piece || !layout)
        status = FAIL_NO_MEMORY(context);
    for (uint64_t at = 0; at < size && !status; at += room) {
        const size_t part = (size_t)MIN(room, size - at);
        status = keystream_xor(context, memset(piece, 0, part), part,
                               (struct keystream){layout, key, NULL}, at,
                               (struct progress_range){0, size});
        if (!status)
            status = write_fully(context, out, piece, part);
    }
    passdoku_layout_free(layout);
    wipe_and_free(piece, room);
    return status;
}

passdoku_status passdoku_keystream_recipe(passdoku_context *context, const char **recipe,
                                          passdoku_box box, uint64_t number)
{
    *recipe = "";
    if (number == 0)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "masks are numbered from 1");
    box = cipher_box(box.rows, box.columns);
    const passdoku_status status = passdoku_box_check(context, box);
    if (status)
        return status;
    const struct recipe mask = keystream_recipe(box, number);
    char line[RECIPE_LINE_SIZE];
    recipe_spell(line, &mask);
    buffer_add_text(context_text(context), line);
    return context_lend(context, recipe);
}
