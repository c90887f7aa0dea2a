/* What each format is called, what it holds, and how its puzzles follow each other. */
#include "passdoku/format.h"

#include "base/text/choice.h"
#include "sudoku/formats/opensudoku.h"
#include "sudoku/grid/puzzle.h"

static const char *const names[] = {
    [PASSDOKU_FORMAT_NONE] = "none",
    [PASSDOKU_FORMAT_GRID] = "grid",
    [PASSDOKU_FORMAT_CSV] = "csv",
    [PASSDOKU_FORMAT_FLAT] = "flat",
    [PASSDOKU_FORMAT_LINE] = "line",
    [PASSDOKU_FORMAT_SDK] = "sdk",
    [PASSDOKU_FORMAT_SS] = "ss",
    [PASSDOKU_FORMAT_SOLO] = "solo",
    [PASSDOKU_FORMAT_LINK] = "link",
    [PASSDOKU_FORMAT_JSON] = "json",
    [PASSDOKU_FORMAT_OPENSUDOKU] = "opensudoku",
    [PASSDOKU_FORMAT_HEX] = "hex",
    [PASSDOKU_FORMAT_FPUZZLES] = "fpuzzles",
    [PASSDOKU_FORMAT_SUDOKUPAD] = "sudokupad",
    NULL,
};

const char *passdoku_format_name(passdoku_format format)
{
    return (unsigned)format < COUNT(names) ? names[format] : NULL;
}

passdoku_status passdoku_format_parse(passdoku_context *context, passdoku_format *format,
                                      const char *text)
{
    int choice;
    const passdoku_status status =
        parse_choice(context, &choice, "the format", text, names + PASSDOKU_FORMAT_GRID);
    *format = (passdoku_format)(PASSDOKU_FORMAT_GRID + choice);
    return status;
}

passdoku_format passdoku_puzzle_format(const passdoku_puzzle *puzzle)
{
    return puzzle->style.format;
}

passdoku_status passdoku_format_check(passdoku_context *context, passdoku_format format, int size,
                                      bool variant)
{
    if (!passdoku_format_name(format))
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no format %d", (int)format);
    if (!is_foreign(format) || is_fpuzzles_format(format))
        return PASSDOKU_OK;
    const char *program = format == PASSDOKU_FORMAT_SOLO   ? "Solo"
                          : format == PASSDOKU_FORMAT_LINK ? "Sudoku Exchange"
                                                           : "OpenSudoku";
    if (variant && format != PASSDOKU_FORMAT_SOLO)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "%s would take this variant for a plain sudoku; use grid or json", program);
    if (format == PASSDOKU_FORMAT_SOLO && size > MAX_SOLO_SIZE)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "Solo has no size %d, only up to %d; use csv or json", size, MAX_SOLO_SIZE);
    if (format != PASSDOKU_FORMAT_SOLO && size && size != 9)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "%s has no size %d, only 9; use csv or json",
                    program, size);
    return PASSDOKU_OK;
}

const char *passdoku_format_joint(passdoku_format before, passdoku_format after)
{
    const bool gap = before && after && (is_tall(before) || is_tall(after));
    if (before != after && before == PASSDOKU_FORMAT_OPENSUDOKU)
        return gap ? OPENSUDOKU_FOOT "\n" : OPENSUDOKU_FOOT;
    if (before != after && after == PASSDOKU_FORMAT_OPENSUDOKU)
        return gap ? "\n" OPENSUDOKU_HEAD : OPENSUDOKU_HEAD;
    return gap ? "\n" : "";
}
