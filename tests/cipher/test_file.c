/* Encrypted files through the public functions. */
#include "base/buffer.h"
#include "support/test.h"

#define PASSPHRASE "open sesame", 11

enum { CHUNK = 65536 };

static uint8_t message[3 * CHUNK];

/* Gives its bytes in pieces of random size, and fails rather than ends if `breaks`. */
struct trickle {
    struct span rest;
    bool breaks, ended;
};

static ptrdiff_t read_trickle(void *user, uint8_t *bytes, size_t size)
{
    struct trickle *trickle = user;
    assert_false(trickle->ended);
    trickle->ended = trickle->rest.size == 0;
    if (trickle->ended)
        return trickle->breaks ? -1 : 0;
    const size_t piece = 1 + test_random(test_random(2) ? 7 : 9000);
    return span_reader(&trickle->rest).read(&trickle->rest, bytes, MIN(size, piece));
}

static passdoku_cipher cheap(passdoku_mode mode, bool armor)
{
    return (passdoku_cipher){mode, 2, 2, {8, 1, 1}, armor};
}

static struct buffer encrypted(passdoku_context *context, size_t size, passdoku_cipher cipher)
{
    struct buffer file = {0};
    struct trickle in = {.rest = {message, size}};
    test_random_bytes(message, size);
    assert_int_equal(passdoku_encrypt(context, buffer_writer(&file),
                                      (passdoku_reader){read_trickle, &in}, PASSPHRASE, &cipher),
                     PASSDOKU_OK);
    return file;
}

/* Whatever the status, what was released must be the start of the message. */
static passdoku_status decrypt(passdoku_context *context, size_t *released, const uint8_t *file,
                               size_t size)
{
    struct buffer out = {0};
    struct trickle in = {.rest = {file, size}};
    const passdoku_status status = passdoku_decrypt(
        context, buffer_writer(&out), (passdoku_reader){read_trickle, &in}, PASSPHRASE, NULL);
    assert_memory_equal(out.bytes, message, out.size);
    *released = out.size;
    buffer_free(&out);
    return status;
}

static void assert_round_trip(passdoku_context *context, size_t size, passdoku_cipher cipher)
{
    struct buffer file = encrypted(context, size, cipher);
    size_t released;
    assert_int_equal(decrypt(context, &released, file.bytes, file.size), PASSDOKU_OK);
    assert_int_equal(released, size);
    buffer_free(&file);
}

static void assert_refused(passdoku_context *context, const uint8_t *file, size_t size,
                           size_t most_released)
{
    size_t released;
    const passdoku_status status = decrypt(context, &released, file, size);
    assert_true(status == PASSDOKU_DAMAGED || status == PASSDOKU_WRONG_PASSPHRASE);
    assert_true(released <= most_released);
}

TEST(messages_come_back_at_every_edge)
{
    const size_t sizes[] = {0, 1, CHUNK - 1, CHUNK, CHUNK + 1, sizeof message};
    passdoku_set_jobs(context, 0);
    for (size_t i = 0; i < COUNT(sizes); i++) {
        assert_round_trip(context, sizes[i], cheap(PASSDOKU_MODE_HASHED, false));
        assert_round_trip(context, sizes[i], cheap(PASSDOKU_MODE_HASHED, true));
        if (sizes[i] <= CHUNK + 1) {
            assert_round_trip(context, sizes[i], cheap(PASSDOKU_MODE_MASK, i % 2));
            assert_round_trip(context, sizes[i], cheap(PASSDOKU_MODE_WHITENED, i % 2 == 0));
        }
    }
}

TEST(armor_comes_back_wherever_its_padding_falls)
{
    for (size_t size = 0; size < 1600; size++)
        assert_round_trip(context, size, cheap(PASSDOKU_MODE_HASHED, true));
}

TEST(every_changed_bit_and_every_cut_is_refused)
{
    for (int kind = 0; kind < 6; kind++) {
        const bool armor = kind / 3;
        struct buffer file = encrypted(context, 20, cheap((passdoku_mode)(kind % 3), armor));
        for (size_t i = 0; i < 8 * file.size; i++) {
            file.bytes[i / 8] ^= (uint8_t)(1 << i % 8);
            assert_refused(context, file.bytes, file.size, 0);
            file.bytes[i / 8] ^= (uint8_t)(1 << i % 8);
        }
        for (size_t size = 0; size < file.size - armor; size++) /* armor may lack its last LF */
            assert_refused(context, file.bytes, size, 0);
        buffer_free(&file);
    }
}

TEST(damage_releases_only_the_chunks_before_it)
{
    struct buffer file = encrypted(context, sizeof message, cheap(PASSDOKU_MODE_HASHED, false));
    const size_t stored = CHUNK + 16, header = file.size - 3 * stored;
    for (int run = 0; run < 100; run++) {
        const size_t at = test_random((uint32_t)(3 * stored));
        file.bytes[header + at] ^= 1;
        assert_refused(context, file.bytes, file.size, at / stored * CHUNK);
        file.bytes[header + at] ^= 1;
        assert_refused(context, file.bytes, header + at, at / stored * CHUNK);
    }
    buffer_free(&file);
}

TEST(a_failing_reader_is_not_taken_for_the_end)
{
    const passdoku_cipher cipher = cheap(PASSDOKU_MODE_HASHED, false);
    struct buffer file = encrypted(context, 100, cipher), out = {0};
    struct trickle in = {{file.bytes, file.size}, .breaks = true};
    const passdoku_reader reader = {read_trickle, &in};
    assert_failed(context, passdoku_decrypt(context, buffer_writer(&out), reader, PASSPHRASE, NULL),
                  PASSDOKU_IO_FAILED, "read");
    assert_int_equal(out.size, 0);

    in = (struct trickle){{message, 100}, .breaks = true};
    assert_failed(context,
                  passdoku_encrypt(context, buffer_writer(&out), reader, PASSPHRASE, &cipher),
                  PASSDOKU_IO_FAILED, "read");
    buffer_free(&file);
    buffer_free(&out);
}

static bool write_until_full(void *user, const uint8_t *bytes, size_t size)
{
    size_t *room = user;
    (void)bytes;
    if (size > *room)
        return false;
    *room -= size;
    return true;
}

TEST(a_writer_that_fails_at_any_point_fails_the_call)
{
    const passdoku_cipher cipher = cheap(PASSDOKU_MODE_HASHED, true);
    struct buffer file = encrypted(context, 100, cipher);
    for (size_t size = 0; size < file.size; size++) {
        size_t room = size;
        assert_failed(context,
                      passdoku_encrypt(context, (passdoku_writer){write_until_full, &room},
                                       span_reader(&(struct span){message, 100}), PASSPHRASE,
                                       &cipher),
                      PASSDOKU_IO_FAILED, "write");
    }
    buffer_free(&file);
}

TEST(the_caller_sets_the_limit_on_cost)
{
    passdoku_cipher cipher = cheap(PASSDOKU_MODE_HASHED, false);
    cipher.kdf.passes = 17;
    struct buffer file = encrypted(context, 10, cipher), out = {0};
    size_t released;
    assert_failed(context, decrypt(context, &released, file.bytes, file.size), PASSDOKU_TOO_COSTLY,
                  "passes 17");
    assert_int_equal(passdoku_decrypt(context, buffer_writer(&out),
                                      span_reader(&(struct span){file.bytes, file.size}),
                                      PASSPHRASE, &(passdoku_kdf){.passes = 17}),
                     PASSDOKU_OK);
    assert_int_equal(out.size, 10);
    buffer_free(&file);
    buffer_free(&out);
}

TEST(zeros_mean_the_defaults_and_nonsense_is_refused)
{
    struct buffer file = encrypted(context, 1, (passdoku_cipher){0});
    const char *fields = "mode=whitened\nbox=7x7\nkdf-memory=65536\nkdf-passes=3\nkdf-lanes=1\n";
    assert_non_null(memmem(file.bytes, file.size, fields, strlen(fields)));
    file.size = 0;
    assert_int_equal(passdoku_encrypt(context, buffer_writer(&file), span_reader(&(struct span){0}),
                                      PASSPHRASE, NULL),
                     PASSDOKU_OK);
    assert_non_null(memmem(file.bytes, file.size, fields, strlen(fields)));

    const passdoku_cipher bad[] = {
        {.mode = (passdoku_mode)3}, {.mode = (passdoku_mode)-1}, {.box_rows = 3}};
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_failed(context,
                      passdoku_encrypt(context, buffer_writer(&file),
                                       span_reader(&(struct span){0}), PASSPHRASE, &bad[i]),
                      PASSDOKU_BAD_ARGUMENT, "there is no");
    buffer_free(&file);
}

/* Their numbers are built into programs. */
TEST(the_modes_keep_their_values)
{
    const char *const lines[] = {"mode=whitened\n", "mode=hashed\n", "mode=mask\n"};
    for (size_t value = 0; value < COUNT(lines); value++) {
        struct buffer file = encrypted(context, 1, cheap((passdoku_mode)value, false));
        assert_non_null(memmem(file.bytes, file.size, lines[value], strlen(lines[value])));
        buffer_free(&file);
    }
}

static passdoku_encrypted_file *unlocked(passdoku_context *context, struct span *stored)
{
    passdoku_encrypted_file *file;
    uint8_t key[PASSDOKU_KEY_SIZE] = {0};
    assert_false(passdoku_encrypted_open(context, &file, span_reader(stored)));
    assert_failed(context, passdoku_encrypted_decrypt(file, buffer_writer(&(struct buffer){0})),
                  PASSDOKU_BAD_ARGUMENT, "unlocked first");
    assert_failed(context, passdoku_encrypted_unlock(file, key), PASSDOKU_WRONG_PASSPHRASE,
                  "wrong");
    assert_false(passdoku_encrypted_key(file, key, PASSPHRASE, NULL));
    assert_false(passdoku_encrypted_unlock(file, key));
    return file;
}

TEST(a_block_is_shown_even_across_two_chunks)
{
    const passdoku_cipher cipher = {PASSDOKU_MODE_MASK, 2, 3, {8, 1, 1}, .armor = true};
    struct buffer stored = encrypted(context, CHUNK + 9, cipher);
    struct span rest = buffer_span(&stored);
    passdoku_encrypted_file *file = unlocked(context, &rest);
    const passdoku_header *header = passdoku_encrypted_header(file);
    assert_true(header->mode == PASSDOKU_MODE_MASK && header->box.columns == 3);
    assert_true(passdoku_encrypted_has_armor(file));
    assert_in_range(passdoku_encrypted_estimate(file, stored.size), CHUNK - 999, CHUNK + 999);

    /* A block has 36 bits, so this one starts in the middle of the chunk's third byte from last. */
    passdoku_message_size size;
    passdoku_block block;
    assert_false(passdoku_encrypted_inspect(file, &size, &block, 14564));
    assert_true(size.bytes == CHUNK + 9 && size.chunks == 2 && size.blocks == 14566);
    assert_true(block.first_bit == 8 * CHUNK - 20 && block.bits == 36);
    for (int i = 0; i < 4; i++) {
        const uint8_t *at = message + CHUNK - 3 + i;
        assert_int_equal(block.plaintext[i], (uint8_t)(at[0] << 4 | at[1] >> 4));
        assert_int_equal(block.ciphertext[i], block.plaintext[i] ^ block.mask[i]);
    }
    passdoku_encrypted_free(file);
    buffer_free(&stored);
}

TEST(a_second_try_does_not_go_on_after_a_damaged_chunk)
{
    struct buffer stored = encrypted(context, CHUNK + 1, cheap(PASSDOKU_MODE_HASHED, false));
    struct buffer out = {0};
    stored.bytes[CHUNK / 2] ^= 1;
    struct span rest = buffer_span(&stored);
    passdoku_encrypted_file *file = unlocked(context, &rest);
    assert_failed(context, passdoku_encrypted_decrypt(file, buffer_writer(&out)), PASSDOKU_DAMAGED,
                  "chunk 1");
    assert_failed(context, passdoku_encrypted_decrypt(file, buffer_writer(&out)),
                  PASSDOKU_BAD_ARGUMENT, "read already");
    assert_failed(context, passdoku_encrypted_inspect(file, &(passdoku_message_size){0}, NULL, 0),
                  PASSDOKU_BAD_ARGUMENT, "read already");
    assert_int_equal(out.size, 0);
    passdoku_encrypted_free(file);
    buffer_free(&stored);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(messages_come_back_at_every_edge),
        RUN(armor_comes_back_wherever_its_padding_falls),
        RUN(every_changed_bit_and_every_cut_is_refused),
        RUN(damage_releases_only_the_chunks_before_it),
        RUN(a_failing_reader_is_not_taken_for_the_end),
        RUN(a_writer_that_fails_at_any_point_fails_the_call),
        RUN(the_caller_sets_the_limit_on_cost),
        RUN(zeros_mean_the_defaults_and_nonsense_is_refused),
        RUN(the_modes_keep_their_values),
        RUN(a_block_is_shown_even_across_two_chunks),
        RUN(a_second_try_does_not_go_on_after_a_damaged_chunk),
    };
    return cmocka_run_group_tests_name("cipher/file", tests, NULL, NULL);
}
