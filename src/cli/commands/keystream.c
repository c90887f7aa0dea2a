#include "cli/commands.h"
#include "cli/options/design.h"
#include "cli/options/format.h"
#include "cli/options/shape.h"
#include "cli/passphrase/secret.h"
#include "cli/progress.h"

static bool write_hex(void *out, const uint8_t *bytes, size_t size)
{
    struct buffer hex = {0};
    buffer_add_hex(&hex, bytes, size);
    outfile_put(out, &hex);
    buffer_free(&hex);
    return true;
}

static void print(const struct call *call, struct outfile *out, passdoku_design design,
                  passdoku_box box, uint64_t size, enum format format)
{
    const uint8_t *key = secret_key(call);
    const passdoku_writer raw = outfile_writer(out), hex = {write_hex, out};
    progress_follow(call->context, given(call, OPT_BYTES) ? size : 0);
    must(call->context,
         passdoku_write_design(call->context, format == FORMAT_HEX ? hex : raw, key, design, box,
                               size),
         NULL);
    if (format == FORMAT_HEX && !raw.write(raw.user, (const uint8_t *)"\n", 1))
        leave(EXIT_TROUBLE);
}

static void run(const struct call *call)
{
    const bool endless = !given(call, OPT_BYTES);
    const uint64_t size =
        call_number(call, OPT_BYTES, PASSDOKU_MAX_KEYSTREAM, PASSDOKU_MAX_KEYSTREAM);
    const passdoku_box box = call_box(call, PASSDOKU_CIPHER_BOX);
    const passdoku_design design = call_design(call);
    static const enum format formats[] = {FORMAT_HEX, FORMAT_RAW, FORMAT_END};
    const enum format format = given(call, OPT_FORMAT) ? call_format(call, formats)
                               : endless               ? FORMAT_RAW
                                                       : FORMAT_HEX;
    if (!given(call, OPT_FORMAT))
        warn_of_ending(call, format);
    check_key_options(call);

    struct outfile out;
    outfile_open(&out, call, OUT_PRIVATE);
    if (endless && !outfile_until_closed(&out))
        die(EXIT_TROUBLE, "without --bytes N the keystream has no end, so it goes only to a pipe");
    if (format == FORMAT_RAW)
        outfile_refuse_terminal(&out, "-o FILE or --format hex");
    say_experimental(PASSDOKU_MODE_MASK);
    print(call, &out, design, box, size, format);
    outfile_close(&out);
}

const struct command keystream_command = {
    .name = "keystream",
    .summary = "print a passphrase's EXPERIMENTAL keystream of masks",
    .description =
        "Prints the masks of a passphrase's keystream puzzles, joined: the keystream of\n"
        "the EXPERIMENTAL toy cipher's mask mode, which is broken. --design makes another\n"
        "keystream of them. Each is the same every time for a passphrase and salt, and is\n"
        "for study, not for real secrets. Without --bytes it is raw, and runs until the\n"
        "pipe closes, as dieharder and PractRand want it.\n",
    .examples = "  passdoku keystream --bytes 64\n"
                "  passdoku keystream --bytes 10000 --size 9 --format raw -o masks.bin\n"
                "  passdoku keystream --design xor:2,neumann --size 9 | head -c 10000 > bits.bin\n",
    .options =
        (const struct takes[]){
            {OPT_BYTES, .help = "how many bytes to print (default: no end)"},
            TAKES_DESIGN,
            TAKES_CIPHER_BOX,
            {OPT_FORMAT, .help = "hex or raw (default: hex, but raw without --bytes)"},
            TAKES_KEY,
            TAKES_COMMON,
        },
    .run = run,
};
