#include "cli/batch/output_writer.h"

#include <inttypes.h>
#include <string.h>

#include "cli/io/spool_file.h"
#include "cli/options/fonts.h"
#include "cli/options/shape.h"

#define NEEDS_ROOM "use larger --paper, or fewer --per-page"

/* A puzzle on its way from a worker to the book. Any solution follows it in the buffer. */
struct queued_puzzle {
    passdoku_puzzle *puzzle;
    uint64_t number;
    passdoku_tier tier;
    size_t solution_size;
};

static void must_print(const struct output_writer *output, passdoku_status status)
{
    if (!status)
        return;
    spool_file_must_be_sound(output->options.spool);
    if (output->book && passdoku_book_get_warnings(output->book).cramped)
        die(EXIT_TROUBLE, "%s; " NEEDS_ROOM, passdoku_message(output->context));
    must(output->context, status, NULL);
}

void output_writer_open(struct output_writer *output, const struct call *call, enum format format,
                        const passdoku_book_options *options)
{
    *output = (struct output_writer){0};
    outfile_open_for(&output->file, call, format);
    if (!options)
        return;
    must_have_fonts(call);
    output->context = passdoku_new();
    must_have_memory(output->context);
    output->options = *options;
    output->options.spool = options->answers_at_back ? spool_file_open() : NULL;

    passdoku_book_options with_symbols = output->options;
    passdoku_symbols *symbols = call_symbols(call);
    with_symbols.symbols = symbols;
    const passdoku_status status = passdoku_book_new(output->context, &output->book,
                                                     outfile_writer(&output->file), &with_symbols);
    passdoku_symbols_free(symbols);
    must_print(output, status);
}

void output_writer_add_puzzle(passdoku_context *context, struct buffer *made,
                              const passdoku_puzzle *puzzle, uint64_t number, passdoku_tier tier,
                              const uint8_t *solution)
{
    struct queued_puzzle queued = {NULL, number, tier,
                                   solution ? (size_t)passdoku_puzzle_cells(puzzle) : 0};
    must(context, passdoku_puzzle_copy(context, &queued.puzzle, puzzle), NULL);
    buffer_add(made, &queued, sizeof queued);
    if (solution)
        buffer_add(made, solution, queued.solution_size);
}

void output_writer_put(struct output_writer *output, struct buffer *made)
{
    if (!output->book) {
        outfile_put(&output->file, made);
        return;
    }
    must_have_memory(!made->failed);
    struct queued_puzzle queued;
    for (size_t at = 0; at < made->size; at += sizeof queued + queued.solution_size) {
        memcpy(&queued, made->bytes + at, sizeof queued);
        const uint8_t *solution = queued.solution_size ? made->bytes + at + sizeof queued : NULL;
        book_must_hold(&output->options, ++output->puzzles);
        must_print(output, passdoku_book_add(output->context, output->book, queued.puzzle,
                                             queued.number, queued.tier, solution));
        passdoku_puzzle_free(queued.puzzle);
    }
    made->size = 0;
}

void output_writer_end_text(struct output_writer *output, passdoku_format last)
{
    struct buffer end = {0};
    buffer_add_text(&end, passdoku_format_joint(last, PASSDOKU_FORMAT_NONE));
    output_writer_put(output, &end);
    buffer_free(&end);
}

static void finish_book(struct output_writer *output)
{
    must_print(output, passdoku_book_finish(output->context, output->book));
    const passdoku_book_warnings warnings = passdoku_book_get_warnings(output->book);
    if (warnings.illegible)
        say("warning: some of it is so small that it is hard to read; use %s%s, or fewer "
            "--per-page",
            warnings.paper ? "--paper " : "larger --paper", warnings.paper ? warnings.paper : "");
    if (warnings.untitled)
        say("warning: titles that no font on this machine can set are left out, first that of "
            "puzzle %" PRIu64 "; install one that can, such as one of Noto's",
            warnings.untitled);
    passdoku_book_free(output->book);
    passdoku_free(output->context);
    if (output->options.spool)
        fclose(output->options.spool);
}

void output_writer_close(struct output_writer *output)
{
    if (output->book)
        finish_book(output);
    outfile_close(&output->file);
}
