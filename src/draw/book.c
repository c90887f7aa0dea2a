/* Puzzles on pages. A book holds one page at a time, and its answers wait in a spool. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/spool.h"
#include "draw/captioned_diagram.h"
#include "draw/footer.h"
#include "draw/page_layout.h"
#include "draw/paper.h"
#include "sudoku/formats/variant_title.h"

/* In points. The margin is 15 mm, which any printer reaches and a binding leaves in sight. */
enum { MARGIN = 42, SMALLEST_CELL = 1 };

struct passdoku_book {
    passdoku_writer out;
    double width, height;     /* zeros if it is cropped to its one puzzle */
    passdoku_symbols symbols; /* or none */
    bool answers_at_back;
    struct spool spool;
    uint64_t answers, answers_start; /* how many wait in it, one after another, and from where */

    struct canvas canvas;
    struct page_fonts fonts;
    struct buffer title, heading, rules, recipes;
    struct diagram *diagrams[MAX_SLOTS]; /* that wait for their page */
    int count, slots;
    uint64_t pages;
    bool at_back, finished;

    char variant[VARIANT_TITLE_SIZE]; /* of all puzzles on the last page, */
    bool has_one_variant;             /* if they have one, */
    double footer_height;             /* and what their footer was allowed */

    int a_number;             /* of the paper in its warnings, or -1 */
    passdoku_symbols checked; /* the last that were found in the fonts */
    passdoku_book_warnings warnings;
};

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

static void drop_diagrams(passdoku_book *book, int count)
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

static void print_puzzles(passdoku_book *book)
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

static void keep_answer(passdoku_context *context, passdoku_book *book,
                        const struct diagram *diagram)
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
    struct diagram *diagram = malloc(record.size);
    if (!failure_take(failure, context,
                      diagram ? spool_read(context, &book->spool, diagram, record)
                              : FAIL_NO_MEMORY(context)))
        book->diagrams[book->count++] = diagram;
    else
        free(diagram);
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

/* Their pages have no footer: the rules and the recipes stand with the puzzles. */
static void print_answers(passdoku_context *context, passdoku_book *book)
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

/* ---- Fonts ---- */

/* Before the page is laid out, while it is known whose they are. */
static void check_symbols(passdoku_book *book, const struct diagram *diagram)
{
    const struct symbols symbols = diagram_symbols(diagram);
    char source[48];
    snprintf(source, sizeof source, "the symbols of puzzle %" PRIu64, diagram->number);
    for (int i = 0; i < symbols.count; i++)
        if (strcmp(symbols.names[i], book->checked.names[i]) != 0) {
            text_run_check(book->fonts.caption, source, symbols.names[i]);
            memcpy(book->checked.names[i], symbols.names[i], SYMBOL_SIZE);
        }
}

/* A puzzle is right without its title, but a recipe is wrong without its salt. */
static void check_texts(passdoku_book *book, const struct diagram *diagram)
{
    char source[48];
    snprintf(source, sizeof source, "the salt of puzzle %" PRIu64, diagram->number);
    text_run_check(book->fonts.key_settings, source, diagram_key_settings(diagram));
    if (!book->warnings.untitled && !text_run_covers(book->fonts.caption, diagram_title(diagram)))
        book->warnings.untitled = diagram->number;
}

/* ---- The public functions ---- */

static passdoku_status check_options(passdoku_context *context,
                                     const passdoku_book_options *options)
{
    const double width = options->width, height = options->height;
    const int slots = options->per_page;
    if (check_picture_format(context, options->format))
        return PASSDOKU_BAD_ARGUMENT;
    if ((width != 0 || height != 0) && check_paper(context, width, height))
        return PASSDOKU_BAD_ARGUMENT;
    if (slots != 0 && slots != 1 && slots != 2 && slots != 4 && slots != 6)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "a page holds 1, 2, 4 or 6 puzzles, not %d",
                    slots);
    if (options->answers_at_back && options->format != PASSDOKU_PDF)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "answers at the back need further pages, which only a PDF has");
    return check_utf8(context, "the title", options->title ? options->title : "");
}

static void set_up(passdoku_book *book, passdoku_writer out, const passdoku_book_options *options)
{
    book->out = out;
    book->canvas.format = options->format;
    book->slots = MAX(options->per_page, 1);
    const bool on_a4 = options->width == 0 && (options->format == PASSDOKU_PDF || book->slots > 1);
    book->width = on_a4 ? 210 * MM : options->width;
    book->height = on_a4 ? 297 * MM : options->height;
    book->answers_at_back = options->answers_at_back;
    book->a_number = SMALLEST_A_PAPER;
    book->spool.file = options->spool;
    if (options->symbols)
        book->symbols = *options->symbols;
    buffer_add_text(&book->title, options->title ? options->title : "");
    book->canvas.font_map = font_map_new(); /* since the book may move to another thread */
    page_fonts_init(&book->fonts, &book->canvas);
    text_run_check(book->fonts.caption, NULL, LABEL_SAMPLE);
    text_run_check(book->fonts.title, "the title", buffer_string(&book->title));
}

passdoku_status passdoku_book_new(passdoku_context *context, passdoku_book **book,
                                  passdoku_writer out, const passdoku_book_options *options)
{
    static const passdoku_book_options defaults;
    options = options ? options : &defaults;
    *book = NULL;
    passdoku_status status = check_options(context, options);
    if (status || (status = load_pango(context)))
        return status;
    passdoku_book *made = calloc(1, sizeof *made);
    if (!made)
        return FAIL_NO_MEMORY(context);
    set_up(made, out, options);
    status = failure_report(context, &made->canvas.failure);
    if (status)
        passdoku_book_free(made);
    else
        *book = made;
    return status;
}

static passdoku_status check_open(passdoku_context *context, const passdoku_book *book)
{
    if (book->finished && !book->canvas.failure.status)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "the book is finished");
    return failure_report(context, &book->canvas.failure);
}

static passdoku_status check_puzzle(passdoku_context *context, const passdoku_book *book,
                                    const passdoku_layout *layout, passdoku_tier tier,
                                    const uint8_t *solution)
{
    if (book->pages && book->canvas.format != PASSDOKU_PDF)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "SVG and PNG hold one page, which is full");
    if (book->symbols.count && book->symbols.count < layout->symbols)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                    "the book has %d symbols, but the puzzle needs %d", book->symbols.count,
                    layout->symbols);
    if ((unsigned)tier > PASSDOKU_TIER_EXTREME)
        return FAIL(context, PASSDOKU_BAD_ARGUMENT, "there is no tier %d", (int)tier);
    for (int cell = 0; solution && cell < layout->cells; cell++)
        if (!solution[cell] || solution[cell] > layout->symbols)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "the solution holds %d, but the symbols are 1 to %d", solution[cell],
                        layout->symbols);
    return passdoku_draw_check_layout(context, layout);
}

passdoku_status passdoku_book_add(passdoku_context *context, passdoku_book *book,
                                  const passdoku_puzzle *puzzle, uint64_t number,
                                  passdoku_tier tier, const uint8_t *solution)
{
    passdoku_status status = check_open(context, book);
    if (status || (status = check_puzzle(context, book, puzzle->layout, tier, solution)))
        return status;
    const struct symbols symbols =
        book->symbols.count ? symbols_of(&book->symbols) : puzzle_symbols(puzzle);
    struct diagram *diagram =
        captioned_diagram(context, puzzle, solution, symbols, OMIT_PLAIN_RULE);
    if (diagram) {
        diagram->number = number;
        diagram->tier = tier;
        check_symbols(book, diagram);
        check_texts(book, diagram);
        if (solution && book->answers_at_back)
            keep_answer(context, book, diagram);
        book->diagrams[book->count++] = diagram;
        if (book->count == book->slots)
            print_puzzles(book);
    } else {
        failure_set_no_memory(&book->canvas.failure);
    }
    return canvas_flush(context, book->out, &book->canvas);
}

passdoku_status passdoku_book_finish(passdoku_context *context, passdoku_book *book)
{
    const passdoku_status status = check_open(context, book);
    if (status)
        return status;
    book->finished = true;
    print_puzzles(book);
    if (book->answers && !book->canvas.failure.status)
        print_answers(context, book);
    if (book->canvas.failure.status) /* with errno as the spool has left it */
        return failure_report(context, &book->canvas.failure);
    return canvas_close(context, book->out, &book->canvas);
}

passdoku_book_warnings passdoku_book_get_warnings(const passdoku_book *book)
{
    return book->warnings;
}

void passdoku_book_free(passdoku_book *book)
{
    if (!book)
        return;
    drop_diagrams(book, book->count);
    spool_free(&book->spool);
    canvas_free(&book->canvas);
    page_fonts_free(&book->fonts);
    font_map_free(book->canvas.font_map);
    struct buffer *buffers[] = {&book->title, &book->heading, &book->rules, &book->recipes};
    for (size_t i = 0; i < COUNT(buffers); i++)
        buffer_free(buffers[i]);
    free(book);
}

passdoku_status passdoku_draw(passdoku_context *context, passdoku_writer out,
                              const passdoku_puzzle *puzzle, passdoku_picture_format format)
{
    passdoku_book *book;
    passdoku_status status =
        passdoku_book_new(context, &book, out, &(passdoku_book_options){.format = format});
    if (!status)
        status = passdoku_book_add(context, book, puzzle, 1, PASSDOKU_TIER_NONE, NULL);
    if (!status)
        status = passdoku_book_finish(context, book);
    passdoku_book_free(book);
    return status;
}
