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

static int is_text(int c)
{
    return isprint(c) || isspace(c);
}

static int is_decimal(int c)
{
    return isdigit(c) || isspace(c);
}

static bool is_all(struct span text, int (*is_of_kind)(int))
{
    size_t i = 0;
    while (i < text.size && is_of_kind(text.bytes[i]))
        i++;
    return i == text.size;
}

/* As the first line from od or hexdump does. */
static bool starts_with_offset(struct span text)
{
    size_t zeros = 0;
    while (zeros < text.size && text.bytes[zeros] == '0')
        zeros++;
    return zeros >= 6 && zeros <= 8 && zeros < text.size && text.bytes[zeros] == ' ';
}

/* Such text fails the tests however random the numbers are that it spells. */
static const char *doubt_about(struct span text, int width)
{
    enum { TELLING_SIZE = 128 };
    if (text.size < TELLING_SIZE)
        return NULL;
    if (width == 4 && starts_with_offset(text))
        return "The file seems to be a dump, whose offsets were read as hex digits too. If so, "
               "this says nothing of its bytes: leave the offsets out, as od -An -v -tx1 does.";
    if (width == 4 && is_all(text, is_decimal))
        return "The file seems to hold decimal numbers, but was read as hex digits. If so, this "
               "says nothing of the numbers: save them as raw bytes, or as hex of a fixed width.";
    if (width == 0 && is_all(text, is_text))
        return "The file is text, but not just binary or hex digits, so its characters were "
               "tested. If it spells other bytes, as base64 does, decode it first.";
    return NULL;
}

static struct bit_file read_encrypted(struct lab *lab, struct span file)
{
    const struct ciphertext ciphertext = ciphertext_of(lab, file);
    const passdoku_mode mode = ciphertext.header.mode;
    return (struct bit_file){
        bits_of(ciphertext.bytes.bytes, 8 * ciphertext.bytes.size),
        pool_printf(lab->pool, "the ciphertext of %s mode, without header or tags",
                    passdoku_mode_names[mode]),
        ciphertext.header.box,
        pool_printf(lab->pool, "In ciphertext, the message can hide the keystream's flaws.%s",
                    mode == PASSDOKU_MODE_MASK ? " If you know most of it, try lab crack." : ""),
    };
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
                                                          : "raw bytes",
                                  .doubt = doubt_about(text, width)};
    buffer_free(&converted);
    return read;
}

bool start_gives_bytes(struct lab *lab, struct span start, size_t bytes)
{
    return !looks_encrypted(start) && bits_of_file(lab, start).bits.count / 8 >= bytes;
}
