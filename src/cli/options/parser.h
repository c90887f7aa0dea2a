/* What a call says about the puzzles that it reads. */
#ifndef CLI_OPTIONS_PARSER_H
#define CLI_OPTIONS_PARSER_H

#include "cli/options/call.h"

/* From --size, --box, --symbols, --variant and --layout, for the caller to free. */
passdoku_parser *call_parser(const struct call *call);

#endif
