#include "lab/bit_file.h"

#include <ctype.h>

#include "base/text/decoder.h"
#include "lab/ciphertext.h"

/* The bits to a digit: 1 or 4, or 0 if it is no such text. */
static int digit_width(struct span text)
{
    int width = 1;
    for (const uint8_t *c = text.bytes; c < text.bytes + text.size; c++) {
        if (!isxdigit(*c) && !isspace(*c))
            return 0;
        if (*c > '1')
            width = 4;
    }
    return width;
}

static struct bits read_digits(struct pool *pool, struct span text, int width)
{
    uint8_t *bytes = POOL_NEW(pool, uint8_t, bytes_holding(text.size * (size_t)width));
    size_t count = 0;
    for (const uint8_t *c = text.bytes; c < text.bytes + text.size; c++)
        if (!isspace(*c)) {
            const int digit = isdigit(*c) ? *c - '0' : tolower(*c) - 'a' + 10;
            bytes[count / 8] |= (uint8_t)(digit << (8 - width - (int)(count % 8)));
            count += (size_t)width;
        }
    return bits_of(bytes, count);
}

static struct bit_file read_encrypted(struct lab *lab, struct span file)
{
    const struct ciphertext ciphertext = ciphertext_of(lab, file);
    return (struct bit_file){bits_of(ciphertext.bytes.bytes, 8 * ciphertext.bytes.size),
                             pool_printf(lab->pool,
                                         "the ciphertext of %s mode, without header or tags",
                                         passdoku_mode_names[ciphertext.header.mode]),
                             ciphertext.header.box};
}

struct bit_file bits_of_file(struct lab *lab, struct span file)
{
    if (looks_encrypted(file))
        return read_encrypted(lab, file);

    struct span text = file;
    struct buffer converted = {0};
    const int width = text_as_utf8(&text, &converted) && text.size ? digit_width(text) : 0;
    pool_must_have_memory(lab->pool, !converted.failed);

    const struct bit_file read = {width ? read_digits(lab->pool, text, width)
                                        : bits_of(file.bytes, 8 * file.size),
                                  .reading = width == 1   ? "binary digits"
                                             : width == 4 ? "hex digits"
                                                          : "raw bytes"};
    buffer_free(&converted);
    return read;
}
