#include "lab/ciphertext.h"

#include <string.h>

#include "cipher/armor.h"
#include "cipher/encrypted_file.h"

enum { VISIBLE_START = 128 };

/* Leaves out blanks, which armor may have anywhere, and the zero bytes of ASCII in UTF-16. */
static void copy_visible(char visible[VISIBLE_START + 1], struct span text)
{
    size_t size = 0;
    for (size_t i = 0; i < text.size && size < VISIBLE_START; i++)
        if (text.bytes[i] && !strchr(" \t\r\n", text.bytes[i]))
            visible[size++] = (char)text.bytes[i];
    visible[size] = 0;
}

static bool shows_early(struct span file, const char *line)
{
    char start[VISIBLE_START + 1], wanted[VISIBLE_START + 1];
    copy_visible(start, file);
    copy_visible(wanted, span_of_string(line));
    return strstr(start, wanted);
}

bool looks_encrypted(struct span file)
{
    return shows_early(file, ARMOR_BEGIN) || shows_early(file, PASSDOKU_HEADER_FIRST_LINE);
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
