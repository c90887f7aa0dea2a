/*
 * The input as a passphrase file, and as a file of bits for the lab. Both readers must see in it
 * the text that iconv sees, and a passphrase's normal form must be that of its other spellings.
 */
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#include <utf8proc.h>

#include "cli/passphrase/file.h"
#include "fuzz/fuzz.h"
#include "fuzz/refusal.h"
#include "lab/bit_file.h"
#include "lab/ciphertext.h"
#include "lab/crack/alphabet.h"
#include "lab/crack/readings.h"

#define BLANKS " \t\n\v\f\r"

/* Adds the file's text as UTF-8, and fails for invalid UTF-16. */
static bool decode(struct buffer *text, struct span file)
{
    if (!starts_with(file, span_of("\xFF\xFE", 2)) && !starts_with(file, span_of("\xFE\xFF", 2))) {
        const size_t mark = starts_with(file, span_of("\xEF\xBB\xBF", 3)) ? 3 : 0;
        buffer_add(text, file.bytes + mark, file.size - mark);
        return true;
    }
    static iconv_t from[2]; /* kept, since each opening loads a module */
    const bool big = file.bytes[0] == 0xFE;
    if (!from[big])
        from[big] = iconv_open("UTF-8", big ? "UTF-16BE" : "UTF-16LE");
    size_t left = file.size - 2, room = 2 * file.size;
    char *in = (char *)file.bytes + 2, *out = buffer_extend(text, room);
    iconv(from[big], &in, &left, &out, &room);
    text->size -= room;
    return left == 0;
}

static void decompose(struct buffer *decomposed, const char *text, size_t size)
{
    uint8_t *bytes;
    const ptrdiff_t count = utf8proc_map((const uint8_t *)text, (ptrdiff_t)size, &bytes,
                                         UTF8PROC_STABLE | UTF8PROC_DECOMPOSE);
    MUST(count > 0);
    buffer_add(decomposed, bytes, (size_t)count);
    free(bytes);
}

static void check_normal_form(passdoku_context *context, const struct typed *typed)
{
    passdoku_phrase normal, again;
    const passdoku_status status =
        passdoku_normalise_passphrase(context, &normal, typed->bytes, typed->size);
    MUST(!status || status == PASSDOKU_BAD_ARGUMENT);
    if (status)
        return;
    struct buffer before = {0}, after = {0};
    decompose(&before, typed->bytes, typed->size);
    decompose(&after, normal.bytes, normal.size);
    MUST(buffers_agree(&before, &after));
    MUST(!passdoku_normalise_passphrase(context, &again, buffer_string(&before), before.size));
    MUST(again.size == normal.size && memcmp(again.bytes, normal.bytes, normal.size) == 0);
    buffer_free(&before);
    buffer_free(&after);
}

struct reading {
    char path[32];
    struct typed passphrase;
};

static void read_passphrase(void *user)
{
    struct reading *reading = user;
    read_passphrase_file(&reading->passphrase, reading->path);
}

/* `text` is NULL if the file has none. */
static void check_passphrase(passdoku_context *context, struct span file, const struct buffer *text)
{
    struct reading reading;
    const int descriptor = memfd_create("passphrase", 0);
    MUST(write(descriptor, file.bytes, file.size) == (ssize_t)file.size);
    snprintf(reading.path, sizeof reading.path, "/proc/self/fd/%d", descriptor);
    MUST(is_refused(read_passphrase, &reading) == !text);
    close(descriptor);
    if (!text)
        return;
    size_t size = text->size;
    if (size && text->bytes[size - 1] == '\n')
        size -= size > 1 && text->bytes[size - 2] == '\r' ? 2 : 1;
    MUST(reading.passphrase.size == size);
    MUST(starts_with(buffer_span(text), span_of(reading.passphrase.bytes, size)));
    check_normal_form(context, &reading.passphrase);
}

static bool consists_of(struct buffer *text, const char *characters)
{
    return text && text->size && strspn(buffer_string(text), characters) == text->size;
}

static void check_digits(struct bits bits, const char *text, int width)
{
    size_t at = 0;
    for (; *(text += strspn(text, BLANKS)); text++) {
        const long digit = strtol((char[]){*text, 0}, NULL, 16);
        for (int shift = width; shift-- > 0; at++)
            MUST(at < bits.count && bits_at(bits, at) == (digit >> shift & 1));
    }
    MUST(at == bits.count);
}

static void check_bits(struct span file, struct buffer *text)
{
    struct pool pool = {.exhausted = abort};
    const struct bits bits = bits_of_file(&(struct lab){.pool = &pool}, file).bits;
    if (consists_of(text, "01" BLANKS))
        check_digits(bits, buffer_string(text), 1);
    else if (consists_of(text, "0123456789abcdefABCDEF" BLANKS))
        check_digits(bits, buffer_string(text), 4);
    else
        MUST(bits.count == 8 * file.size &&
             starts_with(file, (struct span){bits.bytes, file.size}));
    pool_empty(&pool);
}

/* As a template for a message that is a little longer, and as an alphabet. */
static void check_template(passdoku_context *context, struct span file)
{
    struct pool pool = {.exhausted = abort};
    const struct readings readings = readings_of(&pool, file, file.size + 1);
    MUST(readings.count > 0);
    for (size_t i = 0; i < readings.count; i++)
        MUST(readings.items[i].text.size <= file.size + 1);
    const char *text = pool_grown(&pool, file.bytes, file.size, file.size + 1, 1);
    struct byte_set alphabet;
    if (!alphabet_parse(context, &alphabet, text) && *text != '\\')
        MUST(byte_set_has(&alphabet, (uint8_t)*text));
    pool_empty(&pool);
}

void fuzz(passdoku_context *context, struct span input)
{
    struct buffer decoded = {0};
    struct buffer *text = decode(&decoded, input) ? &decoded : NULL;
    check_passphrase(context, input, text);
    check_template(context, input);
    if (!looks_encrypted(input)) /* such files have targets of their own */
        check_bits(input, text);
    buffer_free(&decoded);
}
