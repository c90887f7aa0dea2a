/* The files that a call reads, which must not get in each other's way, or the output's. */
#ifndef CLI_IO_INPUTS_H
#define CLI_IO_INPUTS_H

#include "cli/options/call.h"

/* Of two inputs on one stream, the first would take it all, and the second seem to be empty. */
void refuse_shared_inputs(const struct call *call);

/* `output` is NULL for standard output. */
void refuse_input_as_output(const struct call *call, const char *output);

/* The same of one more input, which no argument names. */
void refuse_as_output(const char *path, const char *role, const char *output);

#endif
