#include "book/typeset/front_matter.h"

#include "book/typeset/openers.h"
#include "book/typeset/paragraphs.h"

/* Skips a share of the room that some text will leave. */
static void skip_share(struct pages *pages, double share, double text_height)
{
    pages_skip(pages, share * fmax(pages->room.height - text_height, 0));
}

static void set_title_page(struct pages *pages)
{
    const passdoku_book_plan *plan = pages->plan;
    const double author = paragraphs_height(pages, FONT_SUBTITLE, plan->author);
    pages_start_section(pages, plan->title);
    skip_share(pages, 0.3,
               paragraphs_height(pages, FONT_TITLE, plan->title) +
                   paragraphs_height(pages, FONT_SUBTITLE, plan->subtitle) + author);
    set_paragraphs(pages, FONT_TITLE, ALIGN_MIDDLE, plan->title);
    set_divider(pages);
    set_paragraphs(pages, FONT_SUBTITLE, ALIGN_MIDDLE, plan->subtitle);
    skip_share(pages, 0.6, author);
    set_paragraphs(pages, FONT_SUBTITLE, ALIGN_MIDDLE, plan->author);
}

static void set_copyright_page(struct pages *pages)
{
    const char *const texts[] = {pages->plan->title, pages->plan->author, pages->plan->copyright};
    double height = 0;
    for (size_t i = 0; i < COUNT(texts); i++)
        height += paragraphs_height(pages, FONT_SMALL, texts[i]);
    skip_share(pages, 1, height);
    for (size_t i = 0; i < COUNT(texts); i++)
        set_paragraphs(pages, FONT_SMALL, ALIGN_LEFT, texts[i]);
}

/* The title wraps before it comes to the page's number. `detail` goes below it, or is NULL. */
static void set_entry(struct pages *pages, const char *title, const char *detail, unsigned page)
{
    struct text_run *run = pages->fonts.runs[FONT_SUBHEADING];
    const double column = 4 * pages->fonts.sizes[FONT_SUBHEADING];
    struct rectangle beside = pages->room;
    beside.width -= column;
    keep_together(pages, text_run_measure_paragraph(run, beside, ALIGN_LEFT, title).height +
                             2 * line_height(&pages->fonts, FONT_SMALL));
    if (pages_are_drawn(pages)) {
        char number[24];
        spell_decimal(number, page);
        canvas_colour(&pages->canvas, BLACK);
        text_run_draw_paragraph(run, pages->room, ALIGN_RIGHT, number);
    }
    pages->room.width -= column;
    set_paragraphs(pages, FONT_SUBHEADING, ALIGN_LEFT, title);
    pages->room.width = pages_text_area(pages).width;
    pages_skip(pages, -0.4 * pages->fonts.sizes[FONT_SUBHEADING]);
    set_paragraphs(pages, FONT_SMALL, ALIGN_LEFT, detail);
    pages_skip(pages, pages->fonts.sizes[FONT_BODY]);
}

static void set_contents(struct typesetter *book)
{
    struct pages *pages = &book->pages;
    const passdoku_book_plan *plan = pages->plan;
    set_heading(pages, plan->words[WORD_CONTENTS]);
    for (int i = 0; i < plan->chapter_count; i++)
        set_entry(pages, plan->chapters[i].title, puzzles_of_chapter(pages, &book->chapters[i]),
                  book->chapters[i].page);
    set_entry(pages, plan->words[WORD_ANSWERS], NULL, book->answers_page);
    if (book->recipe_pages)
        set_entry(pages, plan->words[WORD_RECIPES], NULL, book->recipes_page);
}

void set_front_matter(struct typesetter *book)
{
    pages_turn(&book->pages, PAGE_BARE);
    set_title_page(&book->pages);
    pages_turn(&book->pages, PAGE_BARE);
    set_copyright_page(&book->pages);
    pages_turn_to_right(&book->pages, PAGE_OPENING);
    set_contents(book);
}
