/* Where puzzles go: text straight to the output, and pictures onto the pages of a book. */
#ifndef CLI_BATCH_OUTPUT_WRITER_H
#define CLI_BATCH_OUTPUT_WRITER_H

#include <stdio.h>

#include "cli/options/pages.h"

struct output_writer {
    struct outfile file;

    /* For a book, or else zeros. */
    passdoku_book *book;
    passdoku_book_options options;
    passdoku_context *context; /* its own, since any thread may bring the next puzzle */
    uint64_t puzzles;
};

/* `options` is NULL unless it is a book, which then heeds --symbols by itself. */
void output_writer_open(struct output_writer *output, const struct call *call, enum format format,
                        const passdoku_book_options *options);

/*
 * For a book: adds a copy of a puzzle to a worker's buffer, which must hold nothing else. The
 * parameters are those of passdoku_book_add.
 */
void output_writer_add_puzzle(passdoku_context *context, struct buffer *made,
                              const passdoku_puzzle *puzzle, uint64_t number, passdoku_tier tier,
                              const uint8_t *solution);

/* Takes and empties a buffer. */
void output_writer_put(struct output_writer *output, struct buffer *made);

/* Writes what follows the last puzzle in its format, such as the foot of XML. */
void output_writer_end_text(struct output_writer *output, passdoku_format last);

void output_writer_close(struct output_writer *output);

#endif
