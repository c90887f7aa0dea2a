/* The style in which a puzzle that was read is written again. */
#ifndef CLI_OPTIONS_STYLE_H
#define CLI_OPTIONS_STYLE_H

#include "cli/options/format.h"

/* clang-format off */
#define TAKES_PUZZLE_FORMAT \
    {OPT_FORMAT, .help = "grid, csv, line, json, sdk, ss, solo, link, opensudoku"}
#define TAKES_ANY_FORMAT \
    {OPT_FORMAT, .help = "grid, csv, line, json, sdk, ss, solo, link,\n" \
                         "opensudoku, svg, png or pdf"}
/* clang-format on */

struct wish {
    enum format format; /* FORMAT_END for the input's */
    bool standard;      /* --format names it, and not just the ending of -o */
    struct symbols symbols;
};

/* `draws` allows pictures. */
struct wish call_wish(const struct call *call, struct symbols symbols, bool draws);

struct style restyle(const struct wish *wish, struct style input);

#endif
