/* What the keys of a chapter say, each taken by itself. */
#ifndef BOOK_PLAN_CHAPTER_OPTIONS_H
#define BOOK_PLAN_CHAPTER_OPTIONS_H

#include "book/plan/sections.h"
#include "passdoku/series.h"
#include "passdoku/symbols.h"
#include "sudoku/grid/named_constraints.h"

/* Zeros stand for what is not set. */
struct chapter_options {
    uint64_t count, number, size;
    int per_page;
    passdoku_symbols *symbols; /* for the caller to free, whatever the status */
    char variant[ALL_NAMES_SIZE];
    passdoku_series_options series; /* but for its variant and layout */
};

/* Refuses a value that would be wrong in any chapter, and names its line. */
passdoku_status chapter_options_read(passdoku_context *context, struct chapter_options *options,
                                     const struct section *section);

#endif
