#include "cli/batch/output_writer.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/fonts.h"

bool output_writer_holds(char flaw[FLAW_SIZE], struct style style, const passdoku_layout *layout)
{
    if (style.format != PASSDOKU_FORMAT_PICTURE || diagram_holds(layout))
        return style_holds(flaw, style, layout);
    snprintf(flaw, FLAW_SIZE,
             "a picture can mark %d regions in a cell, and this layout has more; use grid or json",
             MAX_TAGS);
    return false;
}

static void must_spool(bool done)
{
    if (!done)
        die(EXIT_TROUBLE, "cannot keep the answers in a temporary file (see TMPDIR): %s",
            strerror(errno));
}

/* Not tmpfile, which ignores TMPDIR. */
static FILE *open_spool(void)
{
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/passdoku-XXXXXX", folder && *folder ? folder : "/tmp");
    const int descriptor = mkstemp(path);
    must_spool(descriptor >= 0 && unlink(path) == 0);
    FILE *spool = fdopen(descriptor, "w+");
    must_spool(spool);
    return spool;
}

void output_writer_open(struct output_writer *output, const struct call *call, enum format format,
                        const struct design *design)
{
    *output = (struct output_writer){0};
    outfile_open_for(&output->file, call, format);
    if (!design)
        return;
    must_have_fonts(call);
    output->book = malloc(sizeof *output->book);
    must_have_memory(output->book);
    book_open(output->book, *design);
    if (design->answers_at_back)
        output->answers = open_spool();
}

static void put_pages(struct output_writer *output)
{
    if (output->book->cramped)
        die(EXIT_TROUBLE, "the title and the footer leave no room for the puzzles; use larger "
                          "--paper, or fewer --per-page");
    outfile_put(&output->file, &output->book->out);
}

void output_writer_put(struct output_writer *output, struct buffer *made)
{
    if (!output->book) {
        outfile_put(&output->file, made);
        return;
    }
    must_have_memory(!made->failed);
    for (size_t at = 0; at < made->size;) {
        const struct diagram *diagram = diagram_next(made, &at);
        design_must_hold(&output->book->design, ++output->puzzles);
        book_add(output->book, diagram);
        put_pages(output);
        if (output->answers && diagram->solved)
            must_spool(fwrite(diagram, diagram->size, 1, output->answers));
    }
    made->size = 0;
}

static void print_answers(struct output_writer *output)
{
    must_spool(fseek(output->answers, 0, SEEK_SET) == 0);
    book_turn_to_answers(output->book);
    struct buffer memory = {0};
    for (struct diagram head; fread(&head, sizeof head, 1, output->answers); memory.size = 0) {
        struct diagram *diagram = buffer_extend(&memory, head.size);
        must_have_memory(diagram);
        *diagram = head;
        must_spool(fread(diagram + 1, head.size - sizeof head, 1, output->answers));
        book_add(output->book, diagram);
        put_pages(output);
    }
    must_spool(!ferror(output->answers));
    fclose(output->answers);
    buffer_free(&memory);
}

static void finish_book(struct output_writer *output)
{
    struct book *book = output->book;
    if (output->answers)
        print_answers(output);
    book_close(book);
    put_pages(output);
    if (book->illegible)
        say("warning: some of it is so small that it is hard to read; use larger --paper, or fewer "
            "--per-page");
    if (book->untitled)
        say("warning: titles that no font on this machine can set are left out, first that of "
            "puzzle %" PRIu64 "; install one that can, such as one of Noto's",
            book->untitled);
    buffer_free(&book->out);
    free(book);
}

void output_writer_close(struct output_writer *output)
{
    if (output->book)
        finish_book(output);
    outfile_close(&output->file);
}
