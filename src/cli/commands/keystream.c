#include "cipher/keystream.h"
#include "cli/commands.h"
#include "cli/options/format.h"
#include "cli/options/shape.h"
#include "cli/passphrase/secret.h"
#include "cli/progress.h"
#include "sudoku/generate/plain_puzzle.h"

static void print(const struct call *call, struct outfile *out, passdoku_box box, uint64_t size,
                  enum format format)
{
    const uint8_t *key = secret_key(call);
    /* Eight masks give n² whole bytes, so with steps of those no mask is dug twice. */
    const size_t step =
        generate_batch(box_grid_cells(box), call->context->jobs) / 8 * (size_t)box_grid_cells(box);
    struct buffer bytes = {0}, hex = {0};

    progress_start(size, "bytes");
    for (uint64_t at = 0; at < size; at += step) {
        const size_t part = (size_t)MIN(step, size - at);
        bytes.size = 0;
        must_have_memory(buffer_extend(&bytes, part));
        must(call->context,
             passdoku_keystream(call->context, bytes.bytes, part, key, box.rows, box.columns, at),
             NULL);
        if (format == FORMAT_HEX) {
            buffer_add_hex(&hex, bytes.bytes, part);
            if (at + part == size)
                buffer_add_char(&hex, '\n');
        }
        outfile_put(out, format == FORMAT_HEX ? &hex : &bytes);
        progress_update(at + part);
    }
    buffer_free(&bytes);
    buffer_free(&hex);
}

static void run(const struct call *call)
{
    if (!given(call, OPT_BYTES))
        die(EXIT_TROUBLE, "keystream needs --bytes N: how many bytes to print");
    const uint64_t size = call_number(call, OPT_BYTES, 0, MAX_KEYSTREAM);
    const passdoku_box box = call_box(call, CIPHER_DEFAULT_BOX);
    static const enum format formats[] = {FORMAT_HEX, FORMAT_RAW, FORMAT_END};
    const enum format format = given(call, OPT_FORMAT) ? call_format(call, formats) : FORMAT_HEX;
    if (!given(call, OPT_FORMAT))
        warn_of_ending(call, format);
    check_key_options(call);

    struct outfile out;
    outfile_open(&out, call, OUT_PRIVATE);
    if (format == FORMAT_RAW)
        outfile_refuse_terminal(&out, "-o FILE or --format hex");
    say_experimental(PASSDOKU_MODE_MASK);
    print(call, &out, box, size, format);
    outfile_close(&out);
}

const struct command keystream_command = {
    .name = "keystream",
    .summary = "print a passphrase's EXPERIMENTAL keystream of masks",
    .description = "Prints the masks of a passphrase's keystream puzzles, joined: the keystream\n"
                   "of the EXPERIMENTAL toy cipher's mask mode. It is broken, and the same each\n"
                   "time for a passphrase and salt. It is for study, not for real secrets.\n",
    .examples = "  passdoku keystream --bytes 64\n"
                "  passdoku keystream --bytes 10000 --size 9 --format raw -o masks.bin\n",
    .options =
        (const struct takes[]){
            TAKES(BYTES),
            TAKES_CIPHER_BOX,
            {OPT_FORMAT, .help = "hex (default) or raw"},
            TAKES_KEY,
            TAKES_COMMON,
        },
    .run = run,
};
