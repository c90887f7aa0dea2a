/*
 * Bytes in JSON as a list of runs: a string is hex, and a number is that many zero bytes. It keeps
 * vectors of files with several chunks short.
 */
#ifndef VECTORS_VERIFY_RUNS_H
#define VECTORS_VERIFY_RUNS_H

#include <jansson.h>

#include "base/buffer.h"

/* Adds the bytes of a list of runs, or of one string of hex. False beyond 16 MiB. */
bool bytes_of_json(struct buffer *bytes, const json_t *value);

#endif
