/* The formats that puzzles are kept in. docs/files.md shows each. */
#ifndef PASSDOKU_FORMAT_H
#define PASSDOKU_FORMAT_H

#include "context.h"

typedef enum {
    PASSDOKU_FORMAT_NONE,
    PASSDOKU_FORMAT_GRID,
    PASSDOKU_FORMAT_CSV,
    PASSDOKU_FORMAT_FLAT, /* CSV with a puzzle on each line */
    PASSDOKU_FORMAT_LINE,
    PASSDOKU_FORMAT_SDK,
    PASSDOKU_FORMAT_SS,
    PASSDOKU_FORMAT_SOLO,
    PASSDOKU_FORMAT_LINK,
    PASSDOKU_FORMAT_JSON,
    PASSDOKU_FORMAT_OPENSUDOKU,
    PASSDOKU_FORMAT_PICTURE /* no text: see draw/diagram.h */
} passdoku_format;

#endif
