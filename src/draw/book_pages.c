#include "draw/book_pages.h"

#include "draw/footer.h"
#include "draw/paper.h"
#include "draw/spooled_diagram.h"

/* In points. The margin is 15 mm, which any printer reaches and a binding leaves in sight. */
enum { MARGIN = 42, SMALLEST_CELL = 1 };

/* ---- Pages ---- */

static struct page_layout current_page(passdoku_book *book)
{
    const struct page_layout page = {
        .fonts = &book->fonts,
        .width = book->width,
        .height = book->height,
        .margin = MARGIN,
        .heading = buffer_string(book->at_back ? &book->heading : &book->title),
        .rules = buffer_string(&book->rules),
        .recipes = buffer_string(&book->recipes),
        .footer_height = book->footer_height,
        .number = book->canvas.format == PASSDOKU_PDF ? book->pages + 1 : 0,
        .diagrams = book->diagrams,
        .count = book->count,
        .slots = book->slots,
        .view = book->at_back || !book->answers_at_back ? SUDOKU_SOLVED : SUDOKU_PUZZLE,
    };
    if (book->title.failed || book->heading.failed || book->rules.failed || book->recipes.failed)
        failure_set_no_memory(&book->canvas.failure);
    return page;
}

/* Pages of one variant in a row keep the footer's height of the first, and so its size of grid. */
static void allow_for_footer(passdoku_book *book, struct page_layout *page)
{
    const char *variant = diagram_variant(page->diagrams[0]);
    const bool goes_on = book->has_one_variant && strcmp(variant, book->variant) == 0;
    book->has_one_variant = true;
    for (int i = 1; i < page->count; i++)
        book->has_one_variant &= strcmp(variant, diagram_variant(page->diagrams[i])) == 0;
    snprintf(book->variant, sizeof book->variant, "%s", variant);
    if (!goes_on || !book->has_one_variant)
        page->footer_height = book->footer_height = page_footer_allowance(page);
}

static bool is_legible(const struct page_layout *page)
{
    const struct slots slots = page_slots(page);
    bool legible = true;
    for (int i = 0; i < page->count; i++) {
        const struct footprint need =
            sudoku_footprint(&page->fonts->glyphs, page->diagrams[i], SUDOKU_PUZZLE);
        legible &= slot_cell_side(slots, need.extent) >= need.least_side;
    }
    return legible;
}

/* The smallest that does for this page and those before it, or NULL. */
static const char *legible_paper(passdoku_book *book, struct page_layout page)
{
    for (; book->a_number >= 0; book->a_number--) {
        const struct paper paper = a_paper(book->a_number);
        page.width = paper.width, page.height = paper.height;
        if (is_legible(&page))
            return paper.name;
    }
    return NULL;
}

static bool is_cramped(const struct page_layout *page)
{
    const struct slots slots = page_slots(page);
    bool cramped = false;
    for (int i = 0; i < page->count; i++)
        cramped |=
            slot_cell_side(slots, sudoku_extent(page->diagrams[i], page->view)) < SMALLEST_CELL;
    return cramped;
}

static void measure(passdoku_book *book, const struct page_layout *page)
{
    if (!is_legible(page)) {
        book->warnings.illegible = true;
        book->warnings.paper = legible_paper(book, *page);
    }
    if (is_cramped(page) && !book->canvas.failure.status) {
        book->warnings.cramped = true;
        failure_set(&book->canvas.failure, PASSDOKU_CANNOT_DRAW,
                    "the title and the footer leave no room for the puzzles");
    }
}

static void start_page(passdoku_book *book, const struct page_layout *page)
{
    if (book->pages++) {
        cairo_show_page(book->canvas.cr);
        return;
    }
    if (book->width > 0)
        canvas_open_paper(&book->canvas, page->width, page->height);
    else
        canvas_open(&book->canvas, (int)page->width, (int)page->height);
    canvas_title(&book->canvas, page->heading);
}

void drop_diagrams(passdoku_book *book, int count)
{
    for (int i = 0; i < count; i++)
        diagram_free(book->diagrams[i]);
    book->count -= count;
    for (int i = 0; i < book->count; i++)
        book->diagrams[i] = book->diagrams[i + count];
}

static void print_page(passdoku_book *book, const struct page_layout *page)
{
    measure(book, page);
    if (!book->canvas.failure.status) {
        start_page(book, page);
        draw_page(&book->canvas, page);
        canvas_check(&book->canvas, cairo_status(book->canvas.cr));
    }
    drop_diagrams(book, page->count);
}

void print_puzzles(passdoku_book *book)
{
    if (!book->count || book->canvas.failure.status)
        return;
    footer_rules(&book->rules, book->diagrams, book->count);
    footer_recipes(&book->recipes, book->diagrams, book->count);
    struct page_layout page = current_page(book);
    if (page.width == 0)
        page_crop(&page);
    if (page.number)
        allow_for_footer(book, &page);
    print_page(book, &page);
    book->rules.size = book->recipes.size = 0;
}

/* ---- Answers ---- */

void keep_answer(passdoku_context *context, passdoku_book *book, const struct diagram *diagram)
{
    struct spool_record record = {0};
    failure_take(
        &book->canvas.failure, context,
        spool_add(context, &book->spool, &record, span_of((const char *)diagram, diagram->size)));
    if (!book->answers++)
        book->answers_start = record.position;
}

/* The one at `*position`, which it moves on, joins those that wait for a page. */
static void take_answer(passdoku_context *context, passdoku_book *book, uint64_t *position)
{
    struct failure *failure = &book->canvas.failure;
    struct diagram head;
    if (failure_take(failure, context,
                     spool_read(context, &book->spool, &head,
                                (struct spool_record){*position, sizeof head})))
        return;
    const struct spool_record record = {*position, head.size};
    *position += record.size;
    struct diagram *diagram = spooled_diagram(context, failure, &book->spool, record);
    if (diagram)
        book->diagrams[book->count++] = diagram;
}

/* As many of those that wait as stay legible, or else one. */
static void print_page_of_answers(passdoku_book *book)
{
    struct page_layout page = current_page(book);
    struct footprint needs[MAX_SLOTS];
    for (int i = 0; i < book->count; i++)
        needs[i] = sudoku_footprint(&book->fonts.glyphs, book->diagrams[i], page.view);
    struct slots slots = page_slots(&page);
    const int fit = slots_fill(&slots, needs, (size_t)book->count);
    page.count = MAX(fit, 1);
    page.slots = slots.count;
    print_page(book, &page);
}

void print_answers(passdoku_context *context, passdoku_book *book)
{
    const char *title = buffer_string(&book->title);
    buffer_printf(&book->heading, "%s%sAnswers", title, *title ? u8" – " : "");
    book->at_back = true;
    book->slots = MAX_SLOTS;
    book->footer_height = 0;
    for (uint64_t taken = 0, position = book->answers_start;
         taken < book->answers || book->count;) {
        if (taken < book->answers && book->count < MAX_SLOTS) {
            failure_take(&book->canvas.failure, context,
                         context_progress(context, taken++, book->answers));
            take_answer(context, book, &position);
        } else {
            print_page_of_answers(book);
        }
        if (canvas_flush(context, book->out, &book->canvas))
            return;
    }
}
