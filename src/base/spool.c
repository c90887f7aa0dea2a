#include "base/spool.h"

#include <stdio.h>

/* A write that stdio has put off may fail as late as the next seek, so reading shares this. */
static passdoku_status fail_in_file(passdoku_context *context)
{
    return FAIL(context, PASSDOKU_IO_FAILED, "cannot keep the puzzles in a temporary file");
}

passdoku_status spool_add(passdoku_context *context, struct spool *spool,
                          struct spool_record *record, struct span bytes)
{
    if (!spool->file) {
        *record = (struct spool_record){spool->memory.size, bytes.size};
        buffer_add(&spool->memory, bytes.bytes, bytes.size);
        return spool->memory.failed ? FAIL_NO_MEMORY(context) : PASSDOKU_OK;
    }
    const off_t end = fseeko(spool->file, 0, SEEK_END) == 0 ? ftello(spool->file) : -1;
    if (end < 0 || (bytes.size && !fwrite(bytes.bytes, bytes.size, 1, spool->file)))
        return fail_in_file(context);
    *record = (struct spool_record){(uint64_t)end, bytes.size};
    return PASSDOKU_OK;
}

passdoku_status spool_read(passdoku_context *context, struct spool *spool, void *bytes,
                           struct spool_record record)
{
    if (!record.size)
        return PASSDOKU_OK;
    if (!spool->file)
        memcpy(bytes, spool->memory.bytes + record.position, record.size);
    else if (fseeko(spool->file, (off_t)record.position, SEEK_SET) != 0 ||
             !fread(bytes, record.size, 1, spool->file))
        return fail_in_file(context);
    return PASSDOKU_OK;
}

void spool_free(struct spool *spool)
{
    buffer_free(&spool->memory);
}
