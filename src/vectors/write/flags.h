/* The flags that a test can have, and what each means. */
#ifndef VECTORS_WRITE_FLAGS_H
#define VECTORS_WRITE_FLAGS_H

#include "vectors/write/json_values.h"

/* The member of a suite's "notes" that defines a flag, or NULL if there is no such flag. */
json_t *flag_note(const char *flag);

#endif
