/* The keys of a book's file: where each may stand, and how its value is written. */
#ifndef BOOK_PLAN_KEYS_H
#define BOOK_PLAN_KEYS_H

#include "base/context.h"
#include "book/plan/words.h"

enum book_key {
    BOOK_TITLE,
    BOOK_SUBTITLE,
    BOOK_AUTHOR,
    BOOK_COPYRIGHT,
    BOOK_PAPER,
    BOOK_FONT,
    BOOK_LARGE_PRINT,
    BOOK_COLOUR,
    BOOK_RECIPES,
    BOOK_SALT,
    BOOK_KDF_MEMORY,
    BOOK_KDF_PASSES,
    BOOK_KDF_LANES,
    BOOK_KEY_CHECK,
    BOOK_TEXT,
    BOOK_FILE,
    BOOK_PER_PAGE,
    BOOK_RULES,
    BOOK_CAPTION,
    BOOK_COUNT,
    BOOK_SIZE,
    BOOK_BOX,
    BOOK_SYMBOLS,
    BOOK_LAYOUT,
    BOOK_VARIANT,
    BOOK_NUMBER,
    BOOK_BASE,
    BOOK_DIFFICULTY,
    BOOK_SYMMETRY,
    BOOK_CLUES,
    BOOK_MINIMAL,
    BOOK_WORDS, /* and one more for each further word */
    BOOK_KEYS = BOOK_WORDS + WORDS
};

enum key_scope {
    SCOPE_BOOK,    /* at the top */
    SCOPE_CHAPTER, /* within a chapter */
    SCOPE_EITHER,  /* for the book at the top, and for a chapter within it */

    /* These stand within a chapter, or at the top for all. */
    SCOPE_PAGES,
    SCOPE_PUZZLES, /* but a file's puzzles are what they are, so its chapter inherits none */
    SCOPE_RECIPE   /* and may not even have these of its own */
};

enum value_form {
    FORM_SETTING,   /* words and numbers, in any case and typography */
    FORM_NAME,      /* of a file or a font, letter for letter */
    FORM_SYMBOLS,   /* the same, but ";" and "#" may be among them */
    FORM_SALT,      /* the same, but it may be quoted as it is printed */
    FORM_LINE,      /* text to print */
    FORM_PARAGRAPHS /* the same, on any number of lines */
};

struct key_text {
    const char *name;
    enum key_scope scope;
    enum value_form form;
};

struct key_text key_text_of(enum book_key key);

/* Finds a key however it is spelled, as per-page, Per_Page or --per-page. BOOK_KEYS is none. */
enum book_key key_named(const char *name, size_t size);

/* Says why a name is no key. */
passdoku_status refuse_key(passdoku_context *context, const char *name);

#endif
