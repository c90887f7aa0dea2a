#include "sudoku/grid/layout_identity.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "platform/crypto.h"

static int in_normal_order(const void *a, const void *b)
{
    return compare_regions(*(const struct list *)a, *(const struct list *)b);
}

bool layout_hash(uint8_t hash[LAYOUT_HASH_SIZE], const passdoku_layout *layout)
{
    struct list regions[MAX_REGIONS];
    memcpy(regions, layout->cells_in, (size_t)layout->regions * sizeof *regions);
    qsort(regions, (size_t)layout->regions, sizeof *regions, in_normal_order);

    struct buffer form = {0};
    buffer_printf(&form, "passdoku/1 layout size=%d\n", layout->symbols);
    for (const struct list *cells = regions; cells < regions + layout->regions; cells++)
        for (int i = 0; i < cells->count; i++) {
            const struct place at = layout->place[cells->items[i]];
            buffer_printf(&form, "g%dr%dc%d%c", at.layer + 1, at.row + 1, at.column + 1,
                          i + 1 < cells->count ? ' ' : '\n');
        }
    const bool done = !form.failed;
    if (done)
        crypto_digest(hash, LAYOUT_HASH_SIZE, form.bytes, form.size);
    buffer_free(&form);
    return done;
}

bool layouts_share_cells(const passdoku_layout *a, const passdoku_layout *b)
{
    return a->symbols == b->symbols && a->cells == b->cells &&
           memcmp(a->place, b->place, (size_t)a->cells * sizeof *a->place) == 0;
}

bool layouts_agree(const passdoku_layout *a, const passdoku_layout *b)
{
    if (!layouts_share_cells(a, b) || a->regions != b->regions)
        return false;
    for (int region = 0; region < a->regions; region++)
        if (layout_find(b, a->cells_in[region]) < 0)
            return false;
    return true;
}
