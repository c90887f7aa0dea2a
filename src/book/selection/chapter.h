/* The recipes of a book's chapter, and where their numbers start (docs/format.md, section 14.1). */
#ifndef BOOK_SELECTION_CHAPTER_H
#define BOOK_SELECTION_CHAPTER_H

#include "passdoku/series.h"

/* Numbers count up from a chapter's first, so that must leave them room. */
#define MAX_FIRST_NUMBER ((uint64_t)INT64_MAX)

/* As passdoku_series_new, but with a book's defaults for the symmetry and for easy puzzles. */
passdoku_status chapter_series_new(passdoku_context *context, passdoku_series **series,
                                   const passdoku_series_options *options, bool symmetry_given);

/* For a chapter that is given no number. It fails for a name whose normal form could change. */
passdoku_status chapter_first_number(passdoku_context *context, uint64_t *first, const char *name);

#endif
