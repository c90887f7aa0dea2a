/* The published test vectors. */
#include "native/call.h"

CALL(verifyVectors)
{
    size_t count;
    TRY(passdoku_vectors_verify(call->context, &count, call_input(), NULL));
    json_put_integer(&call->reply, "count", (int64_t)count);
    return PASSDOKU_OK;
}
