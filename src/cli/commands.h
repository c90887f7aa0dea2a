/* The commands, one file each. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/call.h"

extern const struct command generate_command, key_command, encrypt_command, decrypt_command,
    inspect_command, keystream_command, vectors_write_command, vectors_verify_command,
    vectors_show_command;

#endif
