#include "cli/cipher/encrypted_file.h"
#include "cli/commands.h"
#include "cli/io/infile.h"
#include "cli/io/outfile.h"
#include "cli/io/screen.h"
#include "cli/passphrase/secret.h"
#include "cli/progress.h"

static void run(const struct call *call)
{
    check_key_options(call);
    struct infile in;
    struct outfile out;
    infile_open(&in, call->operands[0]);
    outfile_open(&out, call, OUT_PRIVATE);

    uint64_t expected;
    passdoku_encrypted_file *file = open_encrypted(call, &in, &expected);
    unlock(call, file, in.name);

    struct screen screen = {.next = outfile_writer(&out)};
    progress_follow(call->context, expected);
    must(call->context,
         passdoku_encrypted_decrypt(file, out.terminal ? screen_writer(&screen) : screen.next),
         in.name);
    screen_finish(&screen);
    outfile_close(&out);
    infile_close(&in);
    warn_of_mask_mode(file);
}

const struct command decrypt_command = {
    .name = "decrypt",
    .operand = FILE_OPERAND,
    .summary = "decrypt a file of the EXPERIMENTAL toy cipher",
    .description = "Decrypts FILE, or standard input, that the EXPERIMENTAL toy cipher made. It\n"
                   "needs only the passphrase. A wrong passphrase or a damaged file ends with\n"
                   "status 1 and leaves no file. A pipe gets each chunk once it is authenticated,\n"
                   "so there the message is whole only if the status is 0.\n",
    .examples = "  passdoku decrypt note.pdk\n"
                "  passdoku decrypt --passphrase-file phrase.txt big.pdk -o big\n",
    .options =
        (const struct takes[]){
            TAKES(PASSPHRASE_FILE),
            TAKES(NO_KDF_LIMIT),
            REFUSES_VISIBLE_KEY,
            REFUSES_SETTINGS,
            TAKES_COMMON,
        },
    .run = run,
};
