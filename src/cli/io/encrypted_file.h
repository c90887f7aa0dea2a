/* The steps that decrypt and inspect share: from a file to its header, and on to its chunks. */
#ifndef CLI_PASSPHRASE_UNLOCK_H
#define CLI_PASSPHRASE_UNLOCK_H

#include "cipher/encrypted_file.h"
#include "cli/io/infile.h"
#include "cli/options/call.h"

/*
 * Reads the header of the call's one file, and estimates the size of the message: 0 if unknown. The
 * opener is wiped and freed at exit, so after an error too.
 */
struct opener *open_encrypted(const struct call *call, struct infile *in, uint64_t *size);

/* Refuses a costly header before it asks for the passphrase. `name` is the file's. */
void unlock(const struct call *call, struct opener *opener, const char *name);

/* If the file is in that mode, its reader should know that the message was never hidden. */
void warn_of_mask_mode(const struct opener *opener);

#endif
