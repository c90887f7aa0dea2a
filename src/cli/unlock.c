#include "cli/unlock.h"

#include "cli/secret.h"

void unlock(const struct call *call, struct opener *opener, const char *name)
{
    passdoku_context *context = call->context;
    const struct header *header = &opener->header;
    must(context, header_check_cost(context, header, KDF_MAX), name);
    if (!given(call, OPT_NO_KDF_LIMIT) && header_check_cost(context, header, KDF_FILE_LIMIT))
        die(EXIT_NO, "%s: %s; if you trust the file, use --no-kdf-limit", name,
            passdoku_message(context));
    must(context, opener_unlock(opener, secret_file_key(call, header->salt, header->kdf)), name);
}
