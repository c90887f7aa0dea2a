#include "cli/cipher/encrypted_file.h"

#include <stdlib.h>

#include "cli/passphrase/secret.h"

static passdoku_encrypted_file *opened;

static void close_encrypted(void)
{
    passdoku_encrypted_free(opened);
}

passdoku_encrypted_file *open_encrypted(const struct call *call, struct infile *in, uint64_t *size)
{
    infile_take_typed(in, "the armor");
    const uint64_t stored_size = infile_size(in);
    must(call->context, passdoku_encrypted_open(call->context, &opened, infile_reader(in)),
         in->name);
    atexit(close_encrypted);
    *size = passdoku_encrypted_estimate(opened, stored_size);
    return opened;
}

const uint8_t *unlock(const struct call *call, passdoku_encrypted_file *file, const char *name)
{
    passdoku_context *context = call->context;
    const passdoku_header *header = passdoku_encrypted_header(file);
    must_afford(call, passdoku_kdf_check_limit(context, header->kdf, call_kdf_limit(call)), name);
    const uint8_t *key = secret_file_key(call, file);
    const passdoku_status status = passdoku_encrypted_unlock(file, key);
    if (status == PASSDOKU_WRONG_PASSPHRASE && given(call, OPT_KEY))
        die(EXIT_NO,
            "%s: wrong key, or the header was changed; each file has its own key, which "
            "--show-key prints",
            name);
    must(context, status, name);
    return key;
}

void warn_of_mask_mode(const passdoku_encrypted_file *file)
{
    if (passdoku_encrypted_header(file)->mode == PASSDOKU_MODE_MASK)
        say_experimental(PASSDOKU_MODE_MASK);
}
