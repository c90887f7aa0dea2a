#include "cli/press.h"

#include <errno.h>
#include <stdlib.h>

/* In points. Two digits in a smaller cell have about 5 or less. */
#define LEGIBLE_CELL 9.5

bool press_holds(char flaw[FLAW_SIZE], struct style style, const struct layout *layout)
{
    if (style.notation != NOTATION_PICTURE || diagram_holds(layout))
        return style_holds(flaw, style, layout);
    snprintf(flaw, FLAW_SIZE,
             "a picture can mark %d regions in a cell, and this layout has more; use grid or json",
             MAX_TAGS);
    return false;
}

void must_have_scripts(void)
{
    const char *problem = script_load();
    if (problem)
        die(EXIT_TROUBLE, "a picture needs the pango library, which did not load: %s", problem);
}

void warn_of_missing_fonts(void)
{
    say("warning: no font on this machine has all of the text, so some of it shows as boxes; "
        "Noto's fonts have emoji and most scripts");
}

static void must_spool(bool done)
{
    if (!done)
        die(EXIT_TROUBLE, "cannot keep the answers in a temporary file: %s", strerror(errno));
}

void press_open(struct press *press, const struct call *call, enum format format,
                const struct design *design)
{
    *press = (struct press){0};
    outfile_open_for(&press->file, call, format);
    if (!design)
        return;
    must_have_scripts();
    press->book = malloc(sizeof *press->book);
    must_have_memory(press->book);
    book_open(press->book, *design);
    press->answers = design->answers_at_back ? tmpfile() : NULL;
    must_spool(press->answers || !design->answers_at_back);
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
    const bool complete = book_close(book);
    put_pages(press);
    if (!complete)
        warn_of_missing_fonts();
    if (book->smallest_cell < LEGIBLE_CELL)
        say("warning: cells of %.1f mm are hard to read; use larger --paper, or fewer --per-page",
            book->smallest_cell * 25.4 / 72);
    buffer_free(&book->out);
    free(book);
}

void press_close(struct press *press)
{
    if (press->book)
        finish_book(press);
    outfile_close(&press->file);
}
