/* Finds a jigsaw's pieces in the borders that are drawn round them. */
#ifndef READ_WALLS_H
#define READ_WALLS_H

#include "read/row.h"

/* From the rows and cells of a puzzle with this outline. */
passdoku_status read_walls(passdoku_context *context, struct layout **jigsaw,
                           const struct layout *layout, struct row *const *rows,
                           const struct token *cells);

#endif
