#include "draw/spooled_diagram.h"

#include <stdlib.h>

struct diagram *spooled_diagram(passdoku_context *context, struct failure *failure,
                                struct spool *spool, struct spool_record record)
{
    struct diagram *diagram = malloc(record.size);
    const passdoku_status status =
        diagram ? spool_read(context, spool, diagram, record) : FAIL_NO_MEMORY(context);
    if (!failure_take(failure, context, status))
        return diagram;
    free(diagram);
    return NULL;
}
