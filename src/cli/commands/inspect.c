#include <inttypes.h>

#include "cli/cipher/encrypted_file.h"
#include "cli/commands.h"
#include "cli/options/format.h"
#include "cli/passphrase/secret.h"
#include "cli/progress.h"

static void add_hex_line(struct buffer *text, const char *name, const uint8_t *bytes, size_t size)
{
    buffer_printf(text, "%-15s", name);
    buffer_add_hex(text, bytes, size);
    buffer_add_char(text, '\n');
}

static void add_header(struct buffer *text, const passdoku_encrypted_file *file)
{
    const passdoku_header *header = passdoku_encrypted_header(file);
    const int n = header->box.rows * header->box.columns;
    buffer_printf(text,
                  PASSDOKU_HEADER_FIRST_LINE "\n"
                                             "mode:          %s\n"
                                             "box:           %dx%d\n"
                                             "size:          %d\n"
                                             "kdf-memory:    %" PRIu32 "\n"
                                             "kdf-passes:    %" PRIu32 "\n"
                                             "kdf-lanes:     %" PRIu32 "\n",
                  passdoku_mode_names[header->mode], header->box.rows, header->box.columns, n,
                  header->kdf.memory_kib, header->kdf.passes, header->kdf.lanes);
    add_hex_line(text, "salt:", header->salt, sizeof header->salt);
    add_hex_line(text, "mac:", header->mac, sizeof header->mac);
    buffer_printf(text, "armor:         %s\n", passdoku_encrypted_has_armor(file) ? "yes" : "no");
}

/* The bytes that lie wholly in the block, with a dot for all but printable ASCII. */
static void add_as_text(struct buffer *text, const passdoku_block *block)
{
    buffer_printf(text, "as text:       ");
    const size_t shift = (8 - block->first_bit % 8) % 8;
    for (size_t i = 0; shift + 8 * (i + 1) <= block->bits; i++) {
        const int next = shift ? block->plaintext[i + 1] : 0;
        const uint8_t byte = (uint8_t)(block->plaintext[i] << shift | next >> (8 - shift));
        buffer_add_char(text, (char)(byte >= ' ' && byte <= '~' ? byte : '.'));
    }
    buffer_add_char(text, '\n');
}

static void add_puzzle(struct buffer *text, passdoku_context *context, const uint8_t *key,
                       passdoku_box box, uint64_t number)
{
    const char *recipe;
    passdoku_puzzle *puzzle;
    must(context, passdoku_keystream_recipe(context, &recipe, box, number), NULL);
    buffer_printf(text, "\n# recipe: %s\n", recipe);
    must(context, passdoku_generate(context, &puzzle, key, recipe), NULL);
    const passdoku_write_options bare = {PASSDOKU_FORMAT_GRID, .bare = true};
    must(context, passdoku_write_puzzle(context, buffer_writer(text), puzzle, &bare), NULL);
    passdoku_puzzle_free(puzzle);
}

static void add_block(struct buffer *text, const passdoku_block *block,
                      const passdoku_header *header, uint64_t number)
{
    const size_t n = (size_t)header->box.rows * (size_t)header->box.columns;
    const size_t mask_size = (n * n + 7) / 8, size = (block->bits + 7) / 8;
    buffer_printf(text, "\nblock:         %" PRIu64 "\nbits:          %zu, from bit %" PRIu64 "\n",
                  number, block->bits, block->first_bit);
    add_hex_line(text, "mask:", block->mask, mask_size);
    if (header->mode == PASSDOKU_MODE_WHITENED)
        add_hex_line(text, "whitened:", block->whitened, mask_size);
    add_hex_line(text, "ciphertext:", block->ciphertext, size);
    add_hex_line(text, "plaintext:", block->plaintext, size);
    add_as_text(text, block);
    if (header->mode == PASSDOKU_MODE_HASHED)
        buffer_printf(text, "note:          in hashed mode the mask is hashed, not XORed\n");
}

static void run(const struct call *call)
{
    check_key_options(call);
    const uint64_t number =
        call_number(call, OPT_BLOCK, 0, PASSDOKU_MAX_KEYSTREAM / PASSDOKU_MAX_CELLS);
    warn_of_ending(call, FORMAT_TEXT);
    struct infile in;
    struct outfile out;
    infile_open(&in, call->operands[0]);
    outfile_open(&out, call, number ? OUT_PRIVATE : 0);

    uint64_t expected;
    passdoku_encrypted_file *file = open_encrypted(call, &in, &expected);
    const passdoku_header *header = passdoku_encrypted_header(file);
    const uint8_t *key = number || key_is_given(call) ? unlock(call, file, in.name) : NULL;
    struct buffer text = {0};
    add_header(&text, file);
    outfile_put(&out, &text);

    passdoku_message_size size;
    passdoku_block block;
    progress_follow(call->context, expected);
    must(call->context, passdoku_encrypted_inspect(file, &size, &block, number), in.name);
    passdoku_set_progress(call->context, NULL, NULL);
    buffer_printf(&text,
                  "bytes:         %" PRIu64 "\nchunks:        %" PRIu64 "\nblocks:        %" PRIu64
                  "\nauthenticated: %s\n",
                  size.bytes, size.chunks, size.blocks, key ? "yes" : "no");
    if (number) {
        add_puzzle(&text, call->context, key, header->box, number);
        add_block(&text, &block, header, number);
    }
    outfile_put(&out, &text);
    buffer_free(&text);
    passdoku_wipe(&block, sizeof block);
    outfile_close(&out);
    infile_close(&in);
    warn_of_mask_mode(file);
}

const struct command inspect_command = {
    .name = "inspect",
    .operand = FILE_OPERAND,
    .summary = "show an encrypted file's header, or the puzzle behind a block",
    .description = "Shows the header of a file of the EXPERIMENTAL toy cipher; that needs no\n"
                   "passphrase. With one, it authenticates the whole file, and --block shows the\n"
                   "puzzle of a block, its mask before and after whitening, its ciphertext and\n"
                   "its plaintext. A block is the bits that one mask covers.\n",
    .examples = "  passdoku inspect note.pdk\n"
                "  passdoku inspect note.pdk --block 1\n",
    .options =
        (const struct takes[]){
            TAKES(BLOCK),
            TAKES(PASSPHRASE_FILE),
            TAKES(PASSPHRASE),
            {OPT_KEY, .help = "the file's key; others on this machine can see it"},
            TAKES(NO_KDF_LIMIT),
            REFUSES_SETTINGS,
            TAKES_COMMON,
        },
    .run = run,
};
