/* Where puzzles go: text straight to the output, and diagrams onto the pages of a book. */
#ifndef CLI_BATCH_OUTPUT_WRITER_H
#define CLI_BATCH_OUTPUT_WRITER_H

#include <stdio.h>

#include "cli/options/pages.h"
#include "sudoku/formats/write.h"

struct output_writer {
    struct outfile file;
    struct book *book; /* NULL for text */
    uint64_t puzzles;
    FILE *answers; /* they wait here, so that memory stays flat */
};

/* Like style_holds, but for pictures too. */
bool output_writer_holds(char flaw[FLAW_SIZE], struct style style, const passdoku_layout *layout);

/* `design` is NULL unless it will be given diagrams. */
void output_writer_open(struct output_writer *output, const struct call *call, enum format format,
                        const struct design *design);

/* Takes and empties a buffer. */
void output_writer_put(struct output_writer *output, struct buffer *made);

void output_writer_close(struct output_writer *output);

#endif
