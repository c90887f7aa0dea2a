/* Finds a jigsaw's pieces in the borders that are drawn round them. */
#ifndef READ_WALLS_H
#define READ_WALLS_H

#include "read/laid.h"

/* Of a puzzle whose rows have all been read. */
passdoku_status read_walls(passdoku_context *context, struct layout **jigsaw, struct laid *laid);

#endif
