/* What the three attacks of `lab crack` share: the file, and the way in which they end. */
#ifndef CLI_LAB_CRACK_CRACK_CALL_H
#define CLI_LAB_CRACK_CRACK_CALL_H

#include "cli/io/screen.h"
#include "cli/lab/lab_call.h"
#include "lab/ciphertext.h"

/* It must not move once it is started. */
struct crack_call {
    struct lab_call work;
    struct screen screen;
    struct buffer text; /* output that is not written yet */
    bool json;
};

/* Opens the output, which is for its owner alone. */
void crack_start(struct crack_call *crack, const struct call *call);

/* Reads a file of up to LAB_MAX_MIB into the pool. */
struct span crack_read(struct crack_call *crack, const char *path);

/* Reads the encrypted file, and starts the JSON. */
struct ciphertext crack_read_ciphertext(struct crack_call *crack);

/* Says that the cipher is a toy, and starts the JSON if that is the format. */
void crack_describe(struct crack_call *crack, const passdoku_header *header);

/* Why the file hides its message from templates and runs alike, or NULL in mask mode. */
const char *crack_why_hidden(struct crack_call *crack, const passdoku_header *header);

/* Writes and empties `text`. No control character reaches a terminal. */
void crack_flush(struct crack_call *crack);

/* Says the `reason`, if any, and leaves. A file gets its name only if something was `found`. */
noreturn void crack_finish(struct crack_call *crack, int status, bool found, const char *reason);

#endif
