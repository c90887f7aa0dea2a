/* What an experiment calls the design that it examines. */
#ifndef LAB_SUBJECT_H
#define LAB_SUBJECT_H

#include "lab/report/report.h"

struct subject {
    bool raw;          /* its blocks are masks as they were dug, from either base */
    bool mask_mode;    /* and from the standard one, as in a file */
    const char *label; /* in tables and plots: "masks", or the design's name */
    const char *block; /* "mask" or "block" */
};

/* The report must have a design. */
struct subject subject_of(const struct report *report);

#endif
