#include "cli/cipher/forecast.h"
#include "cli/commands.h"
#include "cli/io/infile.h"
#include "cli/io/outfile.h"
#include "cli/options/shape.h"
#include "cli/passphrase/secret.h"
#include "cli/progress.h"

static bool hear_progress(void *forecast, uint64_t done, uint64_t total)
{
    (void)total;
    forecast_warn(forecast, done);
    progress_update(done);
    return true;
}

static void run(const struct call *call)
{
    check_key_options(call);
    const passdoku_box box = call_box(call, PASSDOKU_CIPHER_BOX);
    const passdoku_cipher cipher = {
        .mode =
            (passdoku_mode)call_choice(call, OPT_MODE, passdoku_mode_names, PASSDOKU_MODE_WHITENED),
        .box_rows = box.rows,
        .box_columns = box.columns,
        .kdf = call_kdf(call),
        .armor = given(call, OPT_ARMOR),
    };
    struct infile in;
    struct outfile out;
    infile_open(&in, call->operands[0]);
    outfile_open(&out, call, 0);
    if (!cipher.armor)
        outfile_refuse_terminal(&out, "-o FILE or --armor");

    say_experimental(cipher.mode);
    if (passdoku_kdf_check_limit(call->context, cipher.kdf, PASSDOKU_KDF_FILE_LIMIT))
        say("warning: at this cost of Argon2id, decrypt will need --no-kdf-limit");
    struct forecast forecast = {.cipher = &cipher, .jobs = passdoku_jobs(call->context)};
    forecast_warn(&forecast, infile_size(&in));
    const struct typed *passphrase = secret_passphrase(call, true);
    infile_take_typed(&in, "the message");

    progress_start(infile_size(&in), "bytes");
    passdoku_set_progress(call->context, hear_progress, &forecast);
    must(call->context,
         passdoku_encrypt(call->context, outfile_writer(&out), infile_reader(&in),
                          passphrase->bytes, passphrase->size, &cipher),
         NULL);
    outfile_close(&out);
    infile_close(&in);
}

const struct command encrypt_command = {
    .name = "encrypt",
    .operand = FILE_OPERAND,
    .summary = "encrypt a file with the EXPERIMENTAL toy cipher",
    .description = "Encrypts FILE, or standard input, with an EXPERIMENTAL toy cipher. Use age\n"
                   "for real secrets.\n"
                   "\n"
                   "Mode whitened digs a fresh puzzle for each block of the message, and XORs the\n"
                   "block with a keyed hash of its mask. It is slow: tens of kilobytes a second.\n"
                   "Mode hashed digs one puzzle and hashes its mask into a key for\n"
                   "XChaCha20-Poly1305; it is for large files. Mode mask XORs the raw masks. It\n"
                   "is broken and gives the message away, so it is only for study.\n",
    .examples = "  passdoku encrypt note.txt -o note.pdk\n"
                "  echo 'Meet me at dawn.' | passdoku encrypt --armor\n"
                "  passdoku encrypt --mode hashed --passphrase-file phrase.txt big -o big.pdk\n",
    .options =
        (const struct takes[]){
            TAKES_CIPHER_BOX,
            TAKES(MODE),
            TAKES(ARMOR),
            TAKES(PASSPHRASE_FILE),
            TAKES(RANDOM),
            TAKES_KDF,
            REFUSES_VISIBLE_KEY,
            {OPT_SALT,
             .refusal = "each file gets a fresh random salt, or its keystream would repeat"},
            TAKES_COMMON,
        },
    .run = run,
};
