#include "cli/commands.h"
#include "cli/options/format.h"
#include "cli/passphrase/secret.h"

static void run(const struct call *call)
{
    check_key_options(call);
    warn_of_ending(call, FORMAT_HEX);
    struct outfile out;
    outfile_open(&out, call, OUT_PRIVATE);

    struct buffer text = {0};
    buffer_add_hex(&text, secret_key(call), PASSDOKU_KEY_SIZE);
    buffer_add_char(&text, '\n');
    outfile_put(&out, &text);
    buffer_free(&text);
    outfile_close(&out);
}

const struct command key_command = {
    .name = "key",
    .summary = "print the key of a passphrase",
    .description = "Prints in hex the key that Argon2id derives from a passphrase. Other commands\n"
                   "take it as --key. It makes all the puzzles that the passphrase does.\n",
    .examples = "  passdoku key\n"
                "  passdoku key --passphrase-file phrase.txt --salt 'Winter 2027'\n",
    .options = (const struct takes[]){TAKES_KEY, TAKES_COMMON},
    .run = run,
};
