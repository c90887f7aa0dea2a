/* Reading from the front of a string. Each call moves `*text` on only if it succeeds. */
#ifndef BASE_SCAN_H
#define BASE_SCAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define DIGITS "0123456789"
#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"
#define UPPER_CASE "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define LETTERS LOWER_CASE UPPER_CASE

/* Only ASCII, unlike tolower, which under a Turkish locale spoils an "I". */
static inline int32_t ascii_lower(int32_t code)
{
    return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
}

bool scan_literal(const char **text, const char *literal);

/* The sign in "3x4", as people type it. */
bool scan_times(const char **text);

/* One or more decimal digits, with no sign, that fit 64 bits. */
bool scan_number(const char **text, uint64_t *number);

/* Exactly `size` bytes as hex digits of either case. */
bool scan_hex(const char **text, uint8_t *bytes, size_t size);

#endif
