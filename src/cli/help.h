/* Help, from the same tables that parse a call. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "base/buffer.h"
#include "cli/call.h"

/* Lists those of `commands`, which end in NULL, whose names start with `prefix`. */
void help_overview(struct buffer *text, const struct command *const *commands, const char *prefix);

void help_command(struct buffer *text, const struct command *command);

#endif
