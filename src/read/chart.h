/* One map of letters, and the regions that it stands for. */
#ifndef READ_CHART_H
#define READ_CHART_H

#include "grid/draft.h"
#include "text/symbols.h"

enum { NO_LETTER = -1 };

struct chart {
    int rows, columns, letters;
    uint64_t lines[MAX_SIDE];             /* of the file, by row */
    int16_t letter[MAX_SIDE][MAX_SIDE];   /* or NO_LETTER */
    char names[MAX_REGIONS][SYMBOL_SIZE]; /* by letter, in the order in which they first come */
};

/* Starts a draft with the first map's rows, columns and pieces. `size` may be 0. */
passdoku_status chart_pieces(passdoku_context *context, struct draft *draft,
                             const struct chart *chart, int size);

/* Adds the regions of a further map, which is as wide and as tall as the first. */
passdoku_status chart_extras(passdoku_context *context, struct draft *draft,
                             const struct chart *chart, const struct chart *first);

#endif
