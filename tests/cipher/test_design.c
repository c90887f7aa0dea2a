/* Designs against section 13 of docs/format.md, read literally: a series is a row of single bits.
 */
#include <sodium.h>
#include <stdio.h>

#include "base/buffer.h"
#include "cipher/encrypt.h"
#include "sudoku/generate/mask.h"
#include "support/oracle.h"
#include "support/test.h"

enum { SOURCE_BLOCKS = 24, MOST_CELLS = 81, MOST_BYTES = (MOST_CELLS + 7) / 8 };

static const uint8_t key[PASSDOKU_KEY_SIZE] = {1, 2, 3};

struct series {
    size_t cells, blocks;
    bool bits[SOURCE_BLOCKS * MOST_CELLS];
};

static void seed(uint8_t result[32], const char *line)
{
    crypto_generichash(result, 32, (const uint8_t *)line, strlen(line), key, sizeof key);
}

static void chacha(bool *bits, size_t count, const uint8_t secret[32])
{
    uint8_t bytes[MOST_BYTES];
    crypto_stream_chacha20_ietf(bytes, sizeof bytes, (const uint8_t[12]){0}, secret);
    for (size_t i = 0; i < count; i++)
        bits[i] = mask_bit(bytes, i);
}

static void dig_block(bool *bits, passdoku_box box, bool mixed, size_t number)
{
    static struct oracle oracle;
    uint8_t subkey[32];
    char line[80];
    seed(subkey, "passdoku/1 design use=mixed");
    snprintf(line, sizeof line, "passdoku/1 %s box=%dx%d number=%zu",
             mixed ? "sudoku" : "keystream", box.rows, box.columns, number);
    oracle_start(&oracle, mixed ? subkey : key, line, box.rows, box.columns);
    oracle_base_grid(&oracle, mixed);
    oracle_dig(&oracle);
    for (int cell = 0; cell < oracle.n * oracle.n; cell++)
        bits[cell] = oracle.kept[cell / oracle.n][cell % oracle.n];
}

static void draw_block(bool *bits, size_t cells, size_t number)
{
    uint8_t secret[32];
    char line[80];
    snprintf(line, sizeof line, "passdoku/1 design use=chacha20 number=%zu", number);
    seed(secret, line);
    chacha(bits, cells, secret);
}

enum origin { STANDARD, MIXED, CHACHA, ORIGINS };

static struct series start(passdoku_box box, enum origin origin)
{
    const size_t n = (size_t)box.rows * (size_t)box.columns;
    struct series series = {n * n, .blocks = SOURCE_BLOCKS};
    for (size_t i = 0; i < series.blocks; i++)
        if (origin == CHACHA)
            draw_block(series.bits + i * series.cells, series.cells, i + 1);
        else
            dig_block(series.bits + i * series.cells, box, origin == MIXED, i + 1);
    return series;
}

static struct series repeat(struct series in)
{
    in.blocks = SOURCE_BLOCKS;
    for (size_t i = 0; i < in.blocks * in.cells; i++)
        in.bits[i] = in.bits[i % in.cells];
    return in;
}

static struct series xor_of(size_t k, struct series in)
{
    struct series out = {in.cells, .blocks = in.blocks / k};
    for (size_t block = 0; block < out.blocks * k; block++)
        for (size_t cell = 0; cell < in.cells; cell++)
            out.bits[block / k * in.cells + cell] ^= in.bits[block * in.cells + cell];
    return out;
}

static struct series neumann(struct series in)
{
    struct series out = {.cells = in.cells};
    size_t count = 0;
    for (size_t i = 0; i + 1 < in.blocks * in.cells; i += 2)
        if (in.bits[i] != in.bits[i + 1]) {
            out.bits[count++] = in.bits[i];
            out.blocks += count == (out.blocks + 1) * in.cells;
        }
    return out;
}

static struct series whitened(struct series in)
{
    uint8_t subkey[32], secret[32];
    seed(subkey, "passdoku/1 file use=whitened");
    for (size_t block = 0; block < in.blocks; block++) {
        bool *bits = in.bits + block * in.cells;
        uint8_t message[8 + MOST_BYTES] = {(uint8_t)(block + 1)};
        for (size_t i = 0; i < in.cells; i++)
            message[8 + i / 8] |= (uint8_t)(bits[i] << (7 - i % 8));
        crypto_generichash(secret, 32, message, 8 + (in.cells + 7) / 8, subkey, 32);
        chacha(bits, in.cells, secret);
    }
    return in;
}

static struct buffer written(passdoku_context *context, passdoku_design design, passdoku_box box,
                             size_t size)
{
    struct buffer out = {0};
    assert_false(passdoku_write_design(context, buffer_writer(&out), key, design, box, size));
    assert_int_equal(out.size, size);
    return out;
}

static void check(passdoku_context *context, passdoku_box box, enum origin origin,
                  const char *steps, struct series expected)
{
    char name[80];
    snprintf(name, sizeof name, "%s%s", origin == CHACHA ? "chacha20" : "mask", steps);
    assert_true(expected.blocks > 0);
    passdoku_set_jobs(context, 1 + test_random(3));
    struct buffer out = written(context, (passdoku_design){name, origin == MIXED}, box,
                                expected.blocks * expected.cells / 8);
    for (size_t i = 0; i < 8 * out.size; i++)
        assert_int_equal(mask_bit(out.bytes, i), expected.bits[i]);
    buffer_free(&out);
}

TEST(each_source_step_and_chain_is_what_the_format_says)
{
    static const passdoku_box boxes[] = {{2, 2}, {2, 3}, {3, 3}, {4, 2}};
    for (size_t i = 0; i < COUNT(boxes) * ORIGINS; i++) {
        const passdoku_box box = boxes[i / ORIGINS];
        const enum origin from = (enum origin)(i % ORIGINS);
        const struct series first = start(box, from);
        check(context, box, from, "", first);
        check(context, box, from, ",repeat", repeat(first));
        check(context, box, from, ",xor:2", xor_of(2, first));
        check(context, box, from, ",xor:5", xor_of(5, first));
        check(context, box, from, ",neumann", neumann(first));
        check(context, box, from, ",whitened", whitened(first));
        check(context, box, from, ",xor:2,neumann", neumann(xor_of(2, first)));
        check(context, box, from, ",neumann,xor:2,whitened", whitened(xor_of(2, neumann(first))));
        check(context, box, from, ",xor:3,repeat,whitened", whitened(repeat(xor_of(3, first))));
        check(context, box, from, ",whitened,repeat,neumann", neumann(repeat(whitened(first))));
    }
}

static void assert_same(struct buffer a, struct buffer b)
{
    assert_int_equal(a.size, b.size);
    assert_memory_equal(a.bytes, b.bytes, a.size);
    buffer_free(&a);
    buffer_free(&b);
}

TEST(it_runs_on_across_batches_whatever_the_jobs)
{
    const passdoku_design design = {"neumann", true};
    const passdoku_box box = {3, 3};
    passdoku_set_jobs(context, 1);
    const struct buffer alone = written(context, design, box, 4500);
    passdoku_set_jobs(context, 2);
    assert_same(alone, written(context, design, box, 4500));
}

TEST(a_name_has_other_spellings)
{
    const passdoku_box box = {2, 3};
    const char *const same[][2] = {
        {NULL, "mask"}, {"xor", "mask,xor:2"}, {"XOR:3+Neumann", "xor:3, neumann"}};
    for (size_t i = 0; i < COUNT(same); i++)
        assert_same(written(context, (passdoku_design){.steps = same[i][0]}, box, 20),
                    written(context, (passdoku_design){.steps = same[i][1]}, box, 20));
}

TEST(mask_and_whitened_are_the_keystreams_of_files)
{
    enum { SIZE = 301, TAG = 32 };
    static const uint8_t zeros[SIZE];
    static const passdoku_mode modes[] = {PASSDOKU_MODE_MASK, PASSDOKU_MODE_WHITENED};
    for (size_t i = 0; i < COUNT(modes); i++) {
        const passdoku_header header = {modes[i], {3, 3}, .kdf = {8, 1, 1}};
        struct buffer file = {0};
        assert_false(encrypt_with(context, buffer_writer(&file),
                                  span_reader(&(struct span){zeros, SIZE}), header, key, false));
        struct buffer keystream = written(
            context, (passdoku_design){.steps = passdoku_mode_names[modes[i]]}, header.box, SIZE);
        assert_memory_equal(file.bytes + file.size - TAG - SIZE, keystream.bytes, SIZE);
        buffer_free(&file);
        buffer_free(&keystream);
    }
}

struct listener {
    uint64_t done, enough;
};

static bool hear(void *user, uint64_t done, uint64_t total)
{
    struct listener *listener = user;
    assert_int_equal(total, 500);
    assert_in_range(done, listener->done, listener->done + 11);
    listener->done = done;
    return done < listener->enough;
}

TEST(progress_comes_with_each_block_and_can_cancel)
{
    const passdoku_design design = {.steps = "xor:2"};
    const passdoku_box box = {3, 3};
    struct listener listener = {.enough = UINT64_MAX};
    passdoku_set_progress(context, hear, &listener);
    struct buffer out = written(context, design, box, 500);
    assert_int_equal(listener.done, 500);

    listener = (struct listener){.enough = 100};
    assert_failed(context,
                  passdoku_write_design(context, buffer_writer(&out), key, design, box, 500),
                  PASSDOKU_CANCELLED, "cancelled");
    assert_in_range(listener.done, 100, 111);
    buffer_free(&out);
}

TEST(a_bad_design_is_refused_before_anything_is_written)
{
    static const struct {
        passdoku_design design;
        const char *words;
    } cases[] = {
        {{"", false}, "no step \"\""},
        {{"xor:2,", false}, "no step \"\""},
        {{"neuman", false}, "no step \"neuman\""},
        {{"mask:2", false}, "no step \"mask:2\""},
        {{"repeat:2", false}, "takes no number"},
        {{"xor:1", false}, "from 2 to 64"},
        {{"xor:65", false}, "from 2 to 64"},
        {{"xor:", false}, "from 2 to 64"},
        {{"xor:2x", false}, "from 2 to 64"},
        {{"xor:18446744073709551618", false}, "from 2 to 64"},
        {{"xor:2,chacha20", false}, "only come first"},
        {{"chacha20", true}, "no mixed base"},
        {{"xor,xor,xor,xor,xor,xor,xor,xor,xor", false}, "at most 8 steps"},
        {{"xor:64,xor:64", false}, "over 1024 blocks"},
        {{"repeat,xor:2,neumann", false}, "never make one"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct buffer out = {0};
        assert_failed(context, passdoku_design_check(context, cases[i].design),
                      PASSDOKU_BAD_ARGUMENT, cases[i].words);
        assert_failed(context,
                      passdoku_write_design(context, buffer_writer(&out), key, cases[i].design,
                                            (passdoku_box){2, 2}, 9),
                      PASSDOKU_BAD_ARGUMENT, cases[i].words);
        assert_int_equal(out.size, 0);
    }
}

TEST(each_word_is_a_design)
{
    int count = 0;
    for (const char *word; (word = passdoku_design_word(count)); count++)
        assert_false(passdoku_design_check(context, (passdoku_design){.steps = word}));
    assert_true(count >= 6);
    assert_null(passdoku_design_word(-1));
    assert_null(passdoku_design_word(count + 1));
}

/* The source ends where its array does, so that a sanitizer sees any byte read beyond it. */
TEST(mask_xor_does_what_single_bits_do)
{
    enum { SIZE = 8 };
    for (size_t count = 0; count <= 40; count++)
        for (size_t shifts = 0; shifts < 64; shifts++) {
            const size_t to_bit = shifts / 8, from_bit = 8 * SIZE - count - shifts % 8;
            uint8_t from[SIZE], to[SIZE], expected[SIZE];
            test_random_bytes(from, SIZE);
            test_random_bytes(to, SIZE);
            memcpy(expected, to, SIZE);
            for (size_t i = 0; i < count; i++)
                mask_xor_bit(expected, to_bit + i, mask_bit(from, from_bit + i));
            mask_xor(to, to_bit, from, from_bit, count);
            assert_memory_equal(to, expected, SIZE);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(each_source_step_and_chain_is_what_the_format_says),
        RUN(it_runs_on_across_batches_whatever_the_jobs),
        RUN(a_name_has_other_spellings),
        RUN(mask_and_whitened_are_the_keystreams_of_files),
        RUN(progress_comes_with_each_block_and_can_cancel),
        RUN(a_bad_design_is_refused_before_anything_is_written),
        RUN(each_word_is_a_design),
        RUN(mask_xor_does_what_single_bits_do),
    };
    return cmocka_run_group_tests_name("cipher/design", tests, NULL, NULL);
}
