/* The style in which a puzzle that was read is written again. */
#ifndef CLI_RESTYLE_H
#define CLI_RESTYLE_H

#include "cli/call.h"
#include "text/style.h"

#define TAKES_PUZZLE_FORMAT                                                                        \
    {                                                                                              \
        OPT_FORMAT, .help = "grid, csv, line, json, sdk, ss, solo, link or opensudoku"             \
    }

struct wish {
    enum notation notation; /* NOTATION_NONE for the input's */
    bool standard;          /* --format names it, and not just the ending of -o */
    struct symbols symbols;
};

struct wish call_wish(const struct call *call, struct symbols symbols);

struct style restyle(const struct wish *wish, struct style input);

#endif
