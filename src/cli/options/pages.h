/* The options that say how puzzles are laid out on pages. */
#ifndef CLI_OPTIONS_PAGES_H
#define CLI_OPTIONS_PAGES_H

#include "cli/options/format.h"

#define TAKES_BOOK_OPTIONS TAKES(PAPER), TAKES(PER_PAGE), TAKES(TITLE)

/* NULL follows the last. The papers are those that a shell offers. */
extern const char *const paper_names[], *const per_page_names[];

#define FOR_PICTURES "so add -o FILE.pdf, or --format pdf, svg or png"

/* Dies if the call has any of them. `why` ends the message. */
void refuse_book_options(const struct call *call, const char *why);

/* For a format that is a picture. It leaves out the symbols and the spool. */
passdoku_book_options call_book_options(const struct call *call, enum format format);

/* Dies unless so many puzzles fit. */
void book_must_hold(const passdoku_book_options *book, uint64_t puzzles);

#endif
