#include "read/chart.h"

#include <inttypes.h>

/* The cells of one letter. */
struct patch {
    int cells;
    struct spot first, least, most;
};

static void find_patches(struct patch patches[MAX_REGIONS], const struct chart *chart)
{
    for (int letter = 0; letter < chart->letters; letter++)
        patches[letter].cells = 0;
    for (int row = 0; row < chart->rows; row++)
        for (int column = 0; column < chart->columns; column++) {
            if (chart->letter[row][column] == NO_LETTER)
                continue;
            struct patch *patch = &patches[chart->letter[row][column]];
            const struct spot at = {0, (uint8_t)row, (uint8_t)column};
            if (!patch->cells++)
                patch->first = patch->least = patch->most = at;
            patch->least.column = MIN(patch->least.column, at.column);
            patch->most = (struct spot){0, at.row, MAX(patch->most.column, at.column)};
        }
}

static void add_patch(struct draft *draft, const struct chart *chart, struct patch patch)
{
    const int letter = chart->letter[patch.first.row][patch.first.column];
    for (int row = patch.least.row; row <= patch.most.row; row++)
        for (int column = patch.least.column; column <= patch.most.column; column++)
            if (chart->letter[row][column] == letter)
                draft_add(draft, (struct spot){0, (uint8_t)row, (uint8_t)column});
    draft_close(draft);
}

static passdoku_status refuse_patch(passdoku_context *context, const struct chart *chart,
                                    struct patch patch, const char *need, int n)
{
    return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                "line %" PRIu64 ": %s, which starts at r%dc%d, has %d cell%s, but %s %d",
                chart->lines[patch.first.row],
                chart->names[chart->letter[patch.first.row][patch.first.column]],
                patch.first.row + 1, patch.first.column + 1, patch.cells,
                patch.cells == 1 ? "" : "s", need, n);
}

/* The commonest size, so that a slip is blamed on the piece that has it. */
static int usual_size(const struct patch *patches, const struct chart *chart)
{
    int votes[MAX_SYMBOLS + 1] = {0}, best = MIN(chart->columns, MAX_SYMBOLS);
    for (const struct patch *patch = patches; patch < patches + chart->letters; patch++)
        if (patch->cells <= MAX_SYMBOLS)
            votes[patch->cells]++;
    if (chart->rows == chart->columns && chart->letters == chart->rows && 2 * votes[best] < best)
        votes[best] = best / 2;
    for (int size = 1; size <= MAX_SYMBOLS; size++)
        best = votes[size] > votes[best] ? size : best;
    return best;
}

/* ---- Rows and columns ---- */

/* Part of a map. */
struct area {
    int top, left, rows, columns;
};

/* Adds the cells of each row, or of each column. Returns false if one has more than n. */
static bool add_lines(struct draft *draft, const struct chart *chart, struct area area, bool down)
{
    for (int line = 0; line < (down ? area.columns : area.rows); line++) {
        struct spot spots[MAX_SIDE];
        int count = 0;
        for (int i = 0; i < (down ? area.rows : area.columns); i++) {
            const int row = area.top + (down ? i : line), column = area.left + (down ? line : i);
            if (chart->letter[row][column] != NO_LETTER)
                spots[count++] = (struct spot){0, (uint8_t)row, (uint8_t)column};
        }
        if (count > box_symbols(draft->box))
            return false;
        for (int i = 0; count > 1 && i < count; i++)
            draft_add(draft, spots[i]);
        draft_close(draft);
    }
    return true;
}

static bool is_whole_pieces(const struct chart *chart, const struct patch *patches,
                            struct area area)
{
    for (int row = area.top; row < area.top + area.rows; row++)
        for (int column = area.left; column < area.left + area.columns; column++) {
            if (chart->letter[row][column] == NO_LETTER)
                return false;
            const struct patch *patch = &patches[chart->letter[row][column]];
            if (patch->least.row < area.top || patch->most.row >= area.top + area.rows ||
                patch->least.column < area.left || patch->most.column >= area.left + area.columns)
                return false;
        }
    return true;
}

/* Every n×n of whole pieces is a grid, with rows and columns of its own. */
static passdoku_status add_grids(passdoku_context *context, struct draft *draft,
                                 const struct chart *chart, const struct patch *patches)
{
    const int n = box_symbols(draft->box);
    bool covered[MAX_REGIONS] = {0}; /* by letter */
    for (int top = 0; top + n <= chart->rows; top++)
        for (int left = 0; left + n <= chart->columns; left++) {
            const struct area grid = {top, left, n, n};
            if (!is_whole_pieces(chart, patches, grid))
                continue;
            add_lines(draft, chart, grid, false);
            add_lines(draft, chart, grid, true);
            for (int row = top; row < top + n; row++)
                for (int column = left; column < left + n; column++)
                    covered[chart->letter[row][column]] = true;
        }
    for (int letter = 0; letter < chart->letters; letter++)
        if (!covered[letter])
            return FAIL(
                context, PASSDOKU_BAD_ARGUMENT,
                "line %" PRIu64 ": a row or column has over %d cells, so these are taken "
                "for grids that overlap, but %s, at r%dc%d, lies in no %dx%d of whole pieces",
                chart->lines[patches[letter].first.row], n, chart->names[letter],
                patches[letter].first.row + 1, patches[letter].first.column + 1, n, n);
    return PASSDOKU_OK;
}

passdoku_status chart_pieces(passdoku_context *context, struct draft *draft,
                             const struct chart *chart, int size)
{
    struct patch patches[MAX_REGIONS];
    if (!chart->letters)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "it has neither a map of letters nor JSON with \"regions\"");
    find_patches(patches, chart);
    const int n = size ? size : usual_size(patches, chart);
    for (int letter = 0; letter < chart->letters; letter++)
        if (patches[letter].cells != n)
            return refuse_patch(context, chart, patches[letter], "each piece needs", n);
    if (n < MIN_SYMBOLS)
        return refuse_patch(context, chart, *patches, "a piece needs at least", MIN_SYMBOLS);

    const struct area all = {0, 0, chart->rows, chart->columns};
    passdoku_status status = PASSDOKU_OK;
    draft_start(draft, box_squarest(n));
    if (!add_lines(draft, chart, all, false) || !add_lines(draft, chart, all, true)) {
        draft_start(draft, box_squarest(n));
        status = add_grids(context, draft, chart, patches);
    }
    for (int letter = 0; letter < chart->letters; letter++)
        add_patch(draft, chart, patches[letter]);
    return status;
}

passdoku_status chart_extras(passdoku_context *context, struct draft *draft,
                             const struct chart *chart, const struct chart *first)
{
    for (int row = 0; row < chart->rows; row++)
        for (int column = 0; column < chart->columns; column++)
            if (chart->letter[row][column] != NO_LETTER && first->letter[row][column] == NO_LETTER)
                return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                            "line %" PRIu64
                            ": r%dc%d has a letter, but is no cell of the first map",
                            chart->lines[row], row + 1, column + 1);
    struct patch patches[MAX_REGIONS];
    find_patches(patches, chart);
    const int n = box_symbols(draft->box);
    for (int letter = 0; letter < chart->letters; letter++) {
        if (patches[letter].cells > n)
            return refuse_patch(context, chart, patches[letter], "a region has at most", n);
        add_patch(draft, chart, patches[letter]);
    }
    return PASSDOKU_OK;
}
