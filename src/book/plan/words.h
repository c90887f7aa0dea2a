/* The fixed words of a book, which its file may replace. */
#ifndef BOOK_PLAN_WORDS_H
#define BOOK_PLAN_WORDS_H

enum word {
    WORD_CONTENTS,     /* "Contents" */
    WORD_CHAPTER,      /* "Chapter {}" */
    WORD_RULES,        /* "Rules" */
    WORD_PUZZLE,       /* "Puzzle {}" */
    WORD_PUZZLES,      /* "Puzzles {}", where that is a range or a list */
    WORD_ANSWERS,      /* "Answers" */
    WORD_ANSWER_PAGE,  /* "Answer on page {}" */
    WORD_RECIPES,      /* "Recipes" */
    WORD_RECIPES_NOTE, /* a sentence or two on how they make the puzzles again */
    WORD_GRID,         /* "grid {}", under a layer of a cube */
    WORD_EASY,         /* and the other tiers in their order */
    WORD_MEDIUM,
    WORD_HARD,
    WORD_EXPERT,
    WORD_EXTREME,
    WORDS
};

struct word_text {
    const char *key, *english;
};

extern const struct word_text word_texts[WORDS];

#endif
