/*
 * A spreadsheet writes padding just as it writes empty cells, and leaves out empty edges. So this
 * lists every size and place that the table's shape allows, and the puzzle itself tells which is
 * right: a wrong reading is all but never unique. Where none is, the least far-fetched one counts.
 */
#include "sudoku/formats/text/window.h"

#include <stdlib.h>

enum {
    MOST_TITLES = 2,
    WIDEST_GAP = 3,
    MOST_READINGS = 128,
    MOST_SEARCHES = 16,
    SURE_SIZE = 9 /* below it, a wrong reading may well be unique by chance */
};

/* How a reading accounts for the rows and columns. */
enum fit {
    PLAIN,   /* at the left of rows that grids at regular distances fill exactly */
    PADDED,  /* anywhere else within them */
    GUESSED, /* it takes something to be left out, so it must be unique */
    NO_FIT
};

struct reading {
    struct window window;
    enum fit fit;
    enum plausibility plausibility;
    int missing; /* symbols */
    bool bare;   /* the rows are just grids, as we write them */
};

struct readings {
    struct reading each[MOST_READINGS];
    int count, clean;
    bool filled; /* by a clean grid, within which a few stray clues may be a proper 4×4 */
};

static bool is_spare(const struct table *table, const struct row *row)
{
    const struct row_features *features = &row->features;
    return features->blank || features->counting || features->odd ||
           (features->rare && !table->rare) ||
           (features->sparse && row == *table->rows && !table->trimmed && !table->continued) ||
           (table->trimmed || table->shape ? row->count < MIN_SYMBOLS : row->count != table->width);
}

/* The rows at one end that may be no part of a grid. */
static int count_spare(const struct table *table, int first, int direction)
{
    int count = 0;
    for (int titles = 0; count < table->count; count++) {
        const struct row *row = table->rows[first + count * direction];
        if (!is_spare(table, row) || (!row->features.blank && ++titles > MOST_TITLES))
            break;
    }
    return count;
}

static bool all_blank(const struct table *table, int first, int count)
{
    for (int i = MAX(first, 0); i < MIN(first + count, table->count); i++)
        if (!table->rows[i]->features.blank)
            return false;
    return true;
}

/* Whether grids from `top` on, with `gap` blank rows between them, use up the rows exactly. */
static bool tiles(const struct table *table, int top, int n, int gap)
{
    for (int row = top + n; gap && row + gap <= table->count; row += n + gap)
        if (!all_blank(table, row, gap))
            return false;
    return all_blank(table, 0, gap ? top : 0) &&
           (table->more || (table->count - top + gap) % (n + gap) == 0);
}

/* Where the first grid starts if the rows are regular. */
static int plain_top(const struct table *table, int n)
{
    for (int gap = WIDEST_GAP; gap > 0; gap--) {
        if (!table->continued && tiles(table, 0, n, gap))
            return 0;
        if (table->count >= (table->continued ? 1 : 2) * (n + gap) && tiles(table, gap, n, gap))
            return gap;
    }
    const int top = !tiles(table, 0, n, 0) && table->rows[0]->features.counting;
    return tiles(table, top, n, 0) ? top : MAX_ROWS;
}

static enum fit fit_rows(const struct table *table, int top, int n)
{
    const int rest = table->count - top - n;
    if (rest < (top > 0 && table->rows[0]->features.sparse ? 0 : -1) ||
        (top < 0 && (table->continued || table->titled)) ||
        (all_blank(table, top, n) && (top || rest || n != table->height || table->continued)))
        return NO_FIT;
    int run = 0; /* of rows, up to one that may stand between grids */
    while (run < rest && !is_spare(table, table->rows[top + n + run]))
        run++;
    const bool parted = rest >= n || (rest > 0 && table->rows[top + n]->features.blank &&
                                      !table->rows[0]->features.blank);
    if (rest >= 0 && (table->more || rest % n == 0 || (parted && run % n == 0) ||
                      rest <= count_spare(table, table->count - 1, -1)))
        return top < 0 ? GUESSED : top == plain_top(table, n) ? PLAIN : PADDED;
    return (rest + 1) % n == 0 ? GUESSED : NO_FIT;
}

static int count_symbols(const struct table *table, struct window window)
{
    bool seen[256] = {true};
    int count = 0;
    for (int r = window.top; r < window.top + window.height; r++)
        for (int c = window.left; c < window.left + window.size; c++) {
            const int key = token_key(table_token(table, r, c));
            count += !seen[key];
            seen[key] = true;
        }
    return count;
}

/* The columns beside a window must be blank or labels, and a header must stand over it. */
static enum fit fit_columns(const struct table *table, struct window window, int *blanks)
{
    enum fit fit = window.left < 0 || window.left + window.size > table->width ? GUESSED : PLAIN;
    const struct row *above = table->rows[MAX(window.top - 1, 0)];
    if (window.top > 0 && above->features.counting && above->count == table->width &&
        !table_token(table, window.top - 1, window.left)->size)
        return NO_FIT;
    for (int c = 0; c < table->width; c++) {
        const struct token *first = table_token(table, window.top, c);
        const bool beside = c < window.left || c >= window.left + window.size;
        bool blank = beside, words = true, counting = true;
        for (int r = window.top; beside && r < window.top + window.size; r++) {
            const struct token *token = table_token(table, r, c);
            if (r >= 0 && r < table->count && table->rows[r]->count != table->width &&
                !table->trimmed)
                continue;
            blank = blank && token->kind == TOKEN_BLANK;
            words = words && (token->kind == TOKEN_BLANK || is_strange(token));
            counting = counting && token_follows(token, first, r - window.top);
            if (!words && !counting)
                return NO_FIT;
        }
        *blanks += blank;
        fit = MAX(fit, blank && (c < window.left || table->parser->layout) ? PADDED : PLAIN);
    }
    return fit;
}

/* A first row that counts from 0, or after a corner, is rather a header. */
static enum plausibility plausibility_at(const struct table *table, struct window window,
                                         bool search)
{
    struct window_cells extract;
    if (table_extract(&extract, table, window))
        return READING_RAGGED;
    const bool header = window.top >= 0 && table->rows[window.top]->features.counting &&
                        table->count > window.height && !token_key(&extract.cells[0]) &&
                        token_key(&extract.cells[1]);
    return header ? READING_RAGGED : tokens_plausibility(table->parser, &extract.grid, search);
}

/* A 9×9 that lacks a row must not pass for an 8×8, so the symbols must bear out a blank margin. */
static void try_window(struct readings *readings, const struct table *table, struct window window,
                       enum fit rows)
{
    const int n = window.size;
    int blanks = 0;
    enum fit fit = table->shape ? rows : fit_columns(table, window, &blanks);
    if ((fit = MAX(fit, rows)) == NO_FIT || readings->count == MOST_READINGS)
        return;
    const int symbols = count_symbols(table, window);
    const passdoku_box whole = passdoku_box_squarest(n + blanks);
    if (n < table->width && !table->parser->size && !table->shape) {
        const bool last = window.top + n >= table->count && window.left + n >= table->width;
        if (symbols > n || (blanks && symbols < n - 1) ||
            (n < SURE_SIZE && !last && readings->filled))
            return;
        fit = blanks && whole.rows == whole.columns && 2 * blanks <= n ? GUESSED : fit;
    }
    const bool croppable =
        table->croppable && (table->complete || table->count >= MIN(n, table->width));
    if (fit == GUESSED && (!croppable || symbols < n - 1))
        return;
    fit = table->trimmed || table->spaced ? GUESSED : fit;
    const bool lowered = !window.top && table->rows[0]->features.blank;
    const bool bare = fit == PLAIN && !blanks && !(table->continued && lowered) &&
                      !(table->titled && (lowered || n >= SURE_SIZE));
    const enum plausibility plausibility = plausibility_at(table, window, false);
    readings->clean += plausibility == READING_CLEAN;
    readings->filled |= plausibility == READING_CLEAN && fit == PLAIN && n == table->width;
    readings->each[readings->count++] =
        (struct reading){window, fit, plausibility, abs(n - symbols), bare};
}

static void list_readings(struct readings *readings, const struct table *table)
{
    const int size = table->shape ? table->shape->symbols : table->parser->size;
    const int beyond = table->croppable, lead = count_spare(table, 0, 1);
    const int symbols =
        count_symbols(table, (struct window){0, 0, table->width, lead + table->width});
    for (int n = size ? size : table->width + 2 * beyond; n >= MAX(size, MIN_SYMBOLS); n--) {
        const passdoku_box box = passdoku_box_squarest(n);
        const int fewest = n > table->width ? n - (box.rows == box.columns) : n - 2;
        const bool labelled = n <= table->width && n >= table->width - 2;
        if (!size && (!is_grid_size(n) || (symbols < fewest && !labelled)))
            continue;
        const int height = table->shape ? table->height : n;
        for (int top = -beyond; top <= lead; top++) {
            const enum fit rows = fit_rows(table, top, height);
            const int lefts = table->shape ? 0 : table->width - n + beyond;
            for (int left = -beyond; rows != NO_FIT && left <= lefts; left++)
                try_window(readings, table, (struct window){top, left, n, height}, rows);
        }
    }
}

/* Bare rows give way to a unique reading only if they have no solution, and are not small. */
static int score(const struct reading *reading)
{
    static const int points[] = {
        [READING_RAGGED] = -16, [READING_SOLVABLE] = 3, [READING_UNIQUE] = 7};
    return points[reading->plausibility] -
           (reading->fit == PADDED && reading->plausibility != READING_UNIQUE) +
           reading->bare * (reading->window.size < SURE_SIZE ? 8 : 4);
}

/* Above 0 if the first is better. Between sizes, the symbols tell more than the shape. */
static int compare(const struct reading *a, const struct reading *b)
{
    const int unique = (a->plausibility == READING_UNIQUE) - (b->plausibility == READING_UNIQUE);
    const int guessed = (b->fit == GUESSED) - (a->fit == GUESSED);
    const int sizes = unique ? unique : guessed ? guessed : b->missing - a->missing;
    return a->window.size != b->window.size && sizes ? sizes : score(a) - score(b);
}

/* These need no comparing, in which a sparse puzzle that is moved by a row might be as good. */
static bool is_decisive(const struct reading *reading, const struct table *table)
{
    if (reading->bare)
        return reading->plausibility >= (table->parser->size ? READING_SOLVABLE : READING_UNIQUE);
    return reading->plausibility == READING_UNIQUE && reading->fit == PLAIN &&
           table->count >= 2 * reading->window.height;
}

enum finding find_window(struct window *window, const struct table *table)
{
    struct readings readings = {0};
    if (table->count)
        list_readings(&readings, table);
    const struct reading *best = NULL;
    bool tied = false, whole = false;
    for (struct reading *next = readings.each; next < readings.each + readings.count; next++) {
        if (next->plausibility == READING_CLEAN && readings.clean <= MOST_SEARCHES &&
            (readings.count > 1 || next->fit == GUESSED))
            next->plausibility = plausibility_at(table, next->window, true);
        if (is_decisive(next, table)) {
            *window = next->window;
            return FOUND_GRID;
        }
        const int lead = best ? compare(next, best) : 1;
        tied = lead == 0 || (tied && lead < 0);
        best = lead > 0 ? next : best;
        whole |= next->fit != GUESSED;
    }
    if (!best || (best->fit == GUESSED && best->plausibility != READING_UNIQUE))
        return whole ? FOUND_DOUBT : FOUND_NOTHING;
    *window = best->window;
    return tied ? FOUND_DOUBT : FOUND_GRID;
}
