/* The values that an unknown byte may have, as a user spells them. */
#ifndef LAB_CRACK_ALPHABET_H
#define LAB_CRACK_ALPHABET_H

#include "base/context.h"
#include "lab/crack/byte_set.h"

/* Printable ASCII, the tab and line ends. */
#define DEFAULT_ALPHABET " -~\\t\\n\\r"

/*
 * Reads characters, ranges such as a-z, and the escapes \t \n \r \\ \- \xHH. A hyphen at either end
 * is itself. A character beyond ASCII stands for each of its bytes.
 */
passdoku_status alphabet_parse(passdoku_context *context, struct byte_set *alphabet,
                               const char *text);

#endif
