/* Hex, base64, and numbers as bytes. */
#ifndef PLATFORM_ENCODING_H
#define PLATFORM_ENCODING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Writes 2 * size lower-case digits and a NUL. */
void hex_encode(char *hex, const uint8_t *bytes, size_t size);

/* Reads 2 * size digits of either case. */
bool hex_decode(uint8_t *bytes, const char *hex, size_t size);

/* Writes padded base64 (RFC 4648, section 4) and a NUL. Returns the length without the NUL. */
size_t base64_encode(char *text, const uint8_t *bytes, size_t size);

/* Reads padded base64 in its one canonical spelling, into at most length / 4 * 3 bytes. */
bool base64_decode(uint8_t *bytes, size_t *size, const char *text, size_t length);

/* Little-endian. */
static inline void le64_encode(uint8_t bytes[8], uint64_t number)
{
    for (int i = 0; i < 8; i++)
        bytes[i] = (uint8_t)(number >> 8 * i);
}

#endif
