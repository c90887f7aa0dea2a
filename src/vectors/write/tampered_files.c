/* Encrypted files for the "decrypt" vectors: valid ones, and one for each way to be invalid. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cipher/chunk.h"
#include "cipher/encrypt.h"
#include "cipher/sink.h"
#include "vectors/write/published.h"

/* Chosen so that its armor has padding and a slash to tamper with. */
#define MESSAGE "Good morning"

enum { SHORT_SIZE = 5 };

struct tampering {
    passdoku_context *context;
    json_t *tests;
    passdoku_header header;
    uint8_t key[KEY_SIZE];
    bool no_memory;
};

/* Replaces the first `old` in a short valid file. */
struct edit {
    const char *flag, *comment, *old, *new;
};

static const struct edit header_edits[] = {
    {"UnknownVersion", "another version", "passdoku/1", "passdoku/0"},
    {"ChangedFirstLine", "the label is gone", "EXPERIMENTAL ", ""},
    {"UnknownMode", "no such mode", "mode=mask", "mode=none"},
    {"InvalidBox", "a box of 65 cells", "box=2x3", "box=5x13"},
    {"InvalidCost", "no passes", "passes=1", "passes=0"},
    {"InvalidCost", "memory of 2^32 KiB", "memory=32", "memory=4294967296"},
    {"HeaderSpelling", "a leading zero", "memory=32", "memory=032"},
    {"HeaderSpelling", "a capital hex digit", "salt=f0", "salt=F0"},
    {"HeaderSpelling", "a space", "box=2x3", "box=2x3 "},
    {"HeaderSpelling", "CR LF", "\n", "\r\n"},
    {"HeaderSpelling", "lines in another order", "mode=mask\nbox=2x3", "box=2x3\nmode=mask"},
    {"HeaderSpelling", "an extra line", "mac=", "note=x\nmac="},
    {"TooCostly", "too much memory", "memory=32", "memory=1048577"},
    {"TooCostly", "too many passes", "passes=1", "passes=17"},
    {"TooCostly", "too many lanes", "32\nkdf-passes=1\nkdf-lanes=1",
     "136\nkdf-passes=1\nkdf-lanes=17"},
    {"ChangedHeader", "another mode", "mode=mask", "mode=hashed"},
    {"ChangedHeader", "another box", "box=2x3", "box=3x2"},
    {"ChangedHeader", "another cost", "passes=1", "passes=2"},
    {"ChangedHeader", "another salt", "salt=f0", "salt=f1"},
    {"ChangedHeader", "another MAC", "mac=2", "mac=3"},
};

static const struct edit whitened_edits[] = {
    {NULL, "the message \"" MESSAGE "\"", "", ""},
    {"UnknownMode", "a capital letter", "mode=whitened", "mode=Whitened"},
    {"UnknownMode", "a part of the name", "mode=whitened", "mode=white"},
    {"ChangedHeader", "mask mode, whose tags are made alike", "mode=whitened", "mode=mask"},
    {"ChangedHeader", "hashed mode", "mode=whitened", "mode=hashed"},
    {"ChangedHeader", "another box", "box=2x3", "box=3x2"},
    {"ChangedHeader", "another salt", "salt=e0", "salt=e1"},
};

static const struct edit armor_edits[] = {
    {NULL, "armor", "", ""},
    {NULL, "armor after a byte order mark", "", "\xEF\xBB\xBF"},
    {NULL, "armor with blanks before and in it", ARMOR_BEGIN "\ncG",
     "\r\n " ARMOR_BEGIN "\r\n\tc G"},
    {NULL, "armor wrapped inside its end line", "END EXPER", "END\nEX PER"},
    {NULL, "armor with no last line ending", ARMOR_END "\n", ARMOR_END},
    {"DamagedArmor", "text before it", "", " Hello\n"},
    {"DamagedArmor", "a byte order mark after a blank", "", " \xEF\xBB\xBF"},
    {"DamagedArmor", "text after it", ARMOR_END "\n", ARMOR_END "\nBye\n"},
    {"DamagedArmor", "no end line", ARMOR_END "\n", ""},
    {"DamagedArmor", "a foreign character", "cGFz", "cG*Fz"},
    {"DamagedArmor", "a byte above 127", "/", "\xAF"},
    {"DamagedArmor", "no padding", "==", ""},
    {"DamagedArmor", "padding before the end", "cGFz", "cA==YXM="},
    {"DamagedArmor", "unused bits that are set", "w==", "x=="},
};

/* The chunks that a file is put together from, and then what can be done to its end. */
enum step {
    DONE,
    FIRST,
    SECOND,
    THIRD_AND_FINAL,
    FULL_AND_ONLY,
    SHORT_AND_ONLY,
    SHORT_NOT_FINAL,
    EMPTY_AND_ONLY,
    EMPTY_SECOND,
    ADD_BYTE,
    CUT_BYTE,
    FLIP_TAG,
    FLIP_CIPHERTEXT
};

static const struct {
    uint64_t index;
    bool final;
    size_t size;
} chunks[ADD_BYTE] = {
    [FIRST] = {0, false, CHUNK_SIZE},          [SECOND] = {1, false, CHUNK_SIZE},
    [THIRD_AND_FINAL] = {2, true, SHORT_SIZE}, [FULL_AND_ONLY] = {0, true, CHUNK_SIZE},
    [SHORT_AND_ONLY] = {0, true, SHORT_SIZE},  [SHORT_NOT_FINAL] = {0, false, SHORT_SIZE},
    [EMPTY_AND_ONLY] = {0, true, 0},           [EMPTY_SECOND] = {1, true, 0},
};

static const struct {
    const char *flag, *comment;
    bool releases_full_chunk;
    enum step steps[5];
} assemblies[] = {
    {NULL, "an empty message", false, {EMPTY_AND_ONLY}},
    {NULL, "one short chunk", false, {SHORT_AND_ONLY}},
    {NULL, "one full chunk", true, {FULL_AND_ONLY}},
    {NULL, "three chunks", true, {FIRST, SECOND, THIRD_AND_FINAL}},
    {"ChangedChunk", "a bit of the ciphertext", false, {SHORT_AND_ONLY, FLIP_CIPHERTEXT}},
    {"ChangedChunk", "a bit of the tag", false, {SHORT_AND_ONLY, FLIP_TAG}},
    {"ChangedChunk", "a bit in the second chunk", true, {FIRST, SECOND, FLIP_TAG, THIRD_AND_FINAL}},
    {"ReorderedChunks", "two chunks swapped", false, {SECOND, FIRST, THIRD_AND_FINAL}},
    {"ReorderedChunks", "a chunk twice", true, {FIRST, FIRST, SECOND, THIRD_AND_FINAL}},
    {"MissingChunk", "no first chunk", false, {SECOND, THIRD_AND_FINAL}},
    {"MissingChunk", "no second chunk", true, {FIRST, THIRD_AND_FINAL}},
    {"Truncated", "inside the header", false, {CUT_BYTE}},
    {"Truncated", "after the header", false, {DONE}},
    {"Truncated", "inside the tag", false, {SHORT_AND_ONLY, CUT_BYTE}},
    {"Truncated", "after a whole chunk", false, {FIRST}},
    {"Truncated", "a short chunk that is not final", false, {SHORT_NOT_FINAL}},
    {"TrailingBytes", "after a short chunk", false, {SHORT_AND_ONLY, ADD_BYTE}},
    {"TrailingBytes", "after a full chunk", false, {FULL_AND_ONLY, ADD_BYTE}},
    {"EmptyChunk", "an empty final chunk with a right tag", true, {FIRST, EMPTY_SECOND}},
};

static void discard(struct tampering *tampering, struct buffer *bytes)
{
    tampering->no_memory |= bytes->failed;
    buffer_free(bytes);
}

static void add_file(struct tampering *tampering, const char *flag, const char *comment,
                     const char *passphrase, const struct buffer *file)
{
    suite_add(tampering->tests, flag, comment,
              json_pack("{so so}", "passphrase", json_of_bytes(passphrase, strlen(passphrase)),
                        "file", json_of_runs(file->bytes, file->size)));
}

static void add_edit(struct tampering *tampering, const struct buffer *valid, struct edit edit)
{
    const uint8_t *place = memmem(valid->bytes, valid->size, edit.old, strlen(edit.old));
    assert(place);
    const size_t before = (size_t)(place - valid->bytes), after = before + strlen(edit.old);
    struct buffer file = {0};
    buffer_add(&file, valid->bytes, before);
    buffer_add(&file, edit.new, strlen(edit.new));
    buffer_add(&file, valid->bytes + after, valid->size - after);
    add_file(tampering, edit.flag, edit.comment, PUBLISHED_PASSPHRASE, &file);
    discard(tampering, &file);
}

static void add_utf16(struct tampering *tampering, const struct buffer *armor, bool big_endian)
{
    struct buffer file = {0};
    buffer_add(&file, big_endian ? "\xFE\xFF" : "\xFF\xFE", 2);
    for (size_t i = 0; i < armor->size; i++) {
        const uint8_t unit[3] = {0, armor->bytes[i], 0};
        buffer_add(&file, big_endian ? unit : unit + 1, 2);
    }
    add_file(tampering, NULL, big_endian ? "armor in UTF-16BE" : "armor in UTF-16LE",
             PUBLISHED_PASSPHRASE, &file);
    discard(tampering, &file);
}

static passdoku_status encrypt_short(struct tampering *tampering, struct buffer *file, bool armor)
{
    struct span message = {(const uint8_t *)MESSAGE, strlen(MESSAGE)};
    return encrypt_with(tampering->context, buffer_writer(file), span_reader(&message),
                        tampering->header, tampering->key, armor);
}

static passdoku_status add_armor_in_armor(struct tampering *tampering, const struct buffer *armor)
{
    struct buffer file = {0};
    struct sink sink;
    passdoku_status status = sink_open(&sink, tampering->context, buffer_writer(&file), true);
    if (!status)
        status = sink_write(&sink, armor->bytes, armor->size);
    if (!status)
        status = sink_close(&sink);
    add_file(tampering, "DamagedArmor", "armor in armor", PUBLISHED_PASSPHRASE, &file);
    discard(tampering, &file);
    return status;
}

static passdoku_status add_mask_edits(struct tampering *tampering, const struct buffer *file,
                                      const struct buffer *armor)
{
    add_file(tampering, NULL, "the message \"" MESSAGE "\"", PUBLISHED_PASSPHRASE, file);
    add_file(tampering, "WrongPassphrase", "a space too many", PUBLISHED_PASSPHRASE " ", file);
    add_file(tampering, "Truncated", "an empty file", PUBLISHED_PASSPHRASE, &(struct buffer){0});
    for (size_t i = 0; i < COUNT(header_edits); i++)
        add_edit(tampering, file, header_edits[i]);
    add_utf16(tampering, armor, false);
    add_utf16(tampering, armor, true);
    for (size_t i = 0; i < COUNT(armor_edits); i++)
        add_edit(tampering, armor, armor_edits[i]);
    return add_armor_in_armor(tampering, armor);
}

static void add_whitened_edits(struct tampering *tampering, const struct buffer *file,
                               const struct buffer *armor)
{
    for (size_t i = 0; i < COUNT(whitened_edits); i++)
        add_edit(tampering, file, whitened_edits[i]);
    add_file(tampering, "WrongPassphrase", "a space too many", PUBLISHED_PASSPHRASE " ", file);
    add_file(tampering, NULL, "armor", PUBLISHED_PASSPHRASE, armor);
}

static passdoku_status add_edited_files(struct tampering *tampering)
{
    struct buffer file = {0}, armor = {0};
    passdoku_status status = encrypt_short(tampering, &file, false);
    if (!status)
        status = encrypt_short(tampering, &armor, true);
    if (!status && tampering->header.mode == PASSDOKU_MODE_WHITENED)
        add_whitened_edits(tampering, &file, &armor);
    else if (!status)
        status = add_mask_edits(tampering, &file, &armor);
    discard(tampering, &file);
    discard(tampering, &armor);
    return status;
}

/*
 * All modes XOR a keystream, so sealing zeros and then sealing the result gives a ciphertext of
 * zeros, which a vector can hold as one number.
 */
static passdoku_status seal_chunks(struct tampering *tampering, struct chunk *sealed)
{
    struct cipher cipher;
    passdoku_status status =
        cipher_start(&cipher, tampering->context, &tampering->header, tampering->key);
    for (size_t i = FIRST; !status && i < COUNT(chunks); i++) {
        struct chunk *chunk = &sealed[i];
        chunk->index = chunks[i].index;
        chunk->final = chunks[i].final;
        chunk->size = chunks[i].size;
        status = chunk_seal(&cipher, chunk);
        memcpy(chunk->plain, chunk->stored, chunk->size);
        if (!status)
            status = chunk_seal(&cipher, chunk);
    }
    cipher_end(&cipher);
    return status;
}

static void assemble(struct buffer *file, const passdoku_header *header, const struct chunk *sealed,
                     const enum step *step)
{
    const size_t tag = tag_size(header->mode);
    char text[MAX_HEADER];
    buffer_add(file, text, header_spell(text, header));
    for (; *step != DONE && !file->failed; step++)
        if (*step == ADD_BYTE)
            buffer_add_char(file, '\n');
        else if (*step == CUT_BYTE)
            file->size--;
        else if (*step == FLIP_TAG)
            file->bytes[file->size - 1] ^= 1;
        else if (*step == FLIP_CIPHERTEXT)
            file->bytes[file->size - tag - 1] ^= 1;
        else
            buffer_add(file, sealed[*step].stored, sealed[*step].size + tag);
}

static passdoku_status add_assembled_files(struct tampering *tampering, passdoku_mode mode)
{
    tampering->header.mode = mode;
    header_mac(tampering->header.mac, &tampering->header, tampering->key);
    struct chunk *sealed = calloc(COUNT(chunks), sizeof *sealed);
    const passdoku_status status =
        sealed ? seal_chunks(tampering, sealed) : FAIL_NO_MEMORY(tampering->context);

    for (size_t i = 0; !status && i < COUNT(assemblies); i++) {
        char comment[80];
        snprintf(comment, sizeof comment, "%s mode: %s", passdoku_mode_names[mode],
                 assemblies[i].comment);
        struct buffer file = {0};
        assemble(&file, &tampering->header, sealed, assemblies[i].steps);
        add_file(tampering, assemblies[i].flag, comment, PUBLISHED_PASSPHRASE, &file);
        discard(tampering, &file);
        if (mode != PASSDOKU_MODE_HASHED && assemblies[i].releases_full_chunk) {
            json_t *test = json_array_get(tampering->tests, json_array_size(tampering->tests) - 1);
            json_array_append_new(json_object_get(test, "flags"), json_string("Slow"));
        }
    }
    free(sealed);
    return status;
}

static passdoku_status use_cost(struct tampering *tampering, passdoku_kdf kdf)
{
    tampering->header.kdf = kdf;
    return key_derive(tampering->context, tampering->key, PUBLISHED_PASSPHRASE,
                      strlen(PUBLISHED_PASSPHRASE), tampering->header.salt, kdf);
}

static passdoku_status add_file_at_the_limit(struct tampering *tampering)
{
    struct buffer file = {0};
    passdoku_status status = use_cost(tampering, (passdoku_kdf){128, 16, 16});
    if (!status)
        status = encrypt_short(tampering, &file, false);
    add_file(tampering, NULL, "as many passes and lanes as are allowed", PUBLISHED_PASSPHRASE,
             &file);
    discard(tampering, &file);
    return status;
}

/* The edited and the assembled files of one mode. The bytes of their salt count up from `salt`. */
static passdoku_status add_files_of(struct tampering *tampering, passdoku_mode mode, int salt)
{
    /* Masks of 36 bits do not end where a chunk does. */
    tampering->header = (passdoku_header){.mode = mode, .box = {2, 3}};
    for (int i = 0; i < SALT_SIZE; i++)
        tampering->header.salt[i] = (uint8_t)(salt + i);
    passdoku_status status = use_cost(tampering, KDF_CHEAP);
    if (!status)
        status = add_edited_files(tampering);
    return status ? status : add_assembled_files(tampering, mode);
}

passdoku_status add_tampered_files(passdoku_context *context, json_t *tests)
{
    struct tampering tampering = {.context = context, .tests = tests};
    passdoku_status status = add_files_of(&tampering, PASSDOKU_MODE_MASK, 0xf0);
    if (!status)
        status = add_assembled_files(&tampering, PASSDOKU_MODE_HASHED);
    if (!status)
        status = add_file_at_the_limit(&tampering);
    return !status && tampering.no_memory ? FAIL_NO_MEMORY(context) : status;
}

passdoku_status add_tampered_whitened_files(passdoku_context *context, json_t *tests)
{
    struct tampering tampering = {.context = context, .tests = tests};
    const passdoku_status status = add_files_of(&tampering, PASSDOKU_MODE_WHITENED, 0xe0);
    return !status && tampering.no_memory ? FAIL_NO_MEMORY(context) : status;
}
