#include "lab/crack/partial_mask.h"

uint8_t bits_in_grid(const passdoku_layout *layout, int first)
{
    const int before = MIN(MAX(-first, 0), 8), after = MIN(MAX(first + 8 - layout->cells, 0), 8);
    return (uint8_t)(0xFF >> before & 0xFF << after);
}

void partial_mask_set(struct partial_mask *partial, int first, uint8_t keystream)
{
    for (uint64_t rest = bits_in_grid(partial->layout, first); rest;) {
        const int b = take_lowest(&rest);
        partial->kept[first + 7 - b] = keystream >> b & 1;
    }
}

void partial_mask_add_gap(struct partial_mask *partial, int first, uint8_t ciphertext,
                          const struct byte_set *alphabet)
{
    struct gap *gap = &partial->gaps[partial->gap_count++];
    const uint8_t inside = bits_in_grid(partial->layout, first);
    *gap = (struct gap){.first = first};
    for (int value = 0; value < BYTE_VALUES; value++)
        if (byte_set_has(alphabet, (uint8_t)value))
            byte_set_add(&gap->values, (uint8_t)((value ^ ciphertext) & inside));
    partial_mask_set(partial, first, 0);
}

struct block_bytes block_bytes(const passdoku_layout *layout, size_t block)
{
    const size_t cells = (size_t)layout->cells, first_bit = block * cells;
    return (struct block_bytes){first_bit / 8, bytes_holding(first_bit + cells),
                                -(int)(first_bit % 8)};
}
