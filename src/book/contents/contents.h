/* The puzzles of a book, in its order. They wait in a spool, in the form that a writer asks for. */
#ifndef BOOK_CONTENTS_CONTENTS_H
#define BOOK_CONTENTS_CONTENTS_H

#include "base/spool.h"
#include "book/plan/plan.h"

/* What stays in memory of a puzzle. */
struct book_entry {
    struct spool_record record;
    uint64_t number; /* of its recipe, or 0 if it is from a file */
    int stage;       /* of its chapter's series */
    uint64_t score;  /* of its hardness, or 0 if it is from a file */
    int chapter;
};

struct book_contents {
    struct spool spool;
    struct book_entry *entries; /* entry i is the book's puzzle i + 1 */
    size_t count;
};

/* Adds a puzzle, which has its solution, to an empty record. It runs on several threads at once. */
typedef passdoku_status puzzle_encoder(passdoku_context *context, struct buffer *record,
                                       const passdoku_puzzle *puzzle, passdoku_tier tier,
                                       const struct chapter *chapter);

/* Each chapter gets at least one puzzle. book_contents_free must follow, whatever the status. */
passdoku_status book_contents_make(passdoku_context *context, struct book_contents *contents,
                                   passdoku_book_plan *plan,
                                   const passdoku_book_plan_options *options,
                                   puzzle_encoder *encode);

void book_contents_free(struct book_contents *contents);

#endif
