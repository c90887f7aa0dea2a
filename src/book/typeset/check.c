/* What can be known to spoil a book before it has any puzzles. */
#include "book/typeset/figure.h"
#include "book/typeset/puzzle_pages.h"

static void check_text(struct pages *pages, const char *source, const char *text)
{
    if (text)
        text_run_check(pages->fonts.runs[FONT_BODY], source, text);
}

/* Constraints may need more room still. */
static void check_empty_grid(struct pages *pages, const struct chapter *chapter)
{
    static const uint8_t no_clues[MAX_CELLS];
    const passdoku_layout *layout =
        passdoku_recipe_layout(passdoku_series_recipe(chapter->series, 0));
    struct failure *failure = &pages->canvas.failure;
    if (passdoku_draw_check_layout(pages->context, layout))
        failure_set(failure, PASSDOKU_BAD_ARGUMENT, "line %d: [%s]: %s", chapter->line,
                    chapter->name, passdoku_message(pages->context));
    if (failure->status)
        return;
    const passdoku_puzzle empty = {.layout = layout, .clues = no_clues};
    const struct symbols symbols =
        chapter->symbols ? symbols_of(chapter->symbols) : puzzle_symbols(&empty);
    struct diagram *diagram = diagram_new(&empty, NULL, symbols, (struct diagram_notes){0});
    if (diagram)
        check_fit(pages, chapter, sudoku_footprint(&pages->fonts.glyphs, diagram, SUDOKU_PUZZLE),
                  SUDOKU_PUZZLE);
    else
        failure_set_no_memory(failure);
    diagram_free(diagram);
}

static void check_chapter(struct pages *pages, const struct chapter *chapter)
{
    char source[48];
    snprintf(source, sizeof source, "the chapter at line %d", chapter->line);
    const char *const texts[] = {chapter->title, chapter->text, chapter->rules, chapter->caption};
    for (size_t i = 0; i < COUNT(texts); i++)
        check_text(pages, source, texts[i]);
    for (int i = 0; chapter->symbols && i < chapter->symbols->count; i++)
        check_text(pages, source, chapter->symbols->names[i]);
    if (chapter->series)
        check_empty_grid(pages, chapter);
}

passdoku_status passdoku_book_plan_check_pdf(passdoku_context *context,
                                             const passdoku_book_plan *plan)
{
    struct pages pages;
    passdoku_status status = pages_init(context, &pages, plan);
    if (status)
        return status;
    check_text(&pages, NULL, LABEL_SAMPLE); /* so that a lack of all fonts is blamed on no text */
    check_text(&pages, "the title", plan->title);
    check_text(&pages, "the subtitle", plan->subtitle);
    check_text(&pages, "the author", plan->author);
    check_text(&pages, "the copyright", plan->copyright);
    check_text(&pages, "the salt", plan->recipes ? plan->key_settings.salt : NULL);
    for (enum word word = 0; word < WORDS; word++)
        check_text(&pages, "one of the words", plan->words[word]);
    for (int i = 0; i < plan->chapter_count; i++)
        check_chapter(&pages, &plan->chapters[i]);
    status = failure_report(context, &pages.canvas.failure);
    pages_free(&pages);
    return status;
}
