#include "draw/spool.h"

#include <stdlib.h>

static bool check_file(struct failure *failure, bool done)
{
    if (!done)
        failure_set(failure, PASSDOKU_IO_FAILED, "cannot keep the answers in the spool");
    return done;
}

void spool_add(struct failure *failure, struct spool *spool, const struct diagram *diagram)
{
    if (spool->count++ == 0 && spool->file)
        check_file(failure, fseeko(spool->file, 0, SEEK_END) == 0 &&
                                (spool->start = ftello(spool->file)) >= 0);
    if (spool->file)
        check_file(failure, fwrite(diagram, diagram->size, 1, spool->file));
    else
        buffer_add(&spool->memory, diagram, diagram->size);
    if (spool->memory.failed)
        failure_set_no_memory(failure);
}

void spool_rewind(struct failure *failure, struct spool *spool)
{
    spool->unread = buffer_span(&spool->memory);
    check_file(failure, !spool->file || fseeko(spool->file, spool->start, SEEK_SET) == 0);
}

static bool read_back(struct spool *spool, void *bytes, size_t size)
{
    const passdoku_reader in =
        spool->file ? passdoku_file_reader(spool->file) : span_reader(&spool->unread);
    return in.read(in.user, bytes, size) == (ptrdiff_t)size;
}

struct diagram *spool_take(struct failure *failure, struct spool *spool)
{
    struct diagram head;
    if (!check_file(failure, read_back(spool, &head, sizeof head) && head.size > sizeof head))
        return NULL;
    struct diagram *diagram = malloc(head.size);
    if (!diagram) {
        failure_set_no_memory(failure);
        return NULL;
    }
    *diagram = head;
    if (check_file(failure, read_back(spool, diagram + 1, head.size - sizeof head)))
        return diagram;
    diagram_free(diagram);
    return NULL;
}

void spool_free(struct spool *spool)
{
    buffer_free(&spool->memory);
}
