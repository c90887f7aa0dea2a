/* Contexts, errors and progress. */
#ifndef PASSDOKU_CONTEXT_H
#define PASSDOKU_CONTEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Later releases may add values; treat any but PASSDOKU_OK as a failure. */
typedef enum {
    PASSDOKU_OK,
    PASSDOKU_BAD_ARGUMENT,
    PASSDOKU_WRONG_PASSPHRASE, /* or a changed header: the two look alike */
    PASSDOKU_DAMAGED,          /* not an encrypted file, or not as it was written */
    PASSDOKU_TOO_COSTLY,       /* a header asks for more than the limit */
    PASSDOKU_IO_FAILED,        /* the caller's reader or writer said so */
    PASSDOKU_NO_MEMORY,
    PASSDOKU_CANCELLED,
    PASSDOKU_NOT_FOUND,  /* no attempt gave what a recipe asks for */
    PASSDOKU_NO_TOUR,    /* there is no such knight's tour, or these moves are none */
    PASSDOKU_CANNOT_DRAW /* for want of a font, of pango or of room */
} passdoku_status;

/* Returns a name such as "wrong-passphrase", or NULL after the last status. */
const char *passdoku_status_name(passdoku_status status);

/* Holds settings and the last error. One thread may use a context at a time. */
typedef struct passdoku_context passdoku_context;

/* Hears how much is done of a total that is 0 when unknown. Returning false cancels the work. */
typedef bool passdoku_progress(void *user, uint64_t done, uint64_t total);

/* Returns a context that works on one thread, or NULL if the system cannot provide one. */
passdoku_context *passdoku_new(void);

/* Frees a context. NULL is allowed. */
void passdoku_free(passdoku_context *context);

/* Says in one line why the last failed call failed. The wording may change between releases. */
const char *passdoku_message(const passdoku_context *context);

/* Sets the number of threads (at most 256; 0 for one per core). Results never depend on it. */
void passdoku_set_jobs(passdoku_context *context, unsigned jobs);

/* Returns that number. */
unsigned passdoku_jobs(const passdoku_context *context);

/* Has long work report, always on the calling thread. NULL turns that off. */
void passdoku_set_progress(passdoku_context *context, passdoku_progress *progress, void *user);

/* Zeroes a passphrase, key or keystream in a way that the compiler cannot drop. */
void passdoku_wipe(void *secret, size_t size);

#endif
