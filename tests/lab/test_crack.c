#include "support/test.h"

#include <stdlib.h>

#include "lab/crack/alphabet.h"
#include "lab/crack/runs.h"
#include "lab/crack/template.h"
#include "lab/keystreams.h"
#include "lab/recognise.h"

enum { MOST_BYTES = 2048, MOST_MESSAGES = 1000 };

/* A message, and its ciphertext under masks that are the same in each run. */
struct victim {
    struct pool pool;
    struct lab lab;
    uint8_t key[KEY_SIZE], message[MOST_BYTES], encrypted[MOST_BYTES], text[MOST_BYTES];
    struct ciphertext ciphertext;
    struct template template;
};

static void start_quietly(uint64_t total, const char *unit)
{
    (void)total, (void)unit;
}

static void update_quietly(uint64_t done)
{
    (void)done;
}

/* The caller has written the message. The template is all of it. */
static void encrypt_message(struct victim *victim, passdoku_context *context, passdoku_box box,
                            size_t size)
{
    test_random_bytes(victim->key, KEY_SIZE);
    victim->pool = (struct pool){.exhausted = abort};
    victim->lab = (struct lab){context, &victim->pool, victim->key, .start_progress = start_quietly,
                               .update_progress = update_quietly};
    lab_choose_design(&victim->lab, (passdoku_design){0});
    memcpy(victim->encrypted, victim->message, size);
    memcpy(victim->text, victim->message, size);
    bits_xor_into(victim->encrypted, 0, lab_keystream(&victim->lab, box, 8 * size));
    victim->ciphertext =
        (struct ciphertext){{.mode = PASSDOKU_MODE_MASK, .box = box}, {victim->encrypted, size}};
    victim->template = (struct template){{victim->text, size}, .most_messages = MOST_MESSAGES};
}

static void finish(struct victim *victim)
{
    lab_close(&victim->lab);
    pool_empty(&victim->pool);
}

static void write_letters(uint8_t *message, size_t size, int low, int count)
{
    for (size_t i = 0; i < size; i++)
        message[i] = (uint8_t)(low + (int)test_random((uint32_t)count));
}

static bool leaves_masks(struct victim *victim, const uint8_t *guess)
{
    const passdoku_layout *layout = lab_layout(&victim->lab, victim->ciphertext.header.box);
    const size_t size = victim->ciphertext.bytes.size, cells = (size_t)layout->cells;
    uint8_t keystream[MOST_BYTES];
    for (size_t i = 0; i < size; i++)
        keystream[i] = victim->encrypted[i] ^ guess[i];
    bool is_mask = true;
    for (size_t block = 0; block < 8 * size / cells && is_mask; block++)
        assert_true(
            recognise_mask(&is_mask, layout, bits_block(bits_of(keystream, 0), block, cells)));
    return is_mask;
}

/* Tries every value from the byte `from` on, and expects those that fit as the next messages. */
static void try_all(struct victim *victim, const struct messages *messages, uint8_t *guess,
                    size_t from, size_t *seen)
{
    const struct span text = victim->template.text;
    const uint8_t *unknown = memchr(text.bytes + from, UNKNOWN, text.size - from);
    for (int value = 0; unknown && value < BYTE_VALUES; value++)
        if (byte_set_has(&victim->template.alphabet, (uint8_t)value)) {
            guess[unknown - text.bytes] = (uint8_t)value;
            try_all(victim, messages, guess, (size_t)(unknown - text.bytes) + 1, seen);
        }
    if (!unknown && leaves_masks(victim, guess)) {
        struct buffer listed = {0};
        assert_true(*seen < messages->count);
        write_message(&listed, text, messages, (*seen)++);
        assert_memory_equal(listed.bytes, guess, text.size);
        buffer_free(&listed);
    }
}

/* Returns how many messages fit. */
static size_t compare_with_trying_all(struct victim *victim)
{
    const struct messages messages =
        crack_template(&victim->lab, &victim->ciphertext, &victim->template);
    uint8_t guess[MOST_BYTES];
    memcpy(guess, victim->text, victim->template.text.size);
    size_t seen = 0;
    try_all(victim, &messages, guess, 0, &seen);
    assert_int_equal(seen, messages.count);
    assert_int_equal(messages.obstacle, NO_OBSTACLE);
    return seen;
}

TEST(the_search_lists_just_what_trying_all_finds)
{
    static struct victim victim;
    static const struct {
        int letters, unknowns;
    } shapes[] = {{2, 8}, {3, 5}, {6, 3}, {10, 3}, {26, 2}};
    const passdoku_box boxes[] = {{2, 2}, {2, 3}, {3, 3}, {2, 5}, {3, 4}};
    int none = 0, several = 0;
    for (size_t round = 0; round < 75; round++) {
        const passdoku_box box = boxes[round % COUNT(boxes)];
        const int letters = shapes[round / 5 % COUNT(shapes)].letters, low = 64 + 2 * (int)round;
        const size_t cells = (size_t)box_grid_cells(box), size = bytes_holding(3 * cells);
        write_letters(victim.message, size, low, letters);
        encrypt_message(&victim, context, box, size);
        for (int value = low; value < low + letters; value++)
            byte_set_add(&victim.template.alphabet, (uint8_t)value);

        victim.text[0] ^= round % 7 == 0;
        victim.text[cells / 8] = UNKNOWN; /* it straddles two blocks, if any byte does */
        for (int i = 1; i < shapes[round / 5 % COUNT(shapes)].unknowns; i++)
            victim.text[test_random((uint32_t)(cells / 8 + 1 + round % 2 * cells / 8))] = UNKNOWN;
        const size_t count = compare_with_trying_all(&victim);
        none += count == 0;
        several += count > 1;
        finish(&victim);
    }
    assert_true(none >= 3 && several >= 10);
}

TEST(with_nothing_known_it_lists_every_4x4_mask)
{
    static struct victim victim;
    encrypt_message(&victim, context, (passdoku_box){2, 2}, 2);
    victim.template.alphabet = EVERY_BYTE;
    memset(victim.text, UNKNOWN, 2);
    assert_true(compare_with_trying_all(&victim) > 100);

    victim.template.most_messages = 100;
    const struct messages some = crack_template(&victim.lab, &victim.ciphertext, &victim.template);
    assert_int_equal(some.count, 100);
    assert_int_equal(some.obstacle, TOO_MANY_MESSAGES);
    finish(&victim);
}

static bool lists(const struct messages *messages, const uint8_t *unknowns)
{
    for (size_t i = 0; i < messages->count; i++) {
        bool same = true;
        for (size_t j = 0; j < messages->unknowns; j++)
            same &= messages->fillings[i * messages->unknowns + j] == unknowns[j];
        if (same)
            return true;
    }
    return false;
}

TEST(sixteen_digits_are_found_in_a_49x49_block_that_may_lack_its_end)
{
    static struct victim victim;
    for (size_t size = 299; size <= 301; size += 2) {
        write_letters(victim.message, size, '0', 10);
        encrypt_message(&victim, context, (passdoku_box){7, 7}, size);
        assert_int_equal(alphabet_parse(context, &victim.template.alphabet, "0-9"), PASSDOKU_OK);
        memset(victim.text + 100, UNKNOWN, size == 301 ? 16 : 6);
        const struct messages messages =
            crack_template(&victim.lab, &victim.ciphertext, &victim.template);
        assert_true(lists(&messages, victim.message + 100));
        assert_in_range(messages.count, 1, 50);
        assert_int_equal(messages.obstacle, NO_OBSTACLE);
        finish(&victim);
    }
}

TEST(an_obstacle_keeps_its_block_though_a_partial_one_follows)
{
    static struct victim victim;
    encrypt_message(&victim, context, (passdoku_box){2, 2}, 5);
    victim.template.alphabet = EVERY_BYTE;
    victim.template.most_messages = 1;
    victim.text[0] = victim.text[1] = UNKNOWN;
    const struct messages messages =
        crack_template(&victim.lab, &victim.ciphertext, &victim.template);
    assert_int_equal(messages.obstacle, TOO_MANY_MESSAGES);
    assert_int_equal(messages.block, 0);
    finish(&victim);
}

TEST(bytes_in_a_partial_block_are_not_guessed)
{
    static struct victim victim;
    write_letters(victim.message, 14, '0', 10);
    encrypt_message(&victim, context, (passdoku_box){3, 3}, 14);
    assert_int_equal(alphabet_parse(context, &victim.template.alphabet, "0-9"), PASSDOKU_OK);
    victim.text[2] = victim.text[10] = victim.text[12] = UNKNOWN;
    const struct messages messages =
        crack_template(&victim.lab, &victim.ciphertext, &victim.template);
    assert_int_equal(messages.obstacle, PARTIAL_BLOCK);
    assert_int_equal(messages.checked, 10);
    assert_int_equal(messages.count, 1);
    assert_memory_equal(messages.fillings, ((int16_t[]){victim.message[2], UNPINNED, UNPINNED}),
                        3 * sizeof(int16_t));
    finish(&victim);
}

/* The run that is found must lie within the true one, and lack at most `slack` at each end. */
static void find_a_run(passdoku_context *context, passdoku_box box, size_t start, size_t end,
                       size_t size, size_t slack)
{
    static struct victim victim;
    const uint8_t byte = (uint8_t)test_random(BYTE_VALUES);
    test_random_bytes(victim.message, size);
    memset(victim.message + start, byte, end - start);
    encrypt_message(&victim, context, box, size);
    const struct runs runs = find_runs(&victim.lab, &victim.ciphertext);
    assert_int_equal(runs.count, 1);
    assert_int_equal(runs.items->byte, byte);
    assert_in_range(runs.items->offset, start, start + slack);
    assert_in_range(runs.items->offset + runs.items->length, end - slack, end);
    finish(&victim);
}

TEST(a_run_is_found_to_within_a_block)
{
    for (int round = 0; round < 2; round++) {
        find_a_run(context, (passdoku_box){3, 3}, 55, 130, 200, 10);
        find_a_run(context, (passdoku_box){4, 4}, 40, 100, 200, 32);
        find_a_run(context, (passdoku_box){3, 6}, 0, 162, 162, 0);
    }
    find_a_run(context, (passdoku_box){7, 7}, 290, 910, 1000, 11);
}

/* One wrong bit never leaves a mask, but it can if some bytes of the block may be anything. */
TEST(a_run_stops_before_a_block_that_differs_in_one_bit)
{
    static struct victim victim;
    const passdoku_box box = {5, 5};
    for (size_t round = 0; round < 8; round++) {
        const size_t odd = 156 - round; /* the end of the second block */
        memset(victim.message, 0, sizeof victim.message);
        victim.message[odd] = 0x80;
        encrypt_message(&victim, context, box, 157);
        const struct runs runs = find_runs(&victim.lab, &victim.ciphertext);
        assert_int_equal(runs.count, 1);
        assert_int_equal(runs.items->offset, 0);
        assert_int_equal(runs.items->length, 78);
        finish(&victim);
    }
}

static void assert_alphabet(passdoku_context *context, const char *text, const char *members)
{
    struct byte_set parsed, expected = {0};
    assert_int_equal(alphabet_parse(context, &parsed, text), PASSDOKU_OK);
    for (; *members; members++)
        byte_set_add(&expected, (uint8_t)*members);
    assert_memory_equal(&parsed, &expected, sizeof parsed);
}

TEST(an_alphabet_has_ranges_and_escapes)
{
    assert_alphabet(context, "0-3x-z_", "0123xyz_");
    assert_alphabet(context, "-a-c-", "-abc");
    assert_alphabet(context, "a\\-c\\\\\\t\\n\\r", "a-c\\\t\n\r");
    assert_alphabet(context, "\\xFD-\\xff\xC3\xA9", "\xFD\xFE\xFF\xC3\xA9");
    static const char *const refusals[][2] = {
        {"", "empty"},          {"a9-0", "9-0 runs backwards"}, {"a\\", "backslash"},
        {"a-\\q", "backslash"}, {"\\x4", "backslash"},          {"a-\xC3\xA9", "single bytes"},
    };
    struct byte_set set;
    for (size_t i = 0; i < COUNT(refusals); i++)
        assert_failed(context, alphabet_parse(context, &set, refusals[i][0]), PASSDOKU_BAD_ARGUMENT,
                      refusals[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(the_search_lists_just_what_trying_all_finds),
        RUN(with_nothing_known_it_lists_every_4x4_mask),
        RUN(sixteen_digits_are_found_in_a_49x49_block_that_may_lack_its_end),
        RUN(an_obstacle_keeps_its_block_though_a_partial_one_follows),
        RUN(bytes_in_a_partial_block_are_not_guessed),
        RUN(a_run_is_found_to_within_a_block),
        RUN(a_run_stops_before_a_block_that_differs_in_one_bit),
        RUN(an_alphabet_has_ranges_and_escapes),
    };
    return cmocka_run_group_tests_name("lab/crack", tests, NULL, NULL);
}
