/* The writer of JSON against jansson's compact ASCII output. */
#include <jansson.h>
#include <math.h>
#include <stdlib.h>

#include "base/json.h"
#include "support/test.h"

/* Frees both. */
static void assert_same(struct buffer *json, json_t *value)
{
    char *expected = json_dumps(value, JSON_COMPACT | JSON_ENSURE_ASCII | JSON_ENCODE_ANY |
                                           JSON_REAL_PRECISION(9));
    assert_string_equal(buffer_string(json), expected);
    free(expected);
    json_decref(value);
    buffer_free(json);
}

TEST(texts_are_escaped_alike)
{
    char text[160] = u8"é\u2028\uFFFF\U00010000\U0010FFFF";
    for (int code = 1; code < 128; code++)
        text[strlen(text)] = (char)code;
    struct buffer json = {0};
    json_put_text(&json, NULL, text);
    assert_same(&json, json_string(text));
    json_put_text(&json, NULL, "a\xff\xe2");
    assert_same(&json, json_string(u8"a\uFFFD\uFFFD"));
}

TEST(reals_are_spelled_alike)
{
    const double digits[] = {0, 1, -1, 1.5, -2.0 / 3, 9.9999999999};
    for (size_t i = 0; i < COUNT(digits); i++)
        for (int power = -300; power <= 300; power++) {
            const double number = digits[i] * pow(10, power);
            struct buffer json = {0};
            json_put_real(&json, NULL, number);
            assert_same(&json, json_real(number));
        }
}

TEST(members_and_items_have_their_commas)
{
    struct buffer json = {0};
    json_open(&json, NULL, '{');
    json_put_text(&json, "absent", NULL);
    json_put_text(&json, "text", "[");
    json_put_integer(&json, "least", INT64_MIN);
    json_put_hex(&json, "hex", (const uint8_t[]){0, 171}, 2);
    json_open(&json, "lists", '[');
    json_put_ints(&json, NULL, NULL, 0);
    json_put_set(&json, NULL, UINT64_C(1) << 63 | 1);
    json_put_boolean(&json, NULL, true);
    json_close(&json, ']');
    json_close(&json, '}');
    assert_same(&json, json_pack("{ss sI ss s[[] [ii] b]}", "text", "[", "least",
                                 (json_int_t)INT64_MIN, "hex", "00ab", "lists", 1, 64, true));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(texts_are_escaped_alike),
        RUN(reals_are_spelled_alike),
        RUN(members_and_items_have_their_commas),
    };
    return cmocka_run_group_tests_name("base/json_writer", tests, NULL, NULL);
}
