/* Cells, regions and lists as a sentence has them. */
#ifndef TEXT_NAMES_H
#define TEXT_NAMES_H

#include "base/buffer.h"
#include "grid/layout.h"

/* "r4c7" */
void name_cell(struct buffer *text, const struct layout *layout, int cell);

/* "box 5" */
void name_region(struct buffer *text, const struct layout *layout, int region);

/* "r1c1, r1c2 and r4c7". Cells beyond `most` are only counted. */
void name_cells(struct buffer *text, const struct layout *layout, struct list cells, int most);

/* What comes before an item of a list: nothing, a comma, or the conjunction, such as " and ". */
const char *list_joint(int item, int count, const char *conjunction);

#endif
