#include <inttypes.h>
#include <stdio.h>

#include "base/json.h"
#include "cli/cipher/encrypted_file.h"
#include "cli/commands.h"
#include "cli/options/format.h"
#include "cli/passphrase/secret.h"
#include "cli/progress.h"

enum { VALUE_COLUMN = 15 };

/* Lines of "name: value", or the members of one JSON object. */
struct fields {
    struct buffer text;
    bool json;
};

/* A line has hyphens in its name, as the header does, where JSON has underscores. */
static void start_line(struct buffer *text, const char *name)
{
    int column = 0;
    for (; name[column]; column++)
        buffer_add_char(text, (char)(name[column] == '_' ? '-' : name[column]));
    buffer_printf(text, "%-*s", VALUE_COLUMN - column, ":");
}

static void add_word(struct fields *fields, const char *name, const char *word)
{
    if (fields->json) {
        json_put_text(&fields->text, name, word);
    } else {
        start_line(&fields->text, name);
        buffer_printf(&fields->text, "%s\n", word);
    }
}

static void add_number(struct fields *fields, const char *name, uint64_t number)
{
    if (fields->json) {
        json_put_integer(&fields->text, name, (int64_t)number);
    } else {
        start_line(&fields->text, name);
        buffer_printf(&fields->text, "%" PRIu64 "\n", number);
    }
}

static void add_boolean(struct fields *fields, const char *name, bool truth)
{
    if (fields->json)
        json_put_boolean(&fields->text, name, truth);
    else
        add_word(fields, name, truth ? "yes" : "no");
}

static void add_hex(struct fields *fields, const char *name, const uint8_t *bytes, size_t size)
{
    if (fields->json) {
        json_put_hex(&fields->text, name, bytes, size);
    } else {
        start_line(&fields->text, name);
        buffer_add_hex(&fields->text, bytes, size);
        buffer_add_char(&fields->text, '\n');
    }
}

static void add_header(struct fields *fields, const passdoku_encrypted_file *file)
{
    const passdoku_header *header = passdoku_encrypted_header(file);
    char box[24];
    snprintf(box, sizeof box, "%dx%d", header->box.rows, header->box.columns);
    if (fields->json) {
        json_open(&fields->text, NULL, '{');
        json_put_text(&fields->text, "format", PASSDOKU_HEADER_FIRST_LINE);
    } else {
        buffer_add_text(&fields->text, PASSDOKU_HEADER_FIRST_LINE "\n");
    }
    add_word(fields, "mode", passdoku_mode_names[header->mode]);
    add_word(fields, "box", box);
    add_number(fields, "size", (uint64_t)header->box.rows * (uint64_t)header->box.columns);
    add_number(fields, "kdf_memory", header->kdf.memory_kib);
    add_number(fields, "kdf_passes", header->kdf.passes);
    add_number(fields, "kdf_lanes", header->kdf.lanes);
    add_hex(fields, "salt", header->salt, sizeof header->salt);
    add_hex(fields, "mac", header->mac, sizeof header->mac);
    add_boolean(fields, "armor", passdoku_encrypted_has_armor(file));
}

/* The bytes that lie wholly in the block, with a dot for all but printable ASCII. */
static void add_as_text(struct buffer *text, const passdoku_block *block)
{
    start_line(text, "as text");
    const size_t shift = (8 - block->first_bit % 8) % 8;
    for (size_t i = 0; shift + 8 * (i + 1) <= block->bits; i++) {
        const int next = shift ? block->plaintext[i + 1] : 0;
        const uint8_t byte = (uint8_t)(block->plaintext[i] << shift | next >> (8 - shift));
        buffer_add_char(text, (char)(byte >= ' ' && byte <= '~' ? byte : '.'));
    }
    buffer_add_char(text, '\n');
}

/* JSON has only the recipe, from which generate makes the puzzle in any format. */
static void add_puzzle(struct fields *fields, passdoku_context *context, const uint8_t *key,
                       passdoku_box box, uint64_t number)
{
    struct buffer *text = &fields->text;
    const char *recipe;
    must(context, passdoku_keystream_recipe(context, &recipe, box, number), NULL);
    if (fields->json) {
        json_put_text(text, "recipe", recipe);
        return;
    }
    passdoku_puzzle *puzzle;
    buffer_printf(text, "\n# recipe: %s\n", recipe);
    must(context, passdoku_generate(context, &puzzle, key, recipe), NULL);
    const passdoku_write_options bare = {PASSDOKU_FORMAT_GRID, .bare = true};
    const passdoku_status status =
        passdoku_write_puzzle(context, buffer_writer(text), puzzle, &bare);
    must_have_memory(!text->failed);
    must(context, status, NULL);
    passdoku_puzzle_free(puzzle);
    buffer_add_char(text, '\n');
}

static void add_block(struct fields *fields, const passdoku_block *block,
                      const passdoku_header *header, uint64_t number)
{
    const size_t n = (size_t)header->box.rows * (size_t)header->box.columns;
    const size_t mask_size = (n * n + 7) / 8, size = (block->bits + 7) / 8;
    add_number(fields, "block", number);
    if (fields->json) {
        add_number(fields, "bits", block->bits);
        add_number(fields, "first_bit", block->first_bit);
    } else {
        start_line(&fields->text, "bits");
        buffer_printf(&fields->text, "%zu, from bit %" PRIu64 "\n", block->bits, block->first_bit);
    }
    add_hex(fields, "mask", block->mask, mask_size);
    if (header->mode == PASSDOKU_MODE_WHITENED)
        add_hex(fields, "whitened", block->whitened, mask_size);
    add_hex(fields, "ciphertext", block->ciphertext, size);
    add_hex(fields, "plaintext", block->plaintext, size);
    if (!fields->json)
        add_as_text(&fields->text, block);
    if (header->mode == PASSDOKU_MODE_HASHED)
        add_word(fields, "note", "in hashed mode the mask is hashed, not XORed");
}

/* Reads the rest of the file. `key` is NULL if it is locked, and `number` is 0 for no block. */
static void add_message(struct fields *fields, passdoku_context *context,
                        passdoku_encrypted_file *file, const char *name, const uint8_t *key,
                        uint64_t number)
{
    const passdoku_header *header = passdoku_encrypted_header(file);
    passdoku_message_size size;
    passdoku_block block;
    must(context, passdoku_encrypted_inspect(file, &size, &block, number), name);
    passdoku_set_progress(context, NULL, NULL);
    add_number(fields, "bytes", size.bytes);
    add_number(fields, "chunks", size.chunks);
    add_number(fields, "blocks", size.blocks);
    add_boolean(fields, "authenticated", key != NULL);
    if (number) {
        add_puzzle(fields, context, key, header->box, number);
        add_block(fields, &block, header, number);
    }
    passdoku_wipe(&block, sizeof block);
}

static void run(const struct call *call)
{
    check_key_options(call);
    const uint64_t number =
        call_number(call, OPT_BLOCK, 0, PASSDOKU_MAX_KEYSTREAM / PASSDOKU_MAX_CELLS);
    const bool show_key = given(call, OPT_SHOW_KEY), shows_secret = number || show_key;
    struct fields fields = {.json = given(call, OPT_FORMAT) && call_wants_json(call)};
    if (!given(call, OPT_FORMAT))
        warn_of_ending(call, FORMAT_TEXT);
    struct infile in;
    struct outfile out;
    infile_open(&in, call->operands[0]);
    outfile_open(&out, call, shows_secret ? OUT_PRIVATE : 0);

    uint64_t expected;
    passdoku_encrypted_file *file = open_encrypted(call, &in, &expected);
    const uint8_t *key = shows_secret || key_is_given(call) ? unlock(call, file, in.name) : NULL;
    add_header(&fields, file);
    if (!fields.json) /* the header of a damaged file is worth seeing, but half an object is not */
        outfile_put(&out, &fields.text);

    progress_follow(call->context, expected);
    add_message(&fields, call->context, file, in.name, key, number);
    if (show_key) /* last, so that no failure comes between spelling it and wiping it */
        add_hex(&fields, "key", key, PASSDOKU_KEY_SIZE);
    if (fields.json)
        json_end_line(&fields.text);
    outfile_put(&out, &fields.text);
    buffer_free(&fields.text);
    outfile_close(&out);
    infile_close(&in);
    warn_of_mask_mode(file);
}

const struct command inspect_command = {
    .name = "inspect",
    .operand = FILE_OPERAND,
    .summary = "show an encrypted file's header, its key or a block's puzzle",
    .description = "Shows the header of a file of the EXPERIMENTAL toy cipher; that needs no\n"
                   "passphrase. With one, it authenticates the whole file, and --block shows the\n"
                   "puzzle of a block, its mask before and after whitening, its ciphertext and\n"
                   "its plaintext. A block is the bits that one mask covers. --show-key prints\n"
                   "the key that the passphrase and the file's salt give. It opens this one file,\n"
                   "as --key, and with it keystream makes the file's masks.\n",
    .examples = "  passdoku inspect note.pdk\n"
                "  passdoku inspect note.pdk --block 1\n"
                "  passdoku inspect note.pdk --show-key --format json\n",
    .options =
        (const struct takes[]){
            TAKES(BLOCK),
            TAKES(SHOW_KEY),
            TAKES_TEXT_OR_JSON,
            TAKES(PASSPHRASE_FILE),
            TAKES(PASSPHRASE),
            {OPT_KEY, .help = "from --show-key; others on this machine can see it"},
            TAKES(NO_KDF_LIMIT),
            REFUSES_SETTINGS,
            TAKES_COMMON,
        },
    .run = run,
};
