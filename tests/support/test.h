/* What every test program needs. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "base/macros.h"
#include "passdoku.h"

/* Defines a test, whose body has a fresh `context`. */
#define TEST(name)                                                                                 \
    static void name##_in(passdoku_context *context);                                              \
    static void name(void **state)                                                                 \
    {                                                                                              \
        name##_in(*state);                                                                         \
    }                                                                                              \
    static void name##_in(__attribute__((unused)) passdoku_context *context)

#define RUN(name) cmocka_unit_test_setup_teardown(name, test_set_up, test_tear_down)

int test_set_up(void **state);
int test_tear_down(void **state);

/* The same numbers in each test and each run. */
uint32_t test_random(uint32_t bound);
void test_random_bytes(uint8_t *bytes, size_t size);

void assert_hex(const void *bytes, size_t size, const char *hex);

/* Unlike cmocka's own, it keeps the precision of a double, and fails on NaN. */
void assert_near(double value, double expected, double tolerance);

/* Asserts a status, and words in its message. */
void assert_failed(const passdoku_context *context, passdoku_status status,
                   passdoku_status expected, const char *words);

#endif
