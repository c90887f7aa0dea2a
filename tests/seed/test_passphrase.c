#include "passdoku/key.h"
#include "support/test.h"

#define TEXT(literal) literal, sizeof(literal) - 1

static void assert_normal_form(passdoku_context *context, const char *text, const char *expected)
{
    passdoku_phrase phrase;
    assert_int_equal(passdoku_normalise_passphrase(context, &phrase, text, strlen(text)),
                     PASSDOKU_OK);
    assert_int_equal(phrase.size, strlen(expected));
    assert_memory_equal(phrase.bytes, expected, phrase.size);
}

TEST(spellings_of_one_text_have_one_normal_form)
{
    assert_normal_form(context, "u\u0308", "\u00fc");
    assert_normal_form(context, "\u1112\u1161\u11ab", "\ud55c");
    assert_normal_form(context, "\u212b", "\u00c5");
    assert_normal_form(context, "d\u0307\u0323", "\u1e0d\u0307");
    assert_normal_form(context, "\u0958", "\u0915\u093c");
}

TEST(nothing_else_changes)
{
    const char *const texts[] = {" Ab ", "\t", "\ufb01", "\u00a0", "\ufeffa", "\ue000", "\u00ad"};
    for (size_t i = 0; i < COUNT(texts); i++)
        assert_normal_form(context, texts[i], texts[i]);
}

TEST(u11a7_is_no_final_consonant)
{
    assert_normal_form(context, "\uac00\u11a7", "\uac00\u11a7");
    assert_normal_form(context, "\u11a7\u1100\u1161\u11a7\u11a7u\u0308\u1100\u1161\u11a8",
                       "\u11a7\uac00\u11a7\u11a7\u00fc\uac01");
}

TEST(each_fault_is_refused_by_name)
{
    const struct {
        const char *text;
        size_t size;
        const char *words;
    } faults[] = {
        {TEXT(""), "empty"},
        {TEXT("caf\xe9"), "invalid UTF-8 at byte 4"},
        {TEXT("\xc0\xaf"), "invalid UTF-8"},
        {TEXT("\xed\xa0\x80"), "invalid UTF-8"},
        {TEXT("\xf4\x90\x80\x80"), "invalid UTF-8"},
        {"\xe2\x82\xac", 2, "invalid UTF-8"},
        {TEXT("a\0b"), "NUL at byte 2"},
        {TEXT("a\nb"), "several lines"},
        {TEXT("a\r"), "several lines"},
        {TEXT("\U00050000"), "unassigned"},
        {TEXT("\xef\xbf\xbf"), "unassigned"},
    };
    passdoku_phrase phrase;
    for (size_t i = 0; i < COUNT(faults); i++)
        assert_failed(
            context,
            passdoku_normalise_passphrase(context, &phrase, faults[i].text, faults[i].size),
            PASSDOKU_BAD_ARGUMENT, faults[i].words);
}

static passdoku_status normalise_repeated(passdoku_context *context, const char *unit, size_t times)
{
    static char text[8 * PASSDOKU_MAX_PHRASE];
    passdoku_phrase phrase;
    for (size_t i = 0; i < times * strlen(unit); i++)
        text[i] = unit[i % strlen(unit)];
    return passdoku_normalise_passphrase(context, &phrase, text, times * strlen(unit));
}

TEST(the_limit_is_4096_bytes_of_the_normal_form)
{
    const struct {
        const char *unit;
        size_t most;
    } cases[] = {
        {"a", 4096}, {"\u1112\u1161\u11ab", 1365}, {"\u1fbe\u0308\u0341", 2048}, {"\u0958", 682}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_int_equal(normalise_repeated(context, cases[i].unit, cases[i].most), PASSDOKU_OK);
        assert_failed(context, normalise_repeated(context, cases[i].unit, cases[i].most + 1),
                      PASSDOKU_BAD_ARGUMENT, "over 4096 bytes");
    }
    assert_failed(context, normalise_repeated(context, "a", 30000), PASSDOKU_BAD_ARGUMENT,
                  "over 4096 bytes");
}

TEST(the_public_function_checks_its_salt_and_cost)
{
    uint8_t key[PASSDOKU_KEY_SIZE];
    assert_failed(context, passdoku_key(context, key, TEXT("x"), "\xff", NULL),
                  PASSDOKU_BAD_ARGUMENT, "the salt is invalid UTF-8");
    assert_failed(context, passdoku_key(context, key, TEXT("x"), NULL, &(passdoku_kdf){15, 1, 2}),
                  PASSDOKU_BAD_ARGUMENT, "8 KiB");
    assert_failed(context, passdoku_key(context, key, TEXT("x"), NULL, &(passdoku_kdf){8, 1025, 1}),
                  PASSDOKU_BAD_ARGUMENT, "at most");
}

TEST(a_limit_of_zeros_is_that_for_files_and_none_lifts_the_most)
{
    const passdoku_kdf zeros = {0}, all = {UINT32_MAX, UINT32_MAX, UINT32_MAX};
    assert_false(passdoku_kdf_check_limit(context, (passdoku_kdf){1048576, 16, 16}, zeros));
    assert_failed(context, passdoku_kdf_check_limit(context, (passdoku_kdf){8, 17, 1}, zeros),
                  PASSDOKU_TOO_COSTLY, "1048576 KiB, 16 passes, 16 lanes");
    assert_failed(context, passdoku_kdf_check_limit(context, (passdoku_kdf){8, 1025, 1}, all),
                  PASSDOKU_TOO_COSTLY, "1024 passes");
    assert_false(passdoku_kdf_check(context, PASSDOKU_KDF_MAX));
    assert_failed(context, passdoku_kdf_check(context, zeros), PASSDOKU_BAD_ARGUMENT, "at least");
}

TEST(settings_leave_out_the_defaults)
{
    const uint8_t key[PASSDOKU_KEY_SIZE] = {0};
    passdoku_key_settings settings = passdoku_key_settings_of(key, "", NULL);
    assert_string_equal(settings.key_check, "bea4"); /* by Python's hashlib.blake2b */
    assert_true(!settings.salt && !settings.kdf.memory_kib && !settings.kdf.passes);
    settings = passdoku_key_settings_of(key, "club", &(passdoku_kdf){65536, 4, 0});
    assert_string_equal(settings.salt, "club");
    assert_true(!settings.kdf.memory_kib && settings.kdf.passes == 4 && !settings.kdf.lanes);
}

static const char *warning_of(passdoku_context *context, const char *text)
{
    passdoku_phrase phrase;
    assert_false(passdoku_normalise_passphrase(context, &phrase, text, strlen(text)));
    return passdoku_passphrase_warning(&phrase);
}

TEST(characters_that_are_easily_overlooked_get_a_warning)
{
    assert_null(warning_of(context, "tea for\ttwo"));
    assert_non_null(strstr(warning_of(context, " tea"), "space"));
    assert_non_null(strstr(warning_of(context, "tea\u00a0"), "space"));
    assert_non_null(strstr(warning_of(context, "t\x1b[Dea"), "control"));
    assert_non_null(strstr(warning_of(context, "\ufefftea"), "byte order mark"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(spellings_of_one_text_have_one_normal_form),
        RUN(nothing_else_changes),
        RUN(characters_that_are_easily_overlooked_get_a_warning),
        RUN(u11a7_is_no_final_consonant),
        RUN(each_fault_is_refused_by_name),
        RUN(the_limit_is_4096_bytes_of_the_normal_form),
        RUN(the_public_function_checks_its_salt_and_cost),
        RUN(a_limit_of_zeros_is_that_for_files_and_none_lifts_the_most),
        RUN(settings_leave_out_the_defaults),
    };
    return cmocka_run_group_tests_name("seed/passphrase", tests, NULL, NULL);
}
