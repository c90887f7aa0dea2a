/* The value of a key, and what it means as a number or a choice. */
#ifndef BOOK_PLAN_VALUE_H
#define BOOK_PLAN_VALUE_H

#include "book/plan/keys.h"

/* All zeros if the key is not given. */
struct value {
    const char *key;
    int line;
    char *text; /* NULL if it is empty, which stands for the default */
};

/* Puts a line's number before the message of a failure that the file is to blame for. */
passdoku_status at_line(passdoku_context *context, int line, passdoku_status status);

/* Whether it has a text, and that is not "none". */
bool value_is_set(struct value value);

/* Its text if it is set, and else NULL. */
const char *value_if_set(struct value value);

/* From 1 to `most`, or 0 if it is not set. */
passdoku_status value_number(passdoku_context *context, uint64_t *number, struct value value,
                             uint64_t most);

/* For a value that has a text. */
passdoku_status value_truth(passdoku_context *context, bool *truth, struct value value);

#endif
