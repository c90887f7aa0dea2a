/* The public functions that write a keystream in flat memory. */
#include <string.h>

#include "base/context.h"
#include "cipher/design/stream.h"
#include "cipher/keystream.h"
#include "sudoku/grid/variant_layout.h"

static passdoku_status read_design(passdoku_context *context, struct design *design,
                                   passdoku_design named)
{
    const passdoku_status status = design_parse(context, design, named);
    return status || design->count == 0 ? status
                                        : design_cost(context, &(struct design_cost){0}, design);
}

passdoku_status passdoku_design_check(passdoku_context *context, passdoku_design design)
{
    return read_design(context, &(struct design){0}, design);
}

/* Eight blocks are n² whole bytes, so a piece is some multiple of eight. */
static passdoku_status write_pieces(passdoku_context *context, passdoku_writer out,
                                    struct design_stream *stream, const passdoku_layout *layout,
                                    uint64_t size)
{
    const size_t cells = (size_t)layout->cells, room = MAX_CELLS / cells * cells;
    uint8_t piece[MAX_CELLS], block[MAX_MASK_SIZE];
    uint64_t wanted = masks_covering(layout->box, size);
    passdoku_status status = PASSDOKU_OK;
    for (uint64_t at = 0; at < size && !status; at += room) {
        const size_t part = (size_t)MIN(room, size - at);
        memset(piece, 0, part);
        for (size_t bits = 0; bits < 8 * part && !status; bits += cells) {
            const size_t count = MIN(cells, 8 * part - bits);
            if ((status = design_stream_next(stream, block, wanted--)))
                break;
            mask_xor(piece, bits, block, 0, count);
            status = context_progress(context, at + (bits + count) / 8, size);
        }
        if (!status)
            status = write_fully(context, out, piece, part);
    }
    passdoku_wipe(piece, sizeof piece);
    passdoku_wipe(block, sizeof block);
    return status;
}

passdoku_status passdoku_write_design(passdoku_context *context, passdoku_writer out,
                                      const uint8_t key[PASSDOKU_KEY_SIZE], passdoku_design design,
                                      passdoku_box box, uint64_t size)
{
    struct design steps;
    box = cipher_box(box.rows, box.columns);
    passdoku_status status = passdoku_box_check(context, box);
    if (status || (status = keystream_check_range(context, 0, size)) ||
        (status = read_design(context, &steps, design)))
        return status;
    passdoku_layout *layout = layout_new(box);
    struct design_stream *stream =
        layout ? design_stream_new(context, &steps, layout, key, (struct block_supplier){0}) : NULL;
    status = stream ? write_pieces(context, out, stream, layout, size) : FAIL_NO_MEMORY(context);
    design_stream_free(stream);
    passdoku_layout_free(layout);
    return status;
}

passdoku_status passdoku_write_keystream(passdoku_context *context, passdoku_writer out,
                                         const uint8_t key[PASSDOKU_KEY_SIZE], passdoku_box box,
                                         uint64_t size)
{
    return passdoku_write_design(context, out, key, (passdoku_design){0}, box, size);
}
