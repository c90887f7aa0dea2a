#include "support/test.h"

#include "base/buffer.h"
#include "lab/recognise.h"
#include "sudoku/generate/base_grid.h"
#include "sudoku/generate/rules/singles.h"
#include "sudoku/grid/variant_layout.h"

static bool is_mask(const passdoku_layout *layout, const uint8_t *bytes)
{
    bool answer = false;
    assert_true(recognise_mask(&answer, layout, bits_of(bytes, (size_t)layout->cells)));
    return answer;
}

/* The definition: singles reach each erased cell, and no clue once it is erased. */
static bool is_complete_and_minimal(const passdoku_layout *layout, const uint8_t *bytes)
{
    struct masked_grid grid = {.layout = layout};
    base_grid(grid.solution, layout, NULL, 0);
    for (int cell = 0; cell < layout->cells; cell++)
        grid.kept[cell] = mask_bit(bytes, (size_t)cell);
    for (int cell = 0; cell < layout->cells; cell++) {
        const bool kept = grid.kept[cell];
        grid.kept[cell] = false;
        if (singles_reach(&grid, cell) == kept)
            return false;
        grid.kept[cell] = kept;
    }
    return true;
}

TEST(every_4x4_block_is_judged_by_the_definition)
{
    passdoku_layout *layout = layout_new((passdoku_box){2, 2});
    int masks = 0;
    for (unsigned block = 0; block < 1U << 16; block++) {
        const uint8_t bytes[] = {(uint8_t)(block >> 8), (uint8_t)block};
        const bool answer = is_mask(layout, bytes);
        assert_int_equal(answer, is_complete_and_minimal(layout, bytes));
        masks += answer;
    }
    assert_in_range(masks, 1, (1 << 16) / 100);
    passdoku_layout_free(layout);
}

/* The lab XORs masks itself. This shows that its attack works on a file in mask mode. */
static void attack_a_file(passdoku_context *context, passdoku_box box)
{
    passdoku_layout *layout = layout_new(box);
    const size_t size = mask_size(layout);
    uint8_t message[MAX_MASK_SIZE];
    test_random_bytes(message, size);
    const passdoku_cipher cipher = {PASSDOKU_MODE_MASK, box.rows, box.columns, {8, 1, 1}, false};
    struct buffer file = {0};
    assert_int_equal(passdoku_encrypt(context, buffer_writer(&file),
                                      span_reader(&(struct span){message, size}), "unknown", 7,
                                      &cipher),
                     PASSDOKU_OK);

    enum { TAG_SIZE = 32 };
    uint8_t *block = file.bytes + file.size - TAG_SIZE - size;
    bits_xor_into(block, 0, bits_of(message, 8 * size));
    assert_true(is_mask(layout, block));
    for (int round = 0; round < 8; round++) {
        const size_t wrong = test_random((uint32_t)layout->cells);
        flip_bit(block, wrong);
        assert_false(is_mask(layout, block));
        flip_bit(block, wrong);
    }
    buffer_free(&file);
    passdoku_layout_free(layout);
}

TEST(a_file_confirms_its_message_and_no_other_that_is_one_bit_off)
{
    const passdoku_box boxes[] = {{2, 3}, {3, 2}, {3, 3}, {3, 4}, {5, 5}, {7, 7}, {8, 8}};
    for (size_t i = 0; i < COUNT(boxes); i++)
        attack_a_file(context, boxes[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_4x4_block_is_judged_by_the_definition),
        RUN(a_file_confirms_its_message_and_no_other_that_is_one_bit_off),
    };
    return cmocka_run_group_tests_name("lab/recognise", tests, NULL, NULL);
}
