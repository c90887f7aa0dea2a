/* Lists the puzzles of a book. Run: passdoku book --example | book_json PASSPHRASE */
#include <passdoku.h>
#include <stdio.h>
#include <string.h>

static passdoku_status write_book(passdoku_context *context, passdoku_book_plan *plan,
                                  const char *passphrase)
{
    const passdoku_key_settings asked = passdoku_book_plan_key_settings(plan);
    uint8_t key[PASSDOKU_KEY_SIZE];
    passdoku_status status =
        passdoku_key(context, key, passphrase, strlen(passphrase), asked.salt, &asked.kdf);
    if (!status) {
        const passdoku_book_plan_options options = {
            .key = key, .key_settings = passdoku_key_settings_of(key, asked.salt, &asked.kdf)};
        status =
            passdoku_book_plan_write_json(context, passdoku_file_writer(stdout), plan, &options);
    }
    passdoku_wipe(key, sizeof key);
    return status;
}

int main(int argc, char **argv)
{
    passdoku_context *context = passdoku_new();
    if (!context)
        return 1;

    passdoku_book_plan *plan;
    const bool failed =
        passdoku_book_plan_read(context, &plan, passdoku_file_reader(stdin), NULL) ||
        write_book(context, plan, argc > 1 ? argv[1] : "");
    if (failed)
        fprintf(stderr, "%s\n", passdoku_message(context));

    passdoku_book_plan_free(plan);
    passdoku_free(context);
    return failed;
}
