#include "draw/book.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "draw/diagram_text.h"
#include "draw/footer.h"

/* In points. The margin is 15 mm, which any printer reaches and a binding leaves in sight. */
enum { MARGIN = 42, SMALLEST_CELL = 1 };

#define ANSWER_ROOM 1.4 /* times the least that is legible, since answers are lighter */

void book_open(struct book *book, struct design design)
{
    *book = (struct book){design, .slots = design.per_page};
    typecase_open(&book->type);
    buffer_add_text(&book->heading, design.title);
}

static struct leaf leaf_in_hand(struct book *book)
{
    const struct design *design = &book->design;
    return (struct leaf){
        .type = &book->type,
        .paper = design->paper,
        .margin = MARGIN,
        .heading = buffer_string(&book->heading),
        .rules = buffer_string(&book->rules),
        .key_settings = buffer_string(&book->key_settings),
        .number = design->format == PICTURE_PDF ? book->pages + 1 : 0,
        .diagrams = &book->waiting,
        .slots = book->slots,
        .answered = book->at_back || !design->answers_at_back,
    };
}

static void measure(struct book *book, struct rectangle slot)
{
    for (size_t at = 0; at < book->waiting.size;) {
        const struct diagram *diagram = diagram_next(&book->waiting, &at);
        const struct extent extent = sudoku_extent(diagram);
        const double legible = sudoku_legible_side(&book->type.stamps, diagram);
        const double side = cell_side_within(slot, extent);
        book->cramped |= side < SMALLEST_CELL;
        book->illegible |= side < legible;
        book->legible_side = fmax(book->legible_side, legible);
        book->largest.rows = MAX(book->largest.rows, extent.rows);
        book->largest.columns = MAX(book->largest.columns, extent.columns);
    }
}

static void take_sheet(struct book *book, struct leaf *leaf)
{
    const struct design *design = &book->design;
    const struct paper paper = leaf->paper;
    if (book->pen)
        cairo_show_page(book->pen);
    else if (design->paper.width > 0)
        book->pen = canvas_open_paper(&book->out, design->format, paper.width, paper.height);
    else
        book->pen = canvas_open(&book->out, design->format, (int)paper.width, (int)paper.height);
    if (!book->pages++)
        canvas_title(book->pen, design->title);
}

static void print_page(struct book *book)
{
    if (!book->waiting.size)
        return;
    book->rules.size = book->key_settings.size = 0;
    if (!book->at_back)
        footer_rules(&book->rules, &book->waiting);
    footer_origin(&book->key_settings, &book->waiting);

    struct leaf leaf = leaf_in_hand(book);
    if (leaf.paper.width == 0)
        leaf_crop(&leaf);
    measure(book, leaf_slot(&leaf));
    if (!book->cramped) {
        take_sheet(book, &leaf);
        draw_leaf(book->pen, &leaf);
        check_cairo(cairo_status(book->pen));
    }
    book->out.failed |= book->waiting.failed || book->heading.failed || book->rules.failed ||
                        book->key_settings.failed;
    book->waiting.size = 0;
    book->count = 0;
}

/* Before the page is laid out, while it is known whose they are. */
static void check_symbols(struct book *book, const struct diagram *diagram)
{
    const struct symbols symbols = diagram->symbols;
    if (symbols.names == book->symbols.names && symbols.count <= book->symbols.count)
        return;
    char source[48];
    snprintf(source, sizeof source, "the symbols of puzzle %" PRIu64, diagram->number);
    for (int i = 0; i < symbols.count; i++)
        script_check(book->type.caption, source, symbols.names[i]);
    book->symbols = symbols;
}

/* A puzzle is right without its title, but a recipe is wrong without its salt. */
static void check_texts(struct book *book, const struct diagram *diagram)
{
    char source[48];
    snprintf(source, sizeof source, "the salt of puzzle %" PRIu64, diagram->number);
    script_check(book->type.key_settings, source, diagram_key_settings(diagram));
    if (!book->untitled && !script_covers(book->type.caption, diagram_title(diagram)))
        book->untitled = diagram->number;
}

void book_add(struct book *book, const struct diagram *diagram)
{
    check_symbols(book, diagram);
    check_texts(book, diagram);
    buffer_add(&book->waiting, diagram, diagram->size);
    book->out.failed |= book->waiting.failed;
    if (++book->count == book->slots)
        print_page(book);
}

void book_turn_to_answers(struct book *book)
{
    static const int choices[] = {12, 9, 6, 4, 2, 1};
    print_page(book);
    book->at_back = true;
    book->rules.size = 0;
    buffer_add_text(&book->heading, book->heading.size ? u8" – Answers" : "Answers");

    struct leaf leaf = leaf_in_hand(book);
    for (size_t i = 0; i < COUNT(choices) && book->slots < choices[i]; i++) {
        leaf.slots = choices[i];
        if (cell_side_within(leaf_slot(&leaf), book->largest) >= ANSWER_ROOM * book->legible_side)
            book->slots = leaf.slots;
    }
}

void book_close(struct book *book)
{
    print_page(book);
    if (book->pen)
        canvas_close(book->pen, &book->out);
    buffer_free(&book->waiting);
    buffer_free(&book->heading);
    buffer_free(&book->rules);
    buffer_free(&book->key_settings);
    typecase_close(&book->type);
}
