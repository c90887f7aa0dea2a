#include "book/typeset/paragraphs.h"

enum { LONGEST = 20000 }; /* bytes that are laid out at once; pango's measures would overflow */

static double space_after(const struct pages *pages, enum font_use use)
{
    return 0.7 * pages->fonts.sizes[use];
}

static bool page_is_empty(const struct pages *pages)
{
    return pages->room.height == pages_text_area(pages).height;
}

/* Copies the first paragraph of a text, or the start of a very long one. */
static const char *first_paragraph(struct pages *pages, struct buffer *copy, const char *text)
{
    const size_t size = strcspn(text, "\n");
    const char *space = size > LONGEST ? memrchr(text + 1, ' ', LONGEST) : NULL;
    copy->size = 0;
    buffer_add(copy, text, space ? (size_t)(space - text) : size);
    return pages_string(pages, copy);
}

static const char *next_words(const char *text)
{
    return text + strspn(text, " \n");
}

static void set_lines(struct pages *pages, enum font_use use, enum align align, const char *lines)
{
    struct text_run *run = pages->fonts.runs[use];
    if (pages_are_drawn(pages)) {
        canvas_colour(&pages->canvas, BLACK);
        text_run_draw_paragraph(run, pages->room, align, lines);
    }
    pages_skip(pages, text_run_measure_paragraph(run, pages->room, align, lines).height +
                          space_after(pages, use));
}

void set_paragraphs(struct pages *pages, enum font_use use, enum align align, const char *text)
{
    struct failure *failure = &pages->canvas.failure;
    struct buffer copy = {0};
    for (text = next_words(text ? text : ""); *text && !failure->status;) {
        const char *paragraph = first_paragraph(pages, &copy, text);
        const size_t fitting =
            text_run_bytes_within(pages->fonts.runs[use], pages->room, paragraph);
        const bool whole = fitting == copy.size;
        copy.size = fitting;
        if (fitting)
            set_lines(pages, use, align, buffer_string(&copy));
        else if (page_is_empty(pages))
            failure_set(failure, PASSDOKU_CANNOT_DRAW, "the paper is too small for a line of text");
        if (!whole)
            pages_turn(pages, PAGE_RUNNING);
        text = next_words(text + fitting);
    }
    buffer_free(&copy);
}

double paragraphs_height(struct pages *pages, enum font_use use, const char *text)
{
    struct buffer copy = {0};
    double height = 0;
    for (text = next_words(text ? text : ""); *text && !pages->canvas.failure.status;
         text = next_words(text + copy.size))
        height += text_run_measure_paragraph(pages->fonts.runs[use], pages->room, ALIGN_LEFT,
                                             first_paragraph(pages, &copy, text))
                      .height +
                  space_after(pages, use);
    buffer_free(&copy);
    return height;
}

void keep_together(struct pages *pages, double height)
{
    if (pages->room.height < height && !page_is_empty(pages))
        pages_turn(pages, PAGE_RUNNING);
}

void set_divider(struct pages *pages)
{
    const struct rectangle room = pages->room;
    const double space = space_after(pages, FONT_BODY);
    if (pages_are_drawn(pages) && room.height > space) {
        canvas_colour(&pages->canvas, BLACK);
        canvas_line(&pages->canvas, 1, room.x, room.y, room.x + room.width, room.y);
    }
    pages_skip(pages, 2 * space);
}

void set_heading(struct pages *pages, const char *title)
{
    pages_start_section(pages, title);
    set_paragraphs(pages, FONT_HEADING, ALIGN_LEFT, title);
    set_divider(pages);
}
