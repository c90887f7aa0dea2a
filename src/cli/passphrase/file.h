/* A passphrase in a file, however an editor or a shell saved it. */
#ifndef CLI_PASSPHRASE_FILE_H
#define CLI_PASSPHRASE_FILE_H

#include "cli/passphrase/typed.h"

/* Gives it as UTF-8, without a byte order mark and without one line ending. */
void read_passphrase_file(struct typed *passphrase, const char *path);

#endif
