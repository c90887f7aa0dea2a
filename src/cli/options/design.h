/* What --design and --base say about a keystream. */
#ifndef CLI_OPTIONS_DESIGN_H
#define CLI_OPTIONS_DESIGN_H

#include "cli/options/call.h"

passdoku_design call_design(const struct call *call);

#endif
