/* A book's file as the values of its keys: those at the top, and those under each heading. */
#ifndef BOOK_PLAN_SECTIONS_H
#define BOOK_PLAN_SECTIONS_H

#include "book/plan/value.h"

enum { MAX_CHAPTERS = 1000, MAX_BOOK_FILE_MIB = 1 };

struct section {
    struct value heading; /* in normal form C */
    struct value values[BOOK_KEYS];
};

struct sections {
    struct section *items; /* the top, and then the chapters */
    int count;
};

/* Each key is known, stands where it may, and is given once. sections_free must follow. */
passdoku_status sections_read(passdoku_context *context, struct sections *sections,
                              passdoku_reader reader);

void sections_free(struct sections *sections);

#endif
