/* The format of a command's results. */
#ifndef CLI_OPTIONS_FORMAT_H
#define CLI_OPTIONS_FORMAT_H

#include "cli/io/outfile.h"

enum format {
    FORMAT_END,
    FORMAT_GRID,
    FORMAT_CSV,
    FORMAT_LINE,
    FORMAT_JSON,
    FORMAT_SDK,
    FORMAT_SS,
    FORMAT_SOLO,
    FORMAT_LINK,
    FORMAT_OPENSUDOKU,
    FORMAT_FPUZZLES,
    FORMAT_SUDOKUPAD,
    FORMAT_MOVES,
    FORMAT_HEX,
    FORMAT_RAW,
    FORMAT_TEXT,
    FORMAT_HTML,
    FORMAT_SVG,
    FORMAT_PNG,
    FORMAT_PDF,
    FORMAT_SPREADSHEET,
    FORMATS
};

extern const char *const format_names[FORMATS];

#define PUZZLE_FORMATS                                                                             \
    FORMAT_GRID, FORMAT_CSV, FORMAT_LINE, FORMAT_JSON, FORMAT_SDK, FORMAT_SS, FORMAT_SOLO,         \
        FORMAT_LINK, FORMAT_OPENSUDOKU, FORMAT_FPUZZLES, FORMAT_SUDOKUPAD
#define PICTURE_FORMATS FORMAT_SVG, FORMAT_PNG, FORMAT_PDF

bool call_names_picture(const struct call *call);

/* From --format, else from the ending of -o, else the first of those `offered`, up to FORMAT_END.
 */
enum format call_format(const struct call *call, const enum format *offered);

/* clang-format off */
#define TAKES_TEXT_OR_JSON {OPT_FORMAT, .help = "text (default) or json"}
#define TAKES_PUZZLE_FORMAT \
    {OPT_FORMAT, .help = "grid, csv, line, json, sdk, ss, solo, link,\n" \
                         "opensudoku, fpuzzles or sudokupad"}
#define TAKES_ANY_FORMAT \
    {OPT_FORMAT, .help = "grid, csv, line, json, sdk, ss, solo, link,\n" \
                         "opensudoku, fpuzzles, sudokupad, svg, png or pdf"}
/* clang-format on */

/* That for puzzles that were read, or FORMAT_END for their own. `draws` allows pictures. */
enum format call_puzzle_format(const struct call *call, bool draws);

bool call_wants_json(const struct call *call);

/* For a command that writes this format whatever the ending of -o. */
void warn_of_ending(const struct call *call, enum format format);

/* PASSDOKU_FORMAT_NONE unless it is among PUZZLE_FORMATS, or hex. */
passdoku_format as_text_format(enum format format);

/* Such a format has only numbers, and no mask. */
static inline bool is_for_other_program(enum format format)
{
    return format >= FORMAT_SOLO && format <= FORMAT_SUDOKUPAD;
}

static inline bool is_picture(enum format format)
{
    return format == FORMAT_SVG || format == FORMAT_PNG || format == FORMAT_PDF;
}

static inline passdoku_picture_format as_picture(enum format format)
{
    return format == FORMAT_SVG ? PASSDOKU_SVG : format == FORMAT_PDF ? PASSDOKU_PDF : PASSDOKU_PNG;
}

/* Opens what -o and --force say, but no terminal for a format that is binary. */
void outfile_open_for(struct outfile *out, const struct call *call, enum format format);

#endif
