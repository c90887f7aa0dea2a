/* The files that a book's file names. A failure starts with the name. */
#ifndef BOOK_PLAN_NAMED_FILES_H
#define BOOK_PLAN_NAMED_FILES_H

#include "passdoku/book_plan.h"
#include "passdoku/read.h"

/* As passdoku_read_layout. */
passdoku_status read_layout_file(passdoku_context *context, passdoku_layout **layout,
                                 const passdoku_file_opener *opener, const char *name, int size);

/* As passdoku_read. */
passdoku_status read_puzzle_file(passdoku_context *context, const passdoku_file_opener *opener,
                                 const char *name, passdoku_parser *parser,
                                 bool (*take)(void *user, const passdoku_entry *entry), void *user);

/* Reads up to `count` puzzles, and lowers that to as many as there are. A bad one is a failure. */
passdoku_status count_file_puzzles(passdoku_context *context, uint64_t *count,
                                   const passdoku_file_opener *opener, const char *name,
                                   passdoku_parser *parser);

#endif
