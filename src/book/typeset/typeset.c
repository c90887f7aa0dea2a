/*
 * A book as a PDF. Its contents and puzzles point to later pages, and its gutter depends on how
 * many there are. So it is set without being drawn until all that stands still, and then drawn.
 */
#include <stdlib.h>

#include "book/typeset/diagrams.h"
#include "book/typeset/front_matter.h"
#include "book/typeset/openers.h"
#include "book/typeset/puzzle_pages.h"
#include "book/typeset/recipe_pages.h"

static void set_book(struct typesetter *book)
{
    struct pages *pages = &book->pages;
    pages->number = 0;
    set_front_matter(book);
    for (int i = 0; i < pages->plan->chapter_count; i++) {
        set_opener(book, i);
        set_puzzles(book, i);
    }
    set_answers(book);
    if ((pages->number + book->recipe_pages) % 2)
        pages_turn(pages, PAGE_BARE);
    if (book->recipe_pages)
        set_recipes(book);
}

/* The gutter only grows, and the recipes change their length only with it, so this ends. */
static void count_pages(struct typesetter *book)
{
    struct pages *pages = &book->pages;
    book->recipe_pages = pages->plan->recipes && passdoku_book_plan_needs_key(pages->plan);
    for (bool settled = false; !settled && !pages->canvas.failure.status;) {
        const unsigned recipe_pages = book->recipe_pages;
        const double gutter = gutter_for(pages->total);
        set_book(book);
        pages->total = MAX(pages->total, pages->number);
        settled = gutter == gutter_for(pages->total) && recipe_pages == book->recipe_pages;
    }
}

static void warn_of_fewer_puzzles(const struct typesetter *book)
{
    const passdoku_book_plan *plan = book->pages.plan;
    for (int i = 0; i < plan->chapter_count && book->options->warn; i++) {
        const struct chapter *chapter = &plan->chapters[i];
        if (book->chapters[i].fewest_slots >= chapter->per_page)
            continue;
        char warning[160];
        snprintf(warning, sizeof warning,
                 "line %d: this chapter has pages for %d, not %d, so that no type is too small",
                 chapter->line, book->chapters[i].fewest_slots, chapter->per_page);
        book->options->warn(book->options->user, warning);
    }
}

static passdoku_status write_book(struct typesetter *book, passdoku_writer out)
{
    struct pages *pages = &book->pages;
    const size_t count = book->contents.count;
    book->chapters = calloc((size_t)pages->plan->chapter_count, sizeof *book->chapters);
    book->puzzles = calloc(count, sizeof *book->puzzles);
    book->answers = calloc(count, sizeof *book->answers);
    book->answer_pages = calloc(count, sizeof *book->answer_pages);
    if (!book->chapters || !book->puzzles || !book->answers || !book->answer_pages)
        return FAIL_NO_MEMORY(pages->context);

    measure_diagrams(book);
    count_pages(book);
    if (pages->canvas.failure.status)
        return failure_report(pages->context, &pages->canvas.failure);
    warn_of_fewer_puzzles(book);
    pages_open(pages, out);
    set_book(book);
    return pages_close(pages);
}

static void typesetter_free(struct typesetter *book)
{
    for (int i = 0; book->chapters && i < book->pages.plan->chapter_count; i++)
        buffer_free(&book->chapters[i].rules);
    free(book->chapters);
    free(book->puzzles);
    free(book->answers);
    free(book->answer_pages);
    book_contents_free(&book->contents);
    pages_free(&book->pages);
}

passdoku_status passdoku_book_plan_write_pdf(passdoku_context *context, passdoku_writer out,
                                             passdoku_book_plan *plan,
                                             const passdoku_book_plan_options *options)
{
    struct typesetter book = {.options = options};
    passdoku_status status = passdoku_book_plan_check_pdf(context, plan);
    if (status || (status = pages_init(context, &book.pages, plan)))
        return status;
    status = book_contents_make(context, &book.contents, plan, options, encode_diagram);
    if (!status)
        status = write_book(&book, out);
    typesetter_free(&book);
    return status;
}
