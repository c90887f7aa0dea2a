#include "book/typeset/openers.h"

#include "book/typeset/paragraphs.h"

const char *puzzles_of_chapter(struct pages *pages, const struct chapter_layout *chapter)
{
    return pages_numbered_word(pages, chapter->count > 1 ? WORD_PUZZLES : WORD_PUZZLE,
                               chapter->first + 1, chapter->first + chapter->count);
}

void set_opener(struct typesetter *book, int index)
{
    struct pages *pages = &book->pages;
    const struct chapter *chapter = &pages->plan->chapters[index];
    struct chapter_layout *layout = &book->chapters[index];
    const char *rules = pages_string(pages, &layout->rules);
    const double line = line_height(&pages->fonts, FONT_BODY);
    pages_turn_to_right(pages, PAGE_OPENING);
    layout->page = pages->number;

    /* It starts lower than other pages, as far as its text leaves room. */
    const double height = 8 * line + paragraphs_height(pages, FONT_HEADING, chapter->title) +
                          paragraphs_height(pages, FONT_BODY, chapter->text) +
                          paragraphs_height(pages, FONT_BODY, rules);
    pages_skip(pages, 0.3 * fmax(pages->room.height - height, 0));
    set_paragraphs(pages, FONT_BODY, ALIGN_LEFT,
                   pages_numbered_word(pages, WORD_CHAPTER, (uint64_t)index + 1, 0));
    set_heading(pages, chapter->title);
    set_paragraphs(pages, FONT_SMALL, ALIGN_LEFT, puzzles_of_chapter(pages, layout));
    pages_skip(pages, line);
    set_paragraphs(pages, FONT_BODY, ALIGN_LEFT, chapter->text);
    if (!*rules)
        return;
    pages_skip(pages, line);
    keep_together(pages, 3 * line);
    set_paragraphs(pages, FONT_SUBHEADING, ALIGN_LEFT, pages->plan->words[WORD_RULES]);
    set_paragraphs(pages, FONT_BODY, ALIGN_LEFT, rules);
}
