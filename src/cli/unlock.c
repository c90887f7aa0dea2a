#include "cli/unlock.h"

#include "cli/secret.h"

struct opener *open_encrypted(const struct call *call, struct infile *in, uint64_t *size)
{
    infile_take_typed(in, "the armor");
    const uint64_t stored_size = infile_size(in);
    struct opener *opener;
    must(call->context, opener_new(call->context, &opener, infile_reader(in)), in->name);
    *size = source_estimate(&opener->source, stored_size);
    return opener;
}

void unlock(const struct call *call, struct opener *opener, const char *name)
{
    passdoku_context *context = call->context;
    const struct header *header = &opener->header;
    must_afford(call, kdf_check_limit(context, header->kdf, call_kdf_limit(call)), name);
    must(context, opener_unlock(opener, secret_file_key(call, header->salt, header->kdf)), name);
}
