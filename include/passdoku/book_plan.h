/* Whole books, with chapters and answers, from a short file and a key (docs/books.md). */
#ifndef PASSDOKU_BOOK_PLAN_H
#define PASSDOKU_BOOK_PLAN_H

#include "io.h"
#include "key.h"

/* What a book's file asks for. One thread may use it at a time. */
typedef struct passdoku_book_plan passdoku_book_plan;

/* How a plan gets at the files of puzzles and layouts that it names. One is open at a time. */
typedef struct {
    /* Returns NULL, or why it cannot open that file. */
    const char *(*open)(void *user, passdoku_reader *reader, const char *name);
    void (*close)(void *user);
    void *user;
} passdoku_file_opener;

/* Returns a book's file with comments, to start from. */
const char *passdoku_book_plan_example(void);

/*
 * Reads and checks a book's file. An error names its line. The plan keeps the opener, and without
 * one it may name no file. It is NULL on failure.
 */
passdoku_status passdoku_book_plan_read(passdoku_context *context, passdoku_book_plan **plan,
                                        passdoku_reader reader, const passdoku_file_opener *opener);

/* Tells whether any chapter is generated, so that the book needs a key. */
bool passdoku_book_plan_needs_key(const passdoku_book_plan *plan);

/* Returns the salt, cost and key check that it gives, and else zeros. They last as it does. */
passdoku_key_settings passdoku_book_plan_key_settings(const passdoku_book_plan *plan);

/* Frees a plan. NULL is allowed. */
void passdoku_book_plan_free(passdoku_book_plan *plan);

/* ---- Making the book ---- */

typedef struct {
    const uint8_t *key;                 /* or NULL if the plan needs none */
    passdoku_key_settings key_settings; /* of that key, which the book shows */
    FILE *spool; /* a tmpfile for the puzzles to wait in, or NULL for memory */

    /* Is told in one line of each thing that came out otherwise than the plan asks. Or NULL. */
    void (*warn)(void *user, const char *warning);
    void *user;
} passdoku_book_plan_options;

/* Fails before there is a key if the fonts or the paper will not do. */
passdoku_status passdoku_book_plan_check_pdf(passdoku_context *context,
                                             const passdoku_book_plan *plan);

/* Makes the puzzles on all the context's threads, and writes the book, ready for print. */
passdoku_status passdoku_book_plan_write_pdf(passdoku_context *context, passdoku_writer out,
                                             passdoku_book_plan *plan,
                                             const passdoku_book_plan_options *options);

/* Writes the same puzzles as JSON, an object on each line, with their chapter and number. */
passdoku_status passdoku_book_plan_write_json(passdoku_context *context, passdoku_writer out,
                                              passdoku_book_plan *plan,
                                              const passdoku_book_plan_options *options);

#endif
