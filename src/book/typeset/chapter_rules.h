/* The rules of a chapter's puzzles: each sentence once, after the puzzles that it is for. */
#ifndef BOOK_TYPESET_CHAPTER_RULES_H
#define BOOK_TYPESET_CHAPTER_RULES_H

#include "book/plan/plan.h"

/* {0} has none. */
struct chapter_rules {
    struct buffer sentences; /* as struct sentence */
};

/* Adds the lines of a text. Puzzles come in rising order. */
void chapter_rules_add(struct chapter_rules *rules, const char *lines, uint64_t puzzle);

/* Writes a paragraph for each sentence, and frees them. One that is for all puzzles names none. */
void chapter_rules_end(struct buffer *text, struct chapter_rules *rules, uint64_t puzzles,
                       const char *const words[WORDS]);

#endif
