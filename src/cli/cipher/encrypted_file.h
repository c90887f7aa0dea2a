/* The steps that decrypt and inspect share: from a file to its header, and on to its chunks. */
#ifndef CLI_CIPHER_ENCRYPTED_FILE_H
#define CLI_CIPHER_ENCRYPTED_FILE_H

#include "cli/io/infile.h"
#include "cli/options/call.h"

/*
 * Reads the header of the call's one file, and estimates the size of the message: 0 if unknown. The
 * file is wiped and freed at exit, so after an error too.
 */
passdoku_encrypted_file *open_encrypted(const struct call *call, struct infile *in, uint64_t *size);

/* Refuses a costly header before it asks for the passphrase. `name` is the file's. Returns the key.
 */
const uint8_t *unlock(const struct call *call, passdoku_encrypted_file *file, const char *name);

/* If the file is in that mode, its reader should know that the message was never hidden. */
void warn_of_mask_mode(const passdoku_encrypted_file *file);

#endif
