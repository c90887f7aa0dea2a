/* Each is a head, and then its parts. */
#include "passdoku/pack.h"

#include "sudoku/grid/layout_builder.h"
#include "sudoku/grid/puzzle.h"
#include "sudoku/grid/variant_layout.h"

/* Returns the next part, or NULL if it is empty, and moves past it. */
static const void *take(const uint8_t **bytes, size_t size)
{
    *bytes += size;
    return size ? *bytes - size : NULL;
}

/* ---- Layouts ---- */

/* Each region follows, as a byte for its number of cells and then their places. */
struct layout_head {
    passdoku_box box;
    unsigned variant;
    int regions; /* 0 if it is plain */
};

passdoku_status passdoku_layout_pack(passdoku_context *context, passdoku_writer out,
                                     const passdoku_layout *layout)
{
    struct buffer *bytes = context_text(context);
    const struct layout_head head = {layout->box, layout->variant,
                                     layout->plain ? 0 : layout->regions};
    buffer_add(bytes, &head, sizeof head);
    for (int region = 0; region < head.regions; region++) {
        const struct list cells = layout->cells_in[region];
        buffer_add_char(bytes, (char)cells.count);
        for (int i = 0; i < cells.count; i++)
            buffer_add(bytes, &layout->place[cells.items[i]], sizeof(struct place));
    }
    return context_write(context, out);
}

passdoku_status passdoku_layout_unpack(passdoku_context *context, passdoku_layout **layout,
                                       const uint8_t *bytes)
{
    struct layout_head head;
    memcpy(&head, bytes, sizeof head);
    bytes += sizeof head;
    if (!head.regions)
        return passdoku_layout_new(context, layout, head.box, NULL);

    struct layout_builder builder;
    layout_builder_start(&builder, head.box);
    for (int region = 0; region < head.regions; region++) {
        for (int left = *bytes++; left > 0; left--, bytes += sizeof(struct place))
            layout_builder_add(&builder, (struct place){bytes[0], bytes[1], bytes[2]});
        layout_builder_close(&builder);
    }
    const passdoku_status status = layout_builder_finish(context, layout, &builder);
    if (!status)
        layout_set_variant(*layout, head.variant);
    return status;
}

/* ---- Puzzles ---- */

/* The parts whose sizes these are follow, and then the clues. Wide ones go first, to be aligned. */
struct puzzle_head {
    _Alignas(uint64_t) uint32_t marks;
    uint32_t constraints, solution, metadata, symbols;
    passdoku_format format;
    char separator, empty[3];
    bool box_assumed, layout_stated;
};

passdoku_status passdoku_puzzle_pack(passdoku_context *context, passdoku_writer out,
                                     const passdoku_puzzle *puzzle)
{
    const struct style *style = &puzzle->style;
    const uint32_t cells = (uint32_t)puzzle->layout->cells;
    struct puzzle_head head;
    memset(&head, 0, sizeof head); /* with its padding, which is written too */
    head.solution = puzzle->solution ? cells : 0;
    head.marks = puzzle->marks ? cells * (uint32_t)sizeof *puzzle->marks : 0;
    head.constraints = (uint32_t)puzzle->constraints.size;
    head.metadata = (uint32_t)puzzle->metadata.size;
    head.symbols = (uint32_t)MIN(style->symbols.count, puzzle->layout->symbols) * SYMBOL_SIZE;
    head.format = style->format;
    head.separator = style->separator;
    memcpy(head.empty, style->empty, sizeof head.empty);
    head.box_assumed = puzzle->box_assumed;
    head.layout_stated = puzzle->layout_stated;

    struct buffer *bytes = context_text(context);
    buffer_add(bytes, &head, sizeof head);
    buffer_add(bytes, puzzle->marks, head.marks);
    buffer_add(bytes, puzzle->constraints.bytes, head.constraints);
    buffer_add(bytes, puzzle->solution, head.solution);
    buffer_add(bytes, puzzle->metadata.bytes, head.metadata);
    buffer_add(bytes, style->symbols.names, head.symbols);
    buffer_add(bytes, puzzle->clues, cells);
    return context_write(context, out);
}

passdoku_status passdoku_puzzle_unpack(passdoku_context *context, passdoku_puzzle **puzzle,
                                       const passdoku_layout *layout, const uint8_t *bytes)
{
    struct puzzle_head head;
    memcpy(&head, bytes, sizeof head);
    bytes += sizeof head;
    passdoku_puzzle view = {layout, .style = {head.format, .separator = head.separator},
                            .box_assumed = head.box_assumed, .layout_stated = head.layout_stated};
    memcpy(view.style.empty, head.empty, sizeof head.empty);
    view.marks = take(&bytes, head.marks);
    view.constraints = (struct span){take(&bytes, head.constraints), head.constraints};
    view.solution = take(&bytes, head.solution);
    view.metadata = (struct span){take(&bytes, head.metadata), head.metadata};
    view.style.symbols =
        (struct symbols){(void *)take(&bytes, head.symbols), (int)(head.symbols / SYMBOL_SIZE)};
    view.clues = bytes;
    return passdoku_puzzle_copy(context, puzzle, &view);
}
