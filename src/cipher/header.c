#include "cipher/header.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/scan.h"
#include "base/text/choice.h"
#include "platform/encoding.h"

enum { HEADER_LINES = 8 };

const char *const passdoku_mode_names[MODES + 1] = {"whitened", "hashed", "mask", NULL};

passdoku_status passdoku_mode_parse(passdoku_context *context, passdoku_mode *mode,
                                    const char *text)
{
    int choice;
    const passdoku_status status =
        parse_choice(context, &choice, "the mode", text, passdoku_mode_names);
    *mode = (passdoku_mode)choice;
    return status;
}

/* The lines that the MAC covers. */
static size_t spell_fields(char text[MAX_HEADER], const passdoku_header *header)
{
    char salt[2 * SALT_SIZE + 1];
    hex_encode(salt, header->salt, SALT_SIZE);
    return (size_t)snprintf(text, MAX_HEADER,
                            "%s\n"
                            "mode=%s\n"
                            "box=%dx%d\n"
                            "kdf-memory=%" PRIu32 "\n"
                            "kdf-passes=%" PRIu32 "\n"
                            "kdf-lanes=%" PRIu32 "\n"
                            "salt=%s\n",
                            PASSDOKU_HEADER_FIRST_LINE, passdoku_mode_names[header->mode],
                            header->box.rows, header->box.columns, header->kdf.memory_kib,
                            header->kdf.passes, header->kdf.lanes, salt);
}

size_t header_spell(char text[MAX_HEADER], const passdoku_header *header)
{
    char mac[2 * HASH_SIZE + 1];
    hex_encode(mac, header->mac, HASH_SIZE);
    const size_t size = spell_fields(text, header);
    return size + (size_t)snprintf(text + size, MAX_HEADER - size, "mac=%s\n", mac);
}

void file_subkey(uint8_t subkey[KEY_SIZE], const uint8_t key[KEY_SIZE], const char *use)
{
    char line[32];
    snprintf(line, sizeof line, "passdoku/1 file use=%s", use);
    key_seed(subkey, key, line);
}

void header_mac(uint8_t mac[HASH_SIZE], const passdoku_header *header, const uint8_t key[KEY_SIZE])
{
    char text[MAX_HEADER];
    uint8_t subkey[KEY_SIZE];
    file_subkey(subkey, key, "header");
    crypto_mac(mac, subkey, NULL, 0, text, spell_fields(text, header));
    passdoku_wipe(subkey, sizeof subkey);
}

bool scan_mode(const char **text, passdoku_mode *mode)
{
    for (int i = 0; passdoku_mode_names[i]; i++)
        if (scan_literal(text, passdoku_mode_names[i])) {
            *mode = (passdoku_mode)i;
            return true;
        }
    return false;
}

static bool scan_cost(const char **text, uint32_t *cost)
{
    uint64_t number;
    if (!scan_number(text, &number) || number > UINT32_MAX)
        return false;
    *cost = (uint32_t)number;
    return true;
}

static bool scan_header(const char **text, passdoku_header *header)
{
    return scan_literal(text, PASSDOKU_HEADER_FIRST_LINE) && scan_literal(text, "\nmode=") &&
           scan_mode(text, &header->mode) && scan_literal(text, "\nbox=") &&
           scan_box(text, &header->box) && scan_literal(text, "\nkdf-memory=") &&
           scan_cost(text, &header->kdf.memory_kib) && scan_literal(text, "\nkdf-passes=") &&
           scan_cost(text, &header->kdf.passes) && scan_literal(text, "\nkdf-lanes=") &&
           scan_cost(text, &header->kdf.lanes) && scan_literal(text, "\nsalt=") &&
           scan_hex(text, header->salt, SALT_SIZE) && scan_literal(text, "\nmac=") &&
           scan_hex(text, header->mac, HASH_SIZE) && scan_literal(text, "\n");
}

/* Names what is wrong with a text that is no valid header. */
static passdoku_status diagnose(passdoku_context *context, const char *text, size_t size,
                                bool ended)
{
    const char *rest = text;
    uint64_t version;
    if (size == 0)
        return FAIL(context, PASSDOKU_DAMAGED, "empty, so not an encrypted file");
    if (scan_literal(&rest, "passdoku/") && scan_number(&rest, &version) && version != 1)
        return FAIL(context, PASSDOKU_DAMAGED,
                    "damaged, or in format %" PRIu64 ", which needs another release", version);
    if (strncmp(text, "passdoku/1 ", MIN(size, strlen("passdoku/1 "))) != 0)
        return FAIL(context, PASSDOKU_DAMAGED, NOT_ENCRYPTED);
    if (scan_literal(&text, PASSDOKU_HEADER_FIRST_LINE "\r\n"))
        return FAIL(context, PASSDOKU_DAMAGED,
                    "damaged: its line endings were changed, and only armor survives that");
    if (ended)
        return FAIL(context, PASSDOKU_DAMAGED, "truncated or damaged in its header");
    return FAIL(context, PASSDOKU_DAMAGED, "the header is damaged");
}

passdoku_status header_read(struct source *source, passdoku_header *header)
{
    char text[MAX_HEADER] = {0};
    size_t size = 0, got = 1;
    for (int lines = 0; got && lines < HEADER_LINES && size < MAX_HEADER - 1; size += got) {
        const passdoku_status status = source_read(source, (uint8_t *)text + size, 1, &got);
        if (status)
            return status;
        lines += text[size] == '\n';
    }

    /* Spelling it again refuses leading zeros and capital hex digits. */
    const char *rest = text;
    char spelled[MAX_HEADER];
    if (!scan_header(&rest, header) || passdoku_box_check(source->context, header->box) ||
        !kdf_is_valid(header->kdf) || header_spell(spelled, header) != size ||
        memcmp(spelled, text, size) != 0)
        return diagnose(source->context, text, size, !got);
    return PASSDOKU_OK;
}
