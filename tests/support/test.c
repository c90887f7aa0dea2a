#include "support/test.h"

#include <stdio.h>

static uint64_t random_state;

int test_set_up(void **state)
{
    random_state = 1;
    *state = passdoku_new();
    return *state ? 0 : -1;
}

int test_tear_down(void **state)
{
    passdoku_free(*state);
    return 0;
}

/* Knuth's linear congruential generator; its high bits are good enough to pick test cases. */
uint32_t test_random(uint32_t bound)
{
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((random_state >> 32) * bound >> 32);
}

void test_random_bytes(uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)test_random(256);
}

void assert_hex(const void *bytes, size_t size, const char *hex)
{
    char found[1024] = "";
    assert_true(2 * size < sizeof found);
    for (size_t i = 0; i < size; i++)
        snprintf(found + 2 * i, 3, "%02x", ((const uint8_t *)bytes)[i]);
    assert_string_equal(found, hex);
}

void assert_near(double value, double expected, double tolerance)
{
    if (!(value >= expected - tolerance && value <= expected + tolerance))
        fail_msg("%.9g is not within %g of %.9g", value, tolerance, expected);
}

void assert_failed(const passdoku_context *context, passdoku_status status,
                   passdoku_status expected, const char *words)
{
    assert_int_equal(status, expected);
    if (!strstr(passdoku_message(context), words))
        fail_msg("\"%s\" does not say \"%s\"", passdoku_message(context), words);
}
