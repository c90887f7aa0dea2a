/*
 * Puzzles with one recipe and consecutive numbers make a run. Each run has a line that makes it
 * again, after the numbers that its puzzles have in the book, which has sorted them.
 */
#include "book/typeset/recipe_pages.h"

#include <stdlib.h>

#include "book/typeset/paragraphs.h"
#include "draw/footer.h"
#include "seed/key_settings.h"

enum { LONGEST_RUN = 100 }; /* so that a puzzle can be found by counting */

struct made_puzzle {
    const passdoku_recipe *recipe;
    uint64_t number, in_book;
};

/* Those of a chapter differ only in tier and clues. Several stages may have the same. */
static int compare_recipes(const passdoku_recipe *one, const passdoku_recipe *other)
{
    const passdoku_recipe_options a = passdoku_recipe_get_options(one);
    const passdoku_recipe_options b = passdoku_recipe_get_options(other);
    return a.difficulty != b.difficulty ? (int)a.difficulty - (int)b.difficulty : b.clues - a.clues;
}

static int compare_made(const void *left, const void *right)
{
    const struct made_puzzle *a = left, *b = right;
    const int order = compare_recipes(a->recipe, b->recipe);
    return order ? order : (a->number > b->number) - (a->number < b->number);
}

static size_t run_length(const struct made_puzzle *made, size_t count)
{
    size_t length = 1;
    while (length < MIN(count, LONGEST_RUN) &&
           !compare_recipes(made[length].recipe, made->recipe) &&
           made[length].number == made->number + length)
        length++;
    return length;
}

static void write_run(struct buffer *text, const struct made_puzzle *run, size_t length)
{
    char line[PASSDOKU_RECIPE_SIZE];
    passdoku_recipe_line(run->recipe, line, run->number);
    for (size_t i = 0; i < length; i++) {
        buffer_add_number(text, run[i].in_book);
        buffer_add_text(text, i + 1 < length ? ", " : ": ");
    }
    buffer_printf(text, "recipe: %s" FOOTER_GAP "count: %zu", line, length);
}

/* A page's number and head would come into the middle of it when it is copied. */
static void set_unbroken(struct pages *pages, struct buffer *text)
{
    const char *paragraph = pages_string(pages, text);
    keep_together(pages, paragraphs_height(pages, FONT_RECIPE, paragraph));
    set_paragraphs(pages, FONT_RECIPE, ALIGN_LEFT, paragraph);
}

static void set_runs(struct pages *pages, const struct made_puzzle *made, size_t count)
{
    struct buffer text = {0};
    for (size_t at = 0, length; at < count; at += length) {
        length = run_length(made + at, count - at);
        text.size = 0;
        write_run(&text, made + at, length);
        set_unbroken(pages, &text);
    }
    buffer_free(&text);
}

static void set_chapter(struct typesetter *book, int index)
{
    struct pages *pages = &book->pages;
    const struct chapter *chapter = &pages->plan->chapters[index];
    const struct chapter_layout *layout = &book->chapters[index];
    struct made_puzzle *made = malloc(layout->count * sizeof *made);
    if (!made) {
        failure_set_no_memory(&pages->canvas.failure);
        return;
    }
    for (size_t i = 0; i < layout->count; i++) {
        const struct book_entry *entry = &book->contents.entries[layout->first + i];
        made[i] = (struct made_puzzle){passdoku_series_recipe(chapter->series, entry->stage),
                                       entry->number, layout->first + i + 1};
    }
    qsort(made, layout->count, sizeof *made, compare_made);
    set_runs(pages, made, layout->count);
    free(made);
}

static void set_key_settings(struct pages *pages, const passdoku_key_settings *settings)
{
    struct buffer text = {0};
    write_key_settings(&text, settings, FOOTER_GAP);
    text_run_check(pages->fonts.runs[FONT_RECIPE], "the salt", pages_string(pages, &text));
    set_unbroken(pages, &text);
    buffer_free(&text);
}

void set_recipes(struct typesetter *book)
{
    struct pages *pages = &book->pages;
    const passdoku_book_plan *plan = pages->plan;
    pages_turn(pages, PAGE_OPENING);
    book->recipes_page = pages->number;
    set_heading(pages, plan->words[WORD_RECIPES]);
    set_paragraphs(pages, FONT_RECIPE, ALIGN_LEFT, plan->words[WORD_RECIPES_NOTE]);
    for (int i = 0; i < plan->chapter_count; i++)
        if (plan->chapters[i].series)
            set_chapter(book, i);
    set_key_settings(pages, &book->options->key_settings);
    book->recipe_pages = pages->number - book->recipes_page + 1;
}
