/* Help, from the same tables that parse a call. */
#ifndef CLI_OPTIONS_HELP_H
#define CLI_OPTIONS_HELP_H

#include "base/buffer.h"
#include "cli/options/call.h"

/* Lists the commands whose names start with `prefix`. */
void help_overview(struct buffer *text, const char *prefix);

void help_command(struct buffer *text, const struct command *command);

/* What help says of an option. A long text goes on in an indented line. */
const char *help_of_option(const struct takes *takes);

/* What follows the options in a line of usage: nothing, or such as " [FILE]". */
const char *help_of_operands(const struct command *command);

#endif
