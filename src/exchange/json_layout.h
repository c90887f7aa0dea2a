/* Layouts as JSON, in a file of their own or beside a puzzle (docs/variants.md). */
#ifndef EXCHANGE_JSON_LAYOUT_H
#define EXCHANGE_JSON_LAYOUT_H

#include "exchange/json.h"

/* Adds "variant", "cells" and "regions", as far as a layout needs them. A plain one needs none. */
void json_add_layout(json_t *object, const struct layout *layout);

/*
 * From an object with "regions", or just that list. `size` serves if it has no "size", and `cells`
 * if it has no "cells"; either may be 0. Errors name their place.
 */
passdoku_status layout_of_json(passdoku_context *context, struct layout **layout,
                               const json_t *value, int size, size_t cells);

/* From a file of either kind: JSON, or maps of letters. */
passdoku_status read_layout(passdoku_context *context, struct layout **layout,
                            passdoku_reader reader, int size);

#endif
