/* UTF-8, other encodings, and normal form C. */
#ifndef PLATFORM_UNICODE_H
#define PLATFORM_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX = 4 };

/* Reads the first character of a text that is not empty. Returns its bytes, or 0 if invalid. */
size_t utf8_decode(int32_t *code, const char *text, size_t size);

/* Writes one character and returns its bytes. */
size_t utf8_encode(char text[UTF8_MAX], int32_t code);

/* The bytes of what a reader sees as the first character, accents and all. At least 1. */
size_t utf8_grapheme(const char *text, size_t size);

/* The columns that a valid text takes on a terminal. */
int utf8_width(const char *text, size_t size);

bool unicode_is_assigned(int32_t code);
bool unicode_is_control(int32_t code);
bool unicode_is_invisible(int32_t code); /* a control, a space or a mark of formatting */
bool unicode_is_letter(int32_t code);
bool unicode_is_space(int32_t code);

/*
 * Converts from an encoding such as "UTF-16LE" into at most 3 * size bytes, and returns how many,
 * or -1 if memory ran out. As in a browser, a bad unit becomes U+FFFD and an unassigned byte
 * a control. Either sets `flawed`, unless that is NULL.
 * Leaves no copy of the text behind.
 */
ptrdiff_t unicode_convert(char *utf8, const char *encoding, const uint8_t *bytes, size_t size,
                          bool *flawed);

/* The version of Unicode that decides what is assigned, such as "15.0.0". */
const char *unicode_version(void);

/*
 * Normalises valid UTF-8. Returns the size of the result, which is whole only if that is at most
 * `capacity`, or -1 if memory ran out. Leaves no copy of the text behind.
 */
ptrdiff_t unicode_nfc(char *nfc, size_t capacity, const char *text, size_t size);

#endif
