#include "cli/batch/output_writer.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/fonts.h"

bool press_holds(char flaw[FLAW_SIZE], struct style style, const struct layout *layout)
{
    if (style.notation != NOTATION_PICTURE || diagram_holds(layout))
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

void press_open(struct press *press, const struct call *call, enum format format,
                const struct design *design)
{
    *press = (struct press){0};
    outfile_open_for(&press->file, call, format);
    if (!design)
        return;
    must_have_fonts(call);
    press->book = malloc(sizeof *press->book);
    must_have_memory(press->book);
    book_open(press->book, *design);
    if (design->answers_at_back)
        press->answers = open_spool();
}

static void put_pages(struct press *press)
{
    if (press->book->cramped)
        die(EXIT_TROUBLE, "the title and the footer leave no room for the puzzles; use larger "
                          "--paper, or fewer --per-page");
    outfile_put(&press->file, &press->book->out);
}

void press_put(struct press *press, struct buffer *made)
{
    if (!press->book) {
        outfile_put(&press->file, made);
        return;
    }
    must_have_memory(!made->failed);
    for (size_t at = 0; at < made->size;) {
        const struct diagram *diagram = diagram_next(made, &at);
        design_must_hold(&press->book->design, ++press->puzzles);
        book_add(press->book, diagram);
        put_pages(press);
        if (press->answers && diagram->solved)
            must_spool(fwrite(diagram, diagram->size, 1, press->answers));
    }
    made->size = 0;
}

static void print_answers(struct press *press)
{
    must_spool(fseek(press->answers, 0, SEEK_SET) == 0);
    book_turn_to_answers(press->book);
    struct buffer memory = {0};
    for (struct diagram head; fread(&head, sizeof head, 1, press->answers); memory.size = 0) {
        struct diagram *diagram = buffer_extend(&memory, head.size);
        must_have_memory(diagram);
        *diagram = head;
        must_spool(fread(diagram + 1, head.size - sizeof head, 1, press->answers));
        book_add(press->book, diagram);
        put_pages(press);
    }
    must_spool(!ferror(press->answers));
    fclose(press->answers);
    buffer_free(&memory);
}

static void finish_book(struct press *press)
{
    struct book *book = press->book;
    if (press->answers)
        print_answers(press);
    book_close(book);
    put_pages(press);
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

void press_close(struct press *press)
{
    if (press->book)
        finish_book(press);
    outfile_close(&press->file);
}
