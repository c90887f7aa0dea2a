#include "book/typeset/pages.h"

#include <cairo/cairo-pdf.h>

#include "draw/paper.h"

#define MARGIN (0.5 * INCH)
#define BEYOND_GUTTER (0.25 * INCH) /* so that a pencil reaches the innermost cells */
enum { HEAD_INK = 0x404040 };

passdoku_status pages_init(passdoku_context *context, struct pages *pages,
                           const passdoku_book_plan *plan)
{
    const passdoku_status status = check_font(context, plan->font);
    if (status)
        return status;
    *pages = (struct pages){context, plan, .canvas.format = PASSDOKU_PDF};
    book_fonts_init(&pages->fonts, &pages->canvas, plan);
    return PASSDOKU_OK;
}

void pages_free(struct pages *pages)
{
    canvas_free(&pages->canvas);
    book_fonts_free(&pages->fonts);
    buffer_free(&pages->text);
}

void pages_open(struct pages *pages, passdoku_writer out)
{
    const passdoku_book_plan *plan = pages->plan;
    pages->out = out;
    canvas_open_paper(&pages->canvas, plan->width, plan->height);
    canvas_title(&pages->canvas, plan->title);
    if (plan->author)
        cairo_pdf_surface_set_metadata(cairo_get_target(pages->canvas.cr),
                                       CAIRO_PDF_METADATA_AUTHOR, plan->author);
}

/* ---- Margins ---- */

/* The steps are those of Amazon's KDP. */
double gutter_for(unsigned total)
{
    static const unsigned steps[] = {150, 300, 500, 700};
    double inches = 0.375;
    for (size_t i = 0; i < COUNT(steps) && total > steps[i]; i++)
        inches += 0.125;
    return inches * INCH;
}

static bool is_on_right(const struct pages *pages)
{
    return pages->number % 2;
}

static struct rectangle within_margins(const struct pages *pages)
{
    const double inner = gutter_for(pages->total) + BEYOND_GUTTER;
    return (struct rectangle){is_on_right(pages) ? inner : MARGIN, MARGIN,
                              pages->plan->width - inner - MARGIN,
                              pages->plan->height - 2 * MARGIN};
}

struct rectangle pages_text_area(const struct pages *pages)
{
    const double line = line_height(&pages->fonts, FONT_SMALL);
    struct rectangle area = within_margins(pages);
    area.y += 1.25 * line;
    area.height -= 2.5 * line;
    return area;
}

/* ---- Turning ---- */

/* Both stand at the outer edge, where someone who leafs through the book sees them. */
static void draw_head_and_number(struct pages *pages, enum page_kind kind)
{
    struct text_run *run = pages->fonts.runs[FONT_SMALL];
    const struct rectangle area = within_margins(pages);
    const double middle = 0.6 * pages->fonts.sizes[FONT_SMALL];
    const bool right = is_on_right(pages);
    char number[24];
    spell_decimal(number, pages->number);
    canvas_colour(&pages->canvas, HEAD_INK);
    text_run_draw(run, area.x + right * area.width, area.y + area.height - middle,
                  right ? ALIGN_RIGHT : ALIGN_LEFT, number);
    if (kind != PAGE_RUNNING)
        return;
    const char *head = right && pages->section ? pages->section : pages->plan->title;
    const double spare = right ? fmax(area.width - text_run_width(run, head), 0) : 0;
    text_run_draw_within(run, area.x + spare, area.y + middle, area.width, head);
}

static void write_page(struct pages *pages)
{
    struct canvas *canvas = &pages->canvas;
    cairo_show_page(canvas->cr);
    canvas_check(canvas, cairo_status(canvas->cr));
    if (!canvas_flush(pages->context, pages->out, canvas))
        failure_take(&canvas->failure, pages->context,
                     context_progress(pages->context, pages->number, pages->total));
}

void pages_turn(struct pages *pages, enum page_kind kind)
{
    if (pages_are_drawn(pages) && pages->number)
        write_page(pages);
    pages->number++;
    pages->room = pages_text_area(pages);
    if (pages_are_drawn(pages) && kind != PAGE_BARE)
        draw_head_and_number(pages, kind);
}

void pages_turn_to_right(struct pages *pages, enum page_kind kind)
{
    if (is_on_right(pages))
        pages_turn(pages, PAGE_BARE);
    pages_turn(pages, kind);
}

passdoku_status pages_close(struct pages *pages)
{
    if (pages_are_drawn(pages))
        write_page(pages);
    return canvas_close(pages->context, pages->out, &pages->canvas);
}

void pages_start_section(struct pages *pages, const char *title)
{
    pages->section = title;
    if (!pages_are_drawn(pages))
        return;
    char target[24];
    snprintf(target, sizeof target, "page=%u", pages->number);
    cairo_pdf_surface_add_outline(cairo_get_target(pages->canvas.cr), CAIRO_PDF_OUTLINE_ROOT, title,
                                  target, 0);
}

void pages_skip(struct pages *pages, double height)
{
    pages->room.y += height;
    pages->room.height -= height;
}

/* ---- Words ---- */

const char *pages_string(struct pages *pages, struct buffer *text)
{
    if (text->failed)
        failure_set_no_memory(&pages->canvas.failure);
    return buffer_string(text);
}

const char *pages_word(struct pages *pages, enum word word, const char *detail)
{
    pages->text.size = 0;
    buffer_add_template(&pages->text, pages->plan->words[word], detail);
    return pages_string(pages, &pages->text);
}

const char *pages_numbered_word(struct pages *pages, enum word word, uint64_t first, uint64_t last)
{
    char numbers[48], *end = spell_decimal(numbers, first);
    if (last > first)
        spell_decimal(stpcpy(end, u8"–"), last);
    return pages_word(pages, word, numbers);
}
