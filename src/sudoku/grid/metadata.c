/* Each item is a byte for its name, and then its value as a string. */
#include "sudoku/grid/metadata.h"

#include <string.h>
#include <strings.h>

#include "base/scan.h"
#include "base/text/quote.h"
#include "platform/unicode.h"
#include "sudoku/grid/puzzle.h"

#define BLANKS " \t\r"

const char *const meta_names[METAS] = {
    [META_TITLE] = "title",
    [META_ID] = "id",
    [META_RECIPE] = "recipe",
    [META_KEY_CHECK] = "key-check",
    [META_SALT] = "salt",
    [META_KDF_MEMORY] = "kdf-memory",
    [META_KDF_PASSES] = "kdf-passes",
    [META_KDF_LANES] = "kdf-lanes",
};

static size_t valid_prefix(const char *text, size_t size)
{
    size_t at = 0;
    for (size_t used = 1; at < size && used; at += used)
        used = (uint8_t)text[at] < 0x80 ? 1 : utf8_decode(&(int32_t){0}, text + at, size - at);
    return at;
}

void metadata_add(struct buffer *metadata, enum meta name, const char *value, size_t size)
{
    if (!size || !(size = strnlen(value, size)))
        return;
    buffer_add_char(metadata, (char)name);
    for (size_t at = 0, valid; at < size; at += valid + 1) {
        valid = valid_prefix(value + at, size - at);
        buffer_add(metadata, value + at, valid);
        if (at + valid < size)
            buffer_add_text(metadata, u8"\uFFFD");
    }
    buffer_add_char(metadata, '\0');
}

static void add_cost(struct buffer *metadata, enum meta name, uint32_t cost)
{
    char text[sizeof "4294967295"];
    if (cost)
        metadata_add(metadata, name, text, (size_t)(spell_decimal(text, cost) - text));
}

void metadata_add_key_settings(struct buffer *metadata, const passdoku_key_settings *settings)
{
    metadata_add(metadata, META_KEY_CHECK, settings->key_check, PASSDOKU_KEY_CHECK_SIZE - 1);
    if (settings->salt)
        metadata_add(metadata, META_SALT, settings->salt, strlen(settings->salt));
    add_cost(metadata, META_KDF_MEMORY, settings->kdf.memory_kib);
    add_cost(metadata, META_KDF_PASSES, settings->kdf.passes);
    add_cost(metadata, META_KDF_LANES, settings->kdf.lanes);
}

const char *metadata_get(struct span metadata, enum meta name)
{
    const char *items = (const char *)metadata.bytes, *value = NULL;
    for (size_t at = 0; at < metadata.size; at += 1 + strlen(items + at + 1) + 1)
        if (items[at] == (char)name)
            value = items + at + 1;
    return value;
}

/* What is not quoted from end to end stands for itself. */
static void add_value(struct buffer *metadata, enum meta name, const char *text)
{
    size_t size = strlen(text);
    while (size && strchr(BLANKS, text[size - 1]))
        size--;
    struct buffer value = {0};
    if (unquote(&value, text, size))
        metadata_add(metadata, name, (const char *)value.bytes, value.size);
    else
        metadata_add(metadata, name, text, size);
    metadata->failed |= value.failed;
    buffer_free(&value);
}

bool metadata_from_comment(struct buffer *metadata, const char *comment)
{
    comment += strspn(comment, "#" BLANKS);
    for (enum meta name = 0; name < METAS; name++) {
        const size_t size = strlen(meta_names[name]);
        if (strncasecmp(comment, meta_names[name], size) == 0 && comment[size] == ':') {
            add_value(metadata, name, comment + size + 1 + strspn(comment + size + 1, BLANKS));
            return true;
        }
    }
    return false;
}

const char *passdoku_puzzle_title(const passdoku_puzzle *puzzle)
{
    return metadata_get(puzzle->metadata, META_TITLE);
}

const char *passdoku_puzzle_id(const passdoku_puzzle *puzzle)
{
    return metadata_get(puzzle->metadata, META_ID);
}

const char *passdoku_puzzle_recipe(const passdoku_puzzle *puzzle)
{
    return metadata_get(puzzle->metadata, META_RECIPE);
}

static bool take_cost(uint32_t *cost, const char *text)
{
    uint64_t number = 0;
    const bool valid = !text || (scan_number(&text, &number) && !*text && number <= UINT32_MAX);
    *cost = (uint32_t)number;
    return valid;
}

static bool take_key_check(char check[PASSDOKU_KEY_CHECK_SIZE], const char *text)
{
    enum { LENGTH = PASSDOKU_KEY_CHECK_SIZE - 1 };
    const char *rest = text;
    if (text && scan_hex(&rest, (uint8_t[LENGTH / 2]){0}, LENGTH / 2) && !*rest)
        memcpy(check, text, LENGTH);
    return !text || *check;
}

bool passdoku_puzzle_key_settings(const passdoku_puzzle *puzzle, passdoku_key_settings *settings)
{
    const struct span metadata = puzzle->metadata;
    *settings = (passdoku_key_settings){.salt = metadata_get(metadata, META_SALT)};
    if (take_key_check(settings->key_check, metadata_get(metadata, META_KEY_CHECK)) &&
        take_cost(&settings->kdf.memory_kib, metadata_get(metadata, META_KDF_MEMORY)) &&
        take_cost(&settings->kdf.passes, metadata_get(metadata, META_KDF_PASSES)) &&
        take_cost(&settings->kdf.lanes, metadata_get(metadata, META_KDF_LANES)))
        return true;
    *settings = (passdoku_key_settings){0}; /* the others alone would make another key */
    return false;
}
