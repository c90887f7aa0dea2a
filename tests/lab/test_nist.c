/* The short examples of NIST SP 800-22, whose settings the command never picks. */
#include "support/test.h"

#include "lab/nist.h"

/* They start in the middle of a byte, as a sequence that is cut from a longer one does. */
static struct bits bits_of_digits(const char *digits)
{
    enum { OFFSET = 5 };
    static uint8_t bytes[32];
    memset(bytes, 0xff, sizeof bytes);
    for (size_t i = 0; digits[i]; i++)
        if (digits[i] == '0')
            flip_bit(bytes, OFFSET + i);
    return (struct bits){bytes, OFFSET, strlen(digits)};
}

static void assert_p(double p, double published)
{
    assert_near(p, published, 1e-6);
}

TEST(frequency_and_runs)
{
    assert_p(nist_frequency(bits_of_digits("1011010101")), 0.527089);
    assert_p(nist_block_frequency(bits_of_digits("0110011010"), 3), 0.801252);
    assert_p(nist_runs(bits_of_digits("1001101011")), 0.147232);
}

TEST(patterns)
{
    assert_p(nist_serial(bits_of_digits("0011011101"), 3, false), 0.808792);
    assert_p(nist_serial(bits_of_digits("0011011101"), 3, true), 0.670320);
    assert_p(nist_approximate_entropy(bits_of_digits("0100110101"), 3), 0.261961);
}

TEST(cumulative_sums)
{
    assert_p(nist_cumulative_sums(bits_of_digits("1011010111"), false), 0.4116588);
}

TEST(backward_sums_are_forward_sums_of_the_reverse)
{
    for (int round = 0; round < 50; round++) {
        char digits[201] = "", reverse[201] = "";
        for (int i = 0; i < 200; i++)
            digits[i] = reverse[199 - i] = (char)('0' + test_random(2));
        const double backward = nist_cumulative_sums(bits_of_digits(digits), true);
        assert_p(nist_cumulative_sums(bits_of_digits(reverse), false), backward);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(frequency_and_runs),
        RUN(patterns),
        RUN(cumulative_sums),
        RUN(backward_sums_are_forward_sums_of_the_reverse),
    };
    return cmocka_run_group_tests_name("lab/nist", tests, NULL, NULL);
}
