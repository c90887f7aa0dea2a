#include "read/queue.h"

#include <string.h>

#include "read/flat.h"
#include "read/tall.h"

enum {
    SHORTEST_LINE = MIN_SYMBOLS * MIN_SYMBOLS,
    LONGEST_HEADING = sizeof "2000-01-01" - 1 /* of those that could be cells */
};

static void swap(struct row *a, struct row *b)
{
    const struct row kept = *a;
    *a = *b;
    *b = kept;
}

static void drop(struct queue *queue, int count)
{
    queue->count -= count;
    queue->part = 0;
    for (int i = 0; i < queue->count; i++)
        swap(&queue->rows[i], &queue->rows[i + count]);
}

static struct pile pile_of(const struct queue *queue, int first)
{
    return (struct pile){queue->rows + first,        queue->count - first,
                         queue->intake->size,        queue->continued && !first,
                         queue->count == QUEUE_ROWS, intake_variant(queue->intake),
                         queue->intake->layout};
}

/* Sixteen cells are a row of a 16×16, or a 4×4. Only in the latter do few symbols come often. */
static bool are_small_puzzles(const struct queue *queue, int count, bool make_a_grid)
{
    int narrow = 0, repeating = 0;
    for (const struct row *row = queue->rows; row < queue->rows + count; row++) {
        if (row->count == queue->intake->size)
            return false;
        narrow += row->narrow && !row->blank;
        repeating += row->narrow && row->repeats;
    }
    if (make_a_grid)
        return repeating > 1 && 2 * narrow > count;
    return 2 * narrow >= count && (repeating || count < SHORTEST_LINE / 2);
}

static void read_each(struct queue *queue, int count)
{
    for (const struct row *row = queue->rows; row < queue->rows + count; row++) {
        const char *text = (const char *)row->text.bytes;
        const struct entry entry = {.style = style_of(NOTATION_LINE),
                                    .line = row->line,
                                    .source = span_of(text, strlen(text))};
        if (row->stray && (row->prose || row->count < SHORTEST_LINE))
            intake_fail(queue->intake, entry, row->line, NO_PUZZLE);
        else if (!row->prose && !row->blank && row->count > LONGEST_HEADING)
            read_flat(queue->intake, entry, row);
    }
    drop(queue, count);
}

/* Whether they are padding, or a heading such as a number or a date. */
static bool are_harmless(const struct queue *queue, int count)
{
    int rows = 0;
    for (const struct row *row = queue->rows; row < queue->rows + count; row++) {
        if (row->blank || row->prose || row->count < MIN_SYMBOLS)
            continue;
        rows += row->odd ? 1 : 2;
        if (row->likely || (!row->separator && grid_size_of((size_t)row->count)) ||
            (!row->odd && (row->count == queue->last_width || row->count >= SHORTEST_LINE)))
            return false;
    }
    return rows < MIN_SYMBOLS;
}

static void give_up(struct queue *queue, int count, enum finding finding)
{
    const bool lines = count < MIN_SYMBOLS
                           ? queue->among_lines
                           : queue->among_lines && usual_width(queue->rows, count) > 25;
    if (lines || are_small_puzzles(queue, count, false)) {
        read_each(queue, count);
        return;
    }
    if (!are_harmless(queue, count))
        refuse_rows(queue->intake, queue->rows, count, finding);
    drop(queue, count);
}

static bool has_cells(const struct queue *queue)
{
    for (int i = 0; i < queue->count; i++)
        if (!queue->rows[i].blank)
            return true;
    return false;
}

/* Hands in the first puzzle, if the rows begin with one. */
static enum finding take_first(struct queue *queue)
{
    const struct pile pile = pile_of(queue, 0);
    struct window window;
    const enum finding finding =
        queue->continued && !has_cells(queue) ? FOUND_NOTHING : find_window(&window, &pile);
    if (finding != FOUND_GRID)
        return finding;
    if (are_small_puzzles(queue, queue->count, true)) {
        read_each(queue, queue->count);
        return finding;
    }
    read_tall(queue->intake, queue->rows, window);
    drop(queue, window.top + window.size);
    queue->last_width = window.width;
    queue->continued = true;
    queue->among_lines = false;
    return finding;
}

static bool is_short(const struct queue *queue)
{
    return queue->count < usual_width(queue->rows, queue->count);
}

/* What a grid has left behind: a footer, or the header once more. */
static bool is_footer(const struct queue *queue)
{
    for (const struct row *row = queue->rows; row < queue->rows + queue->count; row++)
        if (!row->blank && !row->counting && !row->odd && row->count == queue->last_width)
            return false;
    return queue->continued && queue->count < MIN_SYMBOLS;
}

void queue_add(struct queue *queue, struct row *row)
{
    swap(&queue->rows[queue->count++], row);
    if (queue->count < QUEUE_ROWS)
        return;
    if (queue->part) {
        give_up(queue, queue->part, FOUND_NOTHING);
        return;
    }
    const enum finding finding = take_first(queue);
    if (finding != FOUND_GRID) /* a grid may start in the last rows, after much padding */
        give_up(queue, queue->rows->blank ? MAX_WIDTH : queue->count, finding);
}

bool queue_expects(const struct queue *queue, const struct row *row)
{
    if (queue->count == queue->part || !is_short(queue))
        return false;
    const struct row *last = &queue->rows[queue->count - 1];
    return row->count == usual_width(queue->rows, queue->count) && !last->blank &&
           (queue->count > 1 || last->likely);
}

void queue_gap(struct queue *queue)
{
    if (queue->count == queue->part)
        return;
    if (queue->part) {
        const struct pile last = pile_of(queue, queue->part), all = pile_of(queue, 0);
        if (find_window(&(struct window){0}, &last) ||
            (!is_short(queue) && !find_window(&(struct window){0}, &all)))
            give_up(queue, queue->part, FOUND_NOTHING);
    }
    enum finding finding = FOUND_GRID;
    while (queue->count && finding == FOUND_GRID)
        finding = take_first(queue);
    if (is_footer(queue))
        drop(queue, queue->count);
    else if (queue->count && finding == FOUND_NOTHING && !queue->continued && is_short(queue))
        queue->part = queue->count;
    else if (queue->count)
        give_up(queue, queue->count, finding);
    queue->continued = false;
}

void queue_end(struct queue *queue)
{
    queue_gap(queue);
    if (queue->count)
        give_up(queue, queue->count, FOUND_NOTHING);
}

void queue_free(struct queue *queue)
{
    for (int i = 0; i < QUEUE_ROWS; i++)
        row_free(&queue->rows[i]);
}
