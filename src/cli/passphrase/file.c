#include "cli/passphrase/file.h"

#include "base/text/decoder.h"
#include "cli/io/infile.h"
#include "cli/report.h"

static bool drop_last(struct span *text, uint8_t last)
{
    if (text->size == 0 || text->bytes[text->size - 1] != last)
        return false;
    text->size--;
    return true;
}

void read_passphrase_file(struct typed *passphrase, const char *path)
{
    struct buffer file = {0}, converted = {0};
    const bool fits = infile_slurp(&file, path, 4 * sizeof passphrase->bytes);
    struct span text = {file.bytes, file.size};

    const bool valid = text_as_utf8(&text, &converted);
    must_have_memory(!converted.failed);
    if (drop_last(&text, '\n'))
        drop_last(&text, '\r');

    typed_set(passphrase, (const char *)text.bytes, text.size);
    buffer_free(&file);
    buffer_free(&converted);
    if (!fits)
        die(EXIT_TROUBLE, "%s: the passphrase is too long: over %d bytes", path,
            PASSDOKU_MAX_PHRASE);
    if (!valid)
        die(EXIT_TROUBLE, "%s: the passphrase is invalid UTF-16; save it as UTF-8", path);
}
