/* Recipes as they are printed, and as they are after a copy. */
#include <inttypes.h>

#include "base/buffer.h"
#include "support/test.h"

#define ONE "passdoku/1 sudoku box=3x3 number=1"
#define HARD ONE " difficulty=hard variant=antiking,killer"

/* `expected` has each recipe and its count, and then the key check, the salt and the costs. */
static void assert_reads(passdoku_context *context, const char *text, const char *expected)
{
    passdoku_recipe_list *list;
    if (passdoku_recipe_list_read(context, &list, text))
        fail_msg("%s: %s", text, passdoku_message(context));
    struct buffer found = {0};
    for (size_t i = 0; i < passdoku_recipe_list_size(list); i++)
        buffer_printf(&found, "%s*%" PRIu64 "|", passdoku_recipe_list_line(list, i),
                      passdoku_recipe_list_count(list, i));
    const passdoku_key_settings *key = passdoku_recipe_list_key_settings(list);
    buffer_printf(&found, "%s|%s|%u,%u,%u", key->key_check, key->salt ? key->salt : "",
                  key->kdf.memory_kib, key->kdf.passes, key->kdf.lanes);
    assert_string_equal(buffer_string(&found), expected);
    buffer_free(&found);
    passdoku_recipe_list_free(list);
}

TEST(every_way_of_printing_is_read)
{
    static const char *const texts[] = {
        u8"3–5: recipe: " HARD
        "    count: 3\nkey-check: 62d2    salt: 'Ann'\\''s 1'    kdf-lanes: 2",
        HARD " count: 3 key-check: 62D2 salt: 'Ann'\\''s 1' kdf-lanes: 2",
        "# title: Head count: 5\r\n# recipe: " HARD "\r\n# count: 3\r\n# key-check: 62d2\r\n"
        "# salt: 'Ann'\\''s 1'\r\n# kdf-lanes: 2\r\n+---+\r\n| 1 . |\r\n",
        u8"recipe: " HARD u8" · count: 3 · key-check: 62d2 · salt: Ann's 1 · kdf-lanes: 2",
        u8"recipe: passdoku/\n1 sudoku\nbox=3x3 number=1 "
        u8"diﬃculty=hard\nvariant=antiking\n\n,kil\nler "
        "count:\n3 key-\n\ncheck: 62d2 salt: 'Ann'\\''s\n1' kdflanes: 2\n\n17\n\f",
        u8"Recettes\nkey-check: 62d2  salt: 'Ann'\\''s 1'  kdf-lanes: "
        u8"2\nrecipe: " HARD u8"  count: 3\nGrilles n° 7, 3,\n12\n",
    };
    for (size_t i = 0; i < COUNT(texts); i++)
        assert_reads(context, texts[i], HARD "*3|62d2|Ann's 1|0,0,2");
}

TEST(each_recipe_has_its_own_count)
{
    assert_reads(context,
                 "1: recipe: " ONE "\npuzzle 7\n2-3: recipe: " HARD "\ncount: 2\nkdf-memory: 8\n"
                 "# recipe: " ONE "\n530070000\nkdf-memory: 8 kdf-passes: 1",
                 ONE "*1|" HARD "*2|" ONE "*1|||8,1,0");
}

TEST(a_books_numbers_may_lead_its_recipes)
{
    assert_reads(context,
                 "Killers\n4: recipe: " HARD "\n7, 12: recipe: " ONE
                 " count: 2 9, 3,\n5: recipe: " ONE "\n1,\n2: recipe: " ONE,
                 HARD "*1|" ONE "*2|" ONE "*1|" ONE "*1|||0,0,0");
}

TEST(a_salt_keeps_its_characters)
{
    static const char *const cases[][2] = {
        {u8"' ﬁ – # · count: 2 '", u8" ﬁ – # · count: 2 "},
        {"'a'$'\\x09''b,''=c'", "a\tb,=c"},
        {"'well-\nknown \nand\nmore'", "well-known and more"},
        {"\n'abcdefghijklmnopqrst\nuv wx\nyz'", "abcdefghijklmnopqrstuv wx yz"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct buffer text = {0}, expected = {0};
        buffer_printf(&text, ONE " salt: %s", cases[i][0]);
        buffer_printf(&expected, ONE "*1||%s|0,0,0", cases[i][1]);
        assert_reads(context, buffer_string(&text), buffer_string(&expected));
        buffer_free(&text);
        buffer_free(&expected);
    }
}

TEST(what_is_in_doubt_is_refused)
{
    static const char *const cases[][2] = {
        {"", "no recipe"},
        {"key-check: 62d2", "no recipe"},
        {"pasdoku/1 sudoku box=3x3 number=1", "\"box=3x3\""},
        {"'" ONE "'", "in quotes"},
        {"{\"recipe\":\"" ONE "\"}", "in quotes"},
        {ONE " hard", "\"hard\""},
        {ONE " cuont: 3", "\"cuont:\""},
        {ONE "\nSee page 3\nclues=30", "\"clues=30\""},
        {ONE "\n2", "a page's number"},
        {ONE " count: 0", "from 1 to"},
        {ONE " count: 2 count: 2", "which recipe"},
        {ONE "\n" HARD "\n\ncount: 2", "which recipe"},
        {ONE " key-check: 62d", "four hex digits"},
        {ONE " key-check: 62d2\n" ONE " key-check: 62d3", "one key at a time"},
        {ONE " salt: 'a' salt: 'b'", "one key at a time"},
        {ONE " salt: 'a", "closing quote"},
        {ONE " salt: 'a'$'\\x00''b'", "damaged"},
        {ONE " kdf-passes: 1025", "from 1 to 1024"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        passdoku_recipe_list *list;
        assert_failed(context, passdoku_recipe_list_read(context, &list, cases[i][0]),
                      PASSDOKU_BAD_ARGUMENT, cases[i][1]);
        assert_null(list);
    }
}

/* Mostly for the sanitizers. */
TEST(any_jumble_is_read_or_refused)
{
    static const char *const parts[] = {
        ONE,  "passdoku/", "salt:", "count:", "key-",     "check:", "'", "\\'", " ",       "\n",
        "\r", "#",         u8"·",   u8"ﬃ",    "\xe2\x80", "-",      "7", "a=",  u8"\u200b"};
    for (int round = 0; round < 3000; round++) {
        struct buffer text = {0};
        for (uint32_t left = test_random(12); left > 0; left--)
            buffer_add_text(&text, parts[test_random(COUNT(parts))]);
        passdoku_recipe_list *list;
        if (!passdoku_recipe_list_read(context, &list, buffer_string(&text)))
            assert_memory_equal(passdoku_recipe_list_line(list, 0), "passdoku/", 9);
        passdoku_recipe_list_free(list);
        buffer_free(&text);
    }
}

TEST(a_text_for_one_puzzle_gives_its_line_to_the_right_key)
{
    const uint8_t key[PASSDOKU_KEY_SIZE] = {1}, other[PASSDOKU_KEY_SIZE] = {2};
    char check[PASSDOKU_KEY_CHECK_SIZE], text[128];
    const char *line;
    passdoku_key_check(check, key);
    snprintf(text, sizeof text, "# recipe: " ONE "\r\n# key-check: %s\r\n", check);
    assert_false(passdoku_recipe_of_text(context, &line, key, text));
    assert_string_equal(line, ONE);
    assert_failed(context, passdoku_recipe_of_text(context, &line, other, text),
                  PASSDOKU_WRONG_PASSPHRASE, check);
    assert_false(passdoku_recipe_of_text(context, &line, other, ONE));
    assert_failed(context, passdoku_recipe_of_text(context, &line, key, ONE " count: 2"),
                  PASSDOKU_BAD_ARGUMENT, "one recipe at a time");
    assert_failed(context, passdoku_recipe_of_text(context, &line, key, ONE "\n" ONE),
                  PASSDOKU_BAD_ARGUMENT, "one recipe at a time");
}

TEST(settings_are_printed_as_they_are_read)
{
    const char *text;
    passdoku_key_settings settings = {"62d2", "Ann's", .kdf.passes = 2};
    assert_false(passdoku_key_settings_text(context, &text, &settings));
    assert_string_equal(text, "key-check: 62d2\nsalt: 'Ann'\\''s'\nkdf-passes: 2");
    settings = (passdoku_key_settings){.kdf.lanes = 4};
    assert_false(passdoku_key_settings_text(context, &text, &settings));
    assert_string_equal(text, "kdf-lanes: 4");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_way_of_printing_is_read),
        RUN(each_recipe_has_its_own_count),
        RUN(a_books_numbers_may_lead_its_recipes),
        RUN(a_salt_keeps_its_characters),
        RUN(what_is_in_doubt_is_refused),
        RUN(any_jumble_is_read_or_refused),
        RUN(a_text_for_one_puzzle_gives_its_line_to_the_right_key),
        RUN(settings_are_printed_as_they_are_read),
    };
    return cmocka_run_group_tests_name("seed/recipe_list", tests, NULL, NULL);
}
