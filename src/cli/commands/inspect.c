#include <inttypes.h>

#include "cipher/keystream.h"
#include "cipher/whiten.h"
#include "cli/commands.h"
#include "cli/io/infile.h"
#include "cli/options/format.h"
#include "cli/passphrase/secret.h"
#include "cli/io/encrypted_file.h"
#include "cli/progress.h"
#include "sudoku/formats/write_text.h"
#include "sudoku/generate/plain_puzzle.h"

/* The bits of a message that one mask covers, moved to the start of a byte. */
struct block {
    uint64_t number;
    uint64_t start, end; /* in bits */
    size_t bits;         /* how many of them the message has */
    uint8_t ciphertext[MAX_MASK_SIZE], plaintext[MAX_MASK_SIZE];
};

/* A block may lie across two chunks. In hashed mode, authenticating has decrypted the chunk. */
static void collect(struct block *block, const struct chunk *chunk, passdoku_mode mode)
{
    const uint64_t chunk_start = 8 * chunk->index * CHUNK_SIZE;
    const uint64_t from = MAX(block->start, chunk_start);
    const uint64_t to = MIN(block->end, chunk_start + 8 * chunk->size);
    if (from >= to)
        return;
    const size_t offset = (size_t)(from - chunk_start), count = (size_t)(to - from);
    mask_xor(block->ciphertext, block->bits, chunk->stored, offset, count);
    if (mode == PASSDOKU_MODE_HASHED)
        mask_xor(block->plaintext, block->bits, chunk->plain, offset, count);
    block->bits += count;
}

/* Returns the size of the message. */
static uint64_t read_chunks(const struct call *call, struct opener *opener, struct block *block,
                            const char *name)
{
    uint64_t size = 0;
    do {
        must(call->context, opener_next(opener), name);
        collect(block, &opener->chunk, opener->header.mode);
        size += opener->chunk.size;
        progress_update(size);
    } while (!opener->chunk.final);
    return size;
}

static void add_hex_line(struct buffer *text, const char *name, const uint8_t *bytes, size_t size)
{
    buffer_printf(text, "%-15s", name);
    buffer_add_hex(text, bytes, size);
    buffer_add_char(text, '\n');
}

static void add_header(struct buffer *text, const struct opener *opener)
{
    const struct header *header = &opener->header;
    const int n = box_symbols(header->box);
    buffer_printf(text,
                  HEADER_FIRST_LINE "\n"
                                    "mode:          %s\n"
                                    "box:           %dx%d\n"
                                    "size:          %d\n"
                                    "kdf-memory:    %" PRIu32 "\n"
                                    "kdf-passes:    %" PRIu32 "\n"
                                    "kdf-lanes:     %" PRIu32 "\n",
                  mode_names[header->mode], header->box.rows, header->box.columns, n,
                  header->kdf.memory_kib, header->kdf.passes, header->kdf.lanes);
    add_hex_line(text, "salt:", header->salt, SALT_SIZE);
    add_hex_line(text, "mac:", header->mac, HASH_SIZE);
    buffer_printf(text, "armor:         %s\n", opener->source.armor ? "yes" : "no");
}

/* The bytes that lie wholly in the block, with a dot for all but printable ASCII. */
static void add_as_text(struct buffer *text, const struct block *block)
{
    buffer_printf(text, "as text:       ");
    for (size_t at = (8 - block->start % 8) % 8; at + 8 <= block->bits; at += 8) {
        uint8_t byte = 0;
        mask_xor(&byte, 0, block->plaintext, at, 8);
        buffer_add_char(text, (char)(byte >= ' ' && byte <= '~' ? byte : '.'));
    }
    buffer_add_char(text, '\n');
}

static void add_block(struct buffer *text, struct block *block, const struct cipher *cipher)
{
    const struct recipe recipe = keystream_recipe(cipher->header.box, block->number);
    char line[RECIPE_LINE_SIZE];
    recipe_spell(line, &recipe);
    struct masked_grid puzzle;
    must_have_memory(generate(&puzzle, cipher->layout, cipher->key, &recipe));
    buffer_printf(text, "\n# recipe: %s\n", line);
    uint8_t cells[MAX_CELLS];
    write_as_text(text, masked_grid_view(cells, &puzzle, VIEW_PUZZLE),
                  style_of(PASSDOKU_FORMAT_GRID));
    buffer_printf(text, "\nblock:         %" PRIu64 "\nbits:          %zu, from bit %" PRIu64 "\n",
                  block->number, block->bits, block->start);

    uint8_t mask[MAX_MASK_SIZE];
    mask_pack(mask, &puzzle);
    add_hex_line(text, "mask:", mask, mask_size(cipher->layout));
    if (cipher->header.mode == PASSDOKU_MODE_WHITENED) {
        whiten(mask, cipher->layout, cipher->whitening_key, block->number);
        add_hex_line(text, "whitened:", mask, mask_size(cipher->layout));
    }
    const bool hashed = cipher->header.mode == PASSDOKU_MODE_HASHED;
    if (!hashed) {
        mask_xor(block->plaintext, 0, block->ciphertext, 0, block->bits);
        mask_xor(block->plaintext, 0, mask, 0, block->bits);
    }
    add_hex_line(text, "ciphertext:", block->ciphertext, bytes_holding(block->bits));
    add_hex_line(text, "plaintext:", block->plaintext, bytes_holding(block->bits));
    add_as_text(text, block);
    if (hashed)
        buffer_printf(text, "note:          in hashed mode the mask is hashed, not XORed\n");
    passdoku_wipe(&puzzle, sizeof puzzle);
    passdoku_wipe(mask, sizeof mask);
}

static void run(const struct call *call)
{
    check_key_options(call);
    struct block block = {.number = call_number(call, OPT_BLOCK, 0, MAX_KEYSTREAM / MAX_CELLS)};
    warn_of_ending(call, FORMAT_TEXT);
    struct infile in;
    struct outfile out;
    infile_open(&in, call->operands[0]);
    outfile_open(&out, call, block.number ? OUT_PRIVATE : 0);

    uint64_t expected;
    struct opener *opener = open_encrypted(call, &in, &expected);
    if (block.number || key_is_given(call))
        unlock(call, opener, in.name);
    struct buffer text = {0};
    add_header(&text, opener);
    outfile_put(&out, &text);

    const uint64_t cells = (uint64_t)box_grid_cells(opener->header.box);
    block.end = block.number * cells;
    block.start = block.number ? block.end - cells : 0;
    progress_start(expected, "bytes");
    const uint64_t size = read_chunks(call, opener, &block, in.name);
    const uint64_t blocks =
        opener->header.mode == PASSDOKU_MODE_HASHED ? 1 : masks_covering(opener->header.box, size);
    if (block.number > blocks)
        die(EXIT_TROUBLE, "%s: there is no block %" PRIu64 "; it has %" PRIu64, in.name,
            block.number, blocks);

    buffer_printf(&text,
                  "bytes:         %" PRIu64 "\nchunks:        %" PRIu64 "\nblocks:        %" PRIu64
                  "\nauthenticated: %s\n",
                  size, opener->chunks, blocks, opener->unlocked ? "yes" : "no");
    if (block.number)
        add_block(&text, &block, &opener->cipher);
    outfile_put(&out, &text);
    buffer_free(&text);
    passdoku_wipe(&block, sizeof block);
    outfile_close(&out);
    infile_close(&in);
    warn_of_mask_mode(opener);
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
