/* Checking files of test vectors (docs/vectors.md). */
#ifndef PASSDOKU_VECTORS_H
#define PASSDOKU_VECTORS_H

#include "io.h"
#include "key.h"

/*
 * Reads a file of up to 64 MiB, computes each vector in it again from its input, and sets `count`
 * to their number, or to 0 on failure. PASSDOKU_DAMAGED names the first value that differs, and
 * PASSDOKU_BAD_ARGUMENT says why it is no file of vectors. `limit` is as for passdoku_decrypt.
 *
 * Progress is in vectors. Their passphrases and keys count as public, and are not wiped.
 * Needs jansson.
 */
passdoku_status passdoku_vectors_verify(passdoku_context *context, size_t *count,
                                        passdoku_reader in, const passdoku_kdf *limit);

#endif
