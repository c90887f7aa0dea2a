/* Naming the first difference between a file's value and the computed one. */
#ifndef VECTORS_VERIFY_COMPARE_H
#define VECTORS_VERIFY_COMPARE_H

#include <jansson.h>

#include "base/context.h"

/* Fails as PASSDOKU_DAMAGED unless they are equal. `path` is the name of both. */
passdoku_status compare_json(passdoku_context *context, const char *path, json_t *theirs,
                             json_t *ours);

#endif
