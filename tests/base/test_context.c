/* Texts that a context lends may be given back to it. */
#include "base/context.h"
#include "support/test.h"

TEST(a_lent_text_outlasts_the_making_of_the_next)
{
    const char *text = "a";
    for (int i = 0; i < 3; i++) {
        buffer_printf(context_text(context), "(%s%s)", text, text);
        assert_false(context_lend(context, &text));
    }
    assert_string_equal(text, "(((aa)(aa))((aa)(aa)))");
}

TEST(a_message_may_quote_the_last)
{
    context_set_message(context, "inner");
    context_set_message(context, "outer: %s", passdoku_message(context));
    assert_string_equal(passdoku_message(context), "outer: inner");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_lent_text_outlasts_the_making_of_the_next),
        RUN(a_message_may_quote_the_last),
    };
    return cmocka_run_group_tests_name("base/context", tests, NULL, NULL);
}
