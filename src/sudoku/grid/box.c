#include "sudoku/grid/box.h"

#include <inttypes.h>
#include <limits.h>

#include "base/json.h"
#include "base/scan.h"

passdoku_status passdoku_box_check(passdoku_context *context, passdoku_box box)
{
    if (box.rows < 2 || box.columns < 2 || box.rows > MAX_SYMBOLS / box.columns)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "there is no box %dx%d: a box has at least 2 rows, at least 2 columns and at "
                    "most %d cells",
                    box.rows, box.columns, MAX_SYMBOLS);
    return PASSDOKU_OK;
}

passdoku_box passdoku_box_squarest(int size)
{
    passdoku_box box = {1, size};
    for (int rows = 2; rows <= size / rows; rows++)
        if (size % rows == 0)
            box = (passdoku_box){rows, size / rows};
    return box;
}

int grid_size_of(size_t cells)
{
    for (size_t size = MIN_SYMBOLS; size <= MAX_SYMBOLS && size * size <= cells; size++)
        if (size * size == cells)
            return is_grid_size((int)size) ? (int)size : 0;
    return 0;
}

passdoku_status passdoku_box_of_size(passdoku_context *context, passdoku_box *box, uint64_t size)
{
    if (size < MIN_SYMBOLS || size > MAX_SYMBOLS)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "size %" PRIu64 " has no box; the nearest size that has one is %d", size,
                    size < MIN_SYMBOLS ? MIN_SYMBOLS : MAX_SYMBOLS);
    const int n = (int)size;
    *box = passdoku_box_squarest(n);
    if (box->rows == 1) /* an odd prime, so both of its neighbours are even */
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "size %d has no box; the nearest sizes that have one are %d and %d", n, n - 1,
                    n + 1);
    return PASSDOKU_OK;
}

void json_put_box(struct buffer *json, passdoku_box box)
{
    json_put_name(json, "box");
    buffer_printf(json, "\"%dx%d\"", box.rows, box.columns);
}

bool scan_box(const char **text, passdoku_box *box)
{
    const char *rest = *text;
    uint64_t rows, columns;
    if (!scan_number(&rest, &rows) || !scan_literal(&rest, "x") || !scan_number(&rest, &columns) ||
        rows > INT_MAX || columns > INT_MAX)
        return false;
    *box = (passdoku_box){(int)rows, (int)columns};
    *text = rest;
    return true;
}

passdoku_status passdoku_box_parse(passdoku_context *context, passdoku_box *box, const char *text)
{
    const char *rest = text;
    uint64_t rows, columns;
    if (!scan_number(&rest, &rows) || !scan_times(&rest) || !scan_number(&rest, &columns) ||
        *rest || MAX(rows, columns) > INT_MAX)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "a box needs rows and columns, such as 3x4, not \"%.40s\"", text);
    *box = (passdoku_box){(int)rows, (int)columns};
    return PASSDOKU_OK;
}

passdoku_status passdoku_box_choose(passdoku_context *context, passdoku_box *box, int size,
                                    const char *text)
{
    *box = (passdoku_box){0};
    if (size < 0)
        return BAD(context, "there is no size %d", size);
    if (!text)
        return size ? passdoku_box_of_size(context, box, (uint64_t)size) : PASSDOKU_OK;
    if (passdoku_box_parse(context, box, text) || passdoku_box_check(context, *box))
        return PASSDOKU_BAD_ARGUMENT;
    if (size && size != box->rows * box->columns)
        return BAD(context, "a box of %dx%d makes size %d, not %d", box->rows, box->columns,
                   box->rows * box->columns, size);
    return PASSDOKU_OK;
}
