#include "support/test.h"

#include "lab/report/table.h"

TEST(a_number_that_rounds_to_zero_has_no_sign)
{
    char text[DIGITS_SIZE];
    assert_string_equal(spell_number(text, THOUSANDTHS, -0.0004), "0.000");
    assert_string_equal(spell_number(text, THOUSANDTHS, -0.0006), "-0.001");
    assert_string_equal(spell_number(text, WHOLE, -0.0), "0");
    assert_string_equal(spell_number(text, WHOLE, -100), "-100");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_number_that_rounds_to_zero_has_no_sign),
    };
    return cmocka_run_group_tests_name("lab/table", tests, NULL, NULL);
}
