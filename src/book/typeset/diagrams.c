#include "book/typeset/diagrams.h"

#include "book/typeset/chapter_rules.h"
#include "book/typeset/figure.h"
#include "draw/captioned_diagram.h"
#include "draw/spooled_diagram.h"

passdoku_status encode_diagram(passdoku_context *context, struct buffer *record,
                               const passdoku_puzzle *puzzle, passdoku_tier tier,
                               const struct chapter *chapter)
{
    const passdoku_status status = passdoku_draw_check_layout(context, puzzle->layout);
    if (status)
        return status;
    const struct symbols symbols =
        chapter->symbols ? symbols_of(chapter->symbols) : puzzle_symbols(puzzle);
    struct diagram *diagram =
        captioned_diagram(context, puzzle, puzzle->solution, symbols, TELL_PLAIN_RULE);
    if (!diagram)
        return FAIL_NO_MEMORY(context);
    diagram->tier = tier;
    buffer_add(record, diagram, diagram->size);
    diagram_free(diagram);
    return record->failed ? FAIL_NO_MEMORY(context) : PASSDOKU_OK;
}

struct diagram *load_diagram(struct typesetter *book, size_t puzzle)
{
    struct diagram *diagram =
        spooled_diagram(book->pages.context, &book->pages.canvas.failure, &book->contents.spool,
                        book->contents.entries[puzzle].record);
    if (diagram)
        diagram->number = puzzle + 1;
    return diagram;
}

const char *diagram_name(struct typesetter *book, const struct diagram *diagram)
{
    const int chapter = book->contents.entries[diagram->number - 1].chapter;
    const char *title = diagram_title(diagram), *own = book->pages.plan->chapters[chapter].caption;
    return own ? own : *title ? title : diagram_variant(diagram);
}

/* A grid is also as wide as its captions, which may not shrink. */
static struct footprint footprint_of(struct typesetter *book, const struct diagram *diagram,
                                     enum sudoku_view view, double captions)
{
    struct footprint footprint = sudoku_footprint(&book->pages.fonts.glyphs, diagram, view);
    footprint.least_side = fmax(footprint.least_side, captions / footprint.extent.columns);
    return footprint;
}

/* While it is known whose they are. */
static void check_name(struct typesetter *book, const struct diagram *diagram)
{
    char source[48];
    snprintf(source, sizeof source, "the title of puzzle %zu", (size_t)diagram->number);
    text_run_check(book->pages.fonts.runs[FONT_CAPTION], source, diagram_name(book, diagram));
}

static void measure_chapter(struct typesetter *book, int index)
{
    struct pages *pages = &book->pages;
    const char *own_rules = pages->plan->chapters[index].rules;
    struct chapter_layout *chapter = &book->chapters[index];
    const size_t end = chapter->first + chapter->count;
    const double puzzle_captions = captions_width(pages, SUDOKU_PUZZLE, end, 9999);
    const double answer_captions = captions_width(pages, SUDOKU_ANSWER_KEY, end, 0);
    struct chapter_rules rules = {0};
    for (size_t i = chapter->first; i < end && !pages->canvas.failure.status; i++) {
        struct diagram *diagram = load_diagram(book, i);
        if (!diagram)
            break;
        check_name(book, diagram);
        book->puzzles[i] = footprint_of(book, diagram, SUDOKU_PUZZLE, puzzle_captions);
        book->answers[i] = footprint_of(book, diagram, SUDOKU_ANSWER_KEY, answer_captions);
        chapter_rules_add(&rules, own_rules ? "" : diagram_rules(diagram), diagram->number);
        chapter_rules_add(&rules, diagram_undrawn(diagram), diagram->number);
        diagram_free(diagram);
    }
    if (own_rules && *own_rules)
        buffer_printf(&chapter->rules, "%s\n", own_rules);
    chapter_rules_end(&chapter->rules, &rules, chapter->count, pages->plan->words);
}

void measure_diagrams(struct typesetter *book)
{
    for (size_t i = book->contents.count; i-- > 0;) {
        struct chapter_layout *chapter = &book->chapters[book->contents.entries[i].chapter];
        chapter->first = i;
        chapter->count++;
    }
    for (int i = 0; i < book->pages.plan->chapter_count; i++)
        measure_chapter(book, i);
}
