/* Puzzles on pages, as a caller of the library sees them: what is taken, and what is refused. */
#include <inttypes.h>
#include <stdlib.h>

#include "draw/book_pages.h"
#include "draw/captioned_diagram.h"
#include "draw/paper.h"

/* ---- Fonts ---- */

/* In a message, a puzzle without a number is the first. */
static uint64_t number_told(const struct diagram *diagram)
{
    return MAX(diagram->number, 1);
}

/* Before the page is laid out, while it is known whose they are. */
static void check_symbols(passdoku_book *book, const struct diagram *diagram)
{
    const struct symbols symbols = diagram_symbols(diagram);
    char source[48];
    snprintf(source, sizeof source, "the symbols of puzzle %" PRIu64, number_told(diagram));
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
    snprintf(source, sizeof source, "the salt of puzzle %" PRIu64, number_told(diagram));
    text_run_check(book->fonts.key_settings, source, diagram_key_settings(diagram));
    if (!book->warnings.untitled && !text_run_covers(book->fonts.caption, diagram_title(diagram)))
        book->warnings.untitled = number_told(diagram);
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
        diagram->number = number ? number : diagram->recipe.number;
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
        status = passdoku_book_add(context, book, puzzle, 0, PASSDOKU_TIER_NONE, NULL);
    if (!status)
        status = passdoku_book_finish(context, book);
    passdoku_book_free(book);
    return status;
}
