#include "cipher/keystream.h"

#include <stdlib.h>
#include <string.h>

#include "cipher/blocks.h"
#include "cipher/whiten.h"
#include "sudoku/generate/plain_puzzle.h"
#include "sudoku/grid/variant_layout.h"

bool keystream_mask(uint8_t *mask, const passdoku_layout *layout, const uint8_t key[KEY_SIZE],
                    uint64_t number)
{
    return blocks_make(mask, (struct block_source){STANDARD_MASKS, layout, key}, number - 1, 1, 1);
}

passdoku_status keystream_check_range(passdoku_context *context, uint64_t offset, uint64_t size)
{
    if (offset > PASSDOKU_MAX_KEYSTREAM || size > PASSDOKU_MAX_KEYSTREAM - offset)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a keystream ends after 2^60 bytes");
    return PASSDOKU_OK;
}

passdoku_status keystream_xor(passdoku_context *context, uint8_t *bytes, size_t size,
                              struct keystream keystream, uint64_t offset,
                              struct progress_range range)
{
    if (keystream_check_range(context, offset, size))
        return PASSDOKU_BAD_ARGUMENT;
    const passdoku_layout *layout = keystream.layout;
    const size_t slots = generate_batch(layout->cells, context->jobs);
    const struct block_source source = {STANDARD_MASKS, layout, keystream.key};
    uint8_t *masks = malloc(slots * mask_size(layout));
    if (!masks)
        return FAIL_NO_MEMORY(context);

    /* From here on, positions are in bits. */
    const uint64_t cells = (uint64_t)layout->cells, start = 8 * offset, end = 8 * (offset + size);
    const uint64_t last_mask = masks_covering(layout->box, offset + size);
    passdoku_status status = PASSDOKU_OK;
    for (uint64_t at = start; at < end && !status;) {
        const uint64_t skipped = at / cells;
        const size_t count = (size_t)MIN(slots, last_mask - skipped);
        if (!blocks_make(masks, source, skipped, count, context->jobs)) {
            status = FAIL_NO_MEMORY(context);
            break;
        }
        for (size_t i = 0; i < count; i++) {
            const size_t skip = (size_t)(at % cells), bits = (size_t)MIN(cells - skip, end - at);
            uint8_t *mask = masks + i * mask_size(layout);
            if (keystream.whitening)
                whiten(mask, layout, keystream.whitening, skipped + i + 1);
            mask_xor(bytes + (at - start) / 8, at % 8, mask, skip, bits);
            at += bits;
        }
        status = context_progress(context, at / 8 - range.start, range.size);
    }
    wipe_and_free(masks, slots * mask_size(layout));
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
