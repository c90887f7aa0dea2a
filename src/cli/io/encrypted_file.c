#include "cli/io/encrypted_file.h"

#include <stdlib.h>

#include "cli/passphrase/secret.h"

static struct opener *opened;

static void close_encrypted(void)
{
    opener_free(opened);
}

struct opener *open_encrypted(const struct call *call, struct infile *in, uint64_t *size)
{
    infile_take_typed(in, "the armor");
    const uint64_t stored_size = infile_size(in);
    must(call->context, opener_new(call->context, &opened, infile_reader(in)), in->name);
    atexit(close_encrypted);
    *size = source_estimate(&opened->source, stored_size);
    return opened;
}

void unlock(const struct call *call, struct opener *opener, const char *name)
{
    passdoku_context *context = call->context;
    const struct header *header = &opener->header;
    must_afford(call, kdf_check_limit(context, header->kdf, call_kdf_limit(call)), name);
    must(context, opener_unlock(opener, secret_file_key(call, header->salt, header->kdf)), name);
}

void warn_of_mask_mode(const struct opener *opener)
{
    if (opener->header.mode == PASSDOKU_MODE_MASK)
        say_experimental(PASSDOKU_MODE_MASK);
}
