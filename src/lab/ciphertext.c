#include "lab/ciphertext.h"

#include <string.h>

#include "base/text/decoder.h"
#include "cipher/armor.h"
#include "cipher/encrypted_file.h"

static bool starts_with(struct span text, const char *start)
{
    return text.size >= strlen(start) && memcmp(text.bytes, start, strlen(start)) == 0;
}

bool looks_encrypted(struct span file)
{
    enum { START = 256 };
    struct span text = {file.bytes, MIN(file.size, START)};
    struct buffer converted = {0};
    const bool armored = text_as_utf8(&text, &converted) && text.size &&
                         memmem(text.bytes, text.size, ARMOR_BEGIN, strlen(ARMOR_BEGIN));
    buffer_free(&converted);
    return armored || starts_with(file, PASSDOKU_HEADER_FIRST_LINE);
}

struct ciphertext ciphertext_of(struct lab *lab, struct span file)
{
    uint8_t *bytes = POOL_NEW(lab->pool, uint8_t, file.size);
    passdoku_encrypted_file *opened;
    lab_must(lab, passdoku_encrypted_open(lab->context, &opened, span_reader(&file)));
    struct ciphertext ciphertext = {opened->header, {bytes, 0}};

    passdoku_status status;
    while (!(status = read_chunk(opened))) {
        memcpy(bytes + ciphertext.bytes.size, opened->chunk.stored, opened->chunk.size);
        ciphertext.bytes.size += opened->chunk.size;
        if (opened->chunk.final)
            break;
    }
    passdoku_encrypted_free(opened);
    lab_must(lab, status);
    return ciphertext;
}
