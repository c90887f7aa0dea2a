#include "platform/encoding.h"

#include <sodium.h>

void hex_encode(char *hex, const uint8_t *bytes, size_t size)
{
    sodium_bin2hex(hex, 2 * size + 1, bytes, size);
}

bool hex_decode(uint8_t *bytes, const char *hex, size_t size)
{
    return sodium_hex2bin(bytes, size, hex, 2 * size, NULL, NULL, NULL) == 0;
}

size_t base64_encode(char *text, const uint8_t *bytes, size_t size)
{
    const size_t room = sodium_base64_encoded_len(size, sodium_base64_VARIANT_ORIGINAL);
    sodium_bin2base64(text, room, bytes, size, sodium_base64_VARIANT_ORIGINAL);
    return room - 1;
}

bool base64_decode(uint8_t *bytes, size_t *size, const char *text, size_t length)
{
    /* Where char is signed, libsodium 1.0.18 reads any byte above 127 as '/'. */
    for (size_t i = 0; i < length; i++)
        if ((uint8_t)text[i] > 127)
            return false;
    return sodium_base642bin(bytes, length / 4 * 3, text, length, NULL, size, NULL,
                             sodium_base64_VARIANT_ORIGINAL) == 0;
}
