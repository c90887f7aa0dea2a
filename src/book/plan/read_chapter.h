/* From a chapter's keys, and those that it inherits, to its recipes or its file. */
#ifndef BOOK_PLAN_READ_CHAPTER_H
#define BOOK_PLAN_READ_CHAPTER_H

#include "book/plan/plan.h"

/* Adds to `puzzles` as many as it has. chapter_free must follow, whatever the status. */
passdoku_status read_chapter(passdoku_context *context, struct chapter *chapter, uint64_t *puzzles,
                             const struct section *own, const struct section *top,
                             const passdoku_file_opener *opener);

#endif
