/* A limit on the JSON that is parsed. */
#ifndef BASE_JSON_LIMIT_H
#define BASE_JSON_LIMIT_H

#include "base/context.h"

/*
 * Refuses a text whose first value has too many parts, before jansson builds them: each takes up to
 * a hundred times its size in the text.
 */
passdoku_status json_check_bulk(passdoku_context *context, struct span text);

#endif
