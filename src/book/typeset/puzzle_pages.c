#include "book/typeset/puzzle_pages.h"

#include "book/typeset/diagrams.h"
#include "book/typeset/figure.h"
#include "book/typeset/paragraphs.h"
#include "draw/paper.h"

enum { MOST_PUZZLES = 6 };
enum { READING_SIDE = 14, WRITING_SIDE = 24, LARGE_WRITING_SIDE = 32 }; /* of a cell, in points */
enum { BORDER = 2 }; /* room for the half of a thick line that lies outside its grid */

static struct slots slots_in(const struct pages *pages, struct rectangle room,
                             enum sudoku_view view, int most)
{
    room.x += BORDER;
    room.width -= 2 * BORDER;
    return (struct slots){room, captions_height(pages, view), most};
}

void check_fit(struct pages *pages, const struct chapter *chapter, struct footprint footprint,
               enum sudoku_view view)
{
    struct slots slots = slots_in(pages, pages_text_area(pages), view, 1);
    if (slots_fill(&slots, &footprint, 1))
        return;
    const double side = footprint.least_side;
    const double wider = side * footprint.extent.columns - slots.room.width;
    const double higher = side * footprint.extent.rows + slots.text_height - slots.room.height;
    failure_set(&pages->canvas.failure, PASSDOKU_CANNOT_DRAW,
                "line %d: [%s] needs paper of at least %.0fx%.0fmm, for symbols of %.0f points",
                chapter->line, chapter->name, ceil((pages->plan->width + fmax(wider, 0)) / MM),
                ceil((pages->plan->height + fmax(higher, 0)) / MM),
                pages->canvas.style.least_symbol);
}

static void draw_figures(struct typesetter *book, struct slots slots, enum sudoku_view view,
                         size_t first, int count)
{
    for (int i = 0; i < count && pages_are_drawn(&book->pages); i++) {
        const size_t puzzle = first + (size_t)i;
        struct diagram *diagram = load_diagram(book, puzzle);
        if (!diagram)
            return;
        const struct figure figure = {diagram, view, diagram_name(book, diagram),
                                      book->answer_pages[puzzle]};
        draw_figure(&book->pages, figure, slots, i);
        diagram_free(diagram);
    }
}

/* The most slots that a page should have, so that its first diagram gets cells of a good size. */
static int comfortable_slots(const struct pages *pages, enum sudoku_view view,
                             struct footprint first)
{
    const double writing = pages->plan->large_print ? LARGE_WRITING_SIDE : WRITING_SIDE;
    const bool puzzle = view == SUDOKU_PUZZLE;
    struct slots slots = slots_in(pages, pages->room, view, puzzle ? MOST_PUZZLES : MAX_SLOTS);
    first.least_side = fmax(first.least_side, puzzle ? writing : READING_SIDE);
    slots_fill(&slots, &first, 1);
    return slots.count;
}

void set_puzzles(struct typesetter *book, int index)
{
    struct pages *pages = &book->pages;
    const struct chapter *chapter = &pages->plan->chapters[index];
    struct chapter_layout *layout = &book->chapters[index];
    const size_t end = layout->first + layout->count;
    layout->fewest_slots = MAX_SLOTS;
    for (size_t next = layout->first; next < end && !pages->canvas.failure.status;) {
        pages_turn(pages, PAGE_RUNNING);
        check_fit(pages, chapter, book->puzzles[next], SUDOKU_PUZZLE);
        const int most = chapter->per_page
                             ? chapter->per_page
                             : comfortable_slots(pages, SUDOKU_PUZZLE, book->puzzles[next]);
        struct slots slots = slots_in(pages, pages->room, SUDOKU_PUZZLE, most);
        const int count = slots_fill(&slots, &book->puzzles[next], end - next);
        layout->fewest_slots = MIN(layout->fewest_slots, slots.count);
        draw_figures(book, slots, SUDOKU_PUZZLE, next, count);
        next += (size_t)count;
    }
}

/* They start below the heading, if any fit there. */
void set_answers(struct typesetter *book)
{
    struct pages *pages = &book->pages;
    const size_t end = book->contents.count;
    pages_turn_to_right(pages, PAGE_OPENING);
    book->answers_page = pages->number;
    set_heading(pages, pages->plan->words[WORD_ANSWERS]);
    for (size_t next = 0; !pages->canvas.failure.status; pages_turn(pages, PAGE_RUNNING)) {
        check_fit(pages, &pages->plan->chapters[book->contents.entries[next].chapter],
                  book->answers[next], SUDOKU_ANSWER_KEY);
        struct slots slots =
            slots_in(pages, pages->room, SUDOKU_ANSWER_KEY,
                     comfortable_slots(pages, SUDOKU_ANSWER_KEY, book->answers[next]));
        const int count = slots_fill(&slots, &book->answers[next], end - next);
        draw_figures(book, slots, SUDOKU_ANSWER_KEY, next, count);
        for (int i = 0; i < count; i++)
            book->answer_pages[next++] = pages->number;
        if (next == end)
            return;
    }
}
