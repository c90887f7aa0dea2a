#include "read/window.h"

enum {
    MOST_TITLES = 2,
    WIDEST_GAP = 3,
    MOST_SEARCHES = 16,
    SURE_SIZE = 9 /* from here on, hardly any wrong reading is unique by chance */
};

/* How a reading accounts for the rows and columns. Each is more far-fetched than the one before. */
enum fit {
    PLAIN,   /* at the left of rows that grids at regular distances fill exactly */
    PADDED,  /* anywhere else within them */
    GUESSED, /* it takes something to be left out, so it must be unique */
    NO_FIT
};

/* The best of some readings, and how many are as good. */
struct best {
    struct window window;
    enum merit merit;
    int count;
};

struct survey {
    const struct table *table;
    int symbols;     /* different ones */
    int lead, trail; /* rows that may stand before the grid, and after the last */
    bool search;
    int clean;
    struct best plain, whole, guessed; /* the second has the first two fits */
    struct best inner;                 /* those in the last rows and columns, with all symbols */
};

static bool is_spare(const struct table *table, const struct row *row)
{
    const struct looks *looks = &row->looks;
    return looks->blank || looks->counting || looks->odd || (looks->rare && !table->rare) ||
           (table->cut || table->shape ? row->count < MIN_SYMBOLS : row->count != table->width);
}

static int count_spare(const struct table *table, int first, int step)
{
    int count = 0;
    for (int titles = 0; count < table->count; count++) {
        const struct row *row = table->rows[first + count * step];
        if (!is_spare(table, row) || (!row->looks.blank && ++titles > MOST_TITLES))
            break;
    }
    return count;
}

static bool all_blank(const struct table *table, int first, int count)
{
    for (int i = MAX(first, 0); i < MIN(first + count, table->count); i++)
        if (!table->rows[i]->looks.blank)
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

/* Where the first grid starts if the rows are regular, or -2. */
static int plain_top(const struct table *table, int n)
{
    for (int gap = WIDEST_GAP; gap > 0; gap--) {
        if (!table->continued && tiles(table, 0, n, gap))
            return 0;
        if (table->count >= (table->continued ? 1 : 2) * (n + gap) && tiles(table, gap, n, gap))
            return gap;
    }
    if (tiles(table, 0, n, 0))
        return 0;
    return table->rows[0]->looks.counting && tiles(table, 1, n, 0) ? 1 : -2;
}

static enum fit fit_rows(const struct survey *survey, int top, int n, int plain)
{
    const struct table *table = survey->table;
    const int rest = table->count - top - n;
    if (rest < -1 || (top < 0 && (table->continued || table->titled)) ||
        (all_blank(table, top, n) && (top || rest || n != table->height)))
        return NO_FIT;
    const struct row *next = rest > 0 ? table->rows[top + n] : NULL;
    if (rest >= 0 && (table->more || rest <= survey->trail || rest % n == 0 ||
                      (is_spare(table, next) &&
                       (rest >= n || (next->looks.blank && !table->rows[0]->looks.blank)))))
        return top < 0 ? GUESSED : top == plain ? PLAIN : PADDED;
    return (rest + 1) % n == 0 ? GUESSED : NO_FIT;
}

enum margin { NO_MARGIN, BLANK_MARGIN, LABELS };

static enum margin margin_at(const struct table *table, struct window window, int column)
{
    const struct token *first = table_token(table, window.top, column);
    bool blank = true, words = true, counting = true;
    for (int r = MAX(window.top, 0); r < window.top + window.size && (words || counting); r++) {
        if (r < table->count && table->rows[r]->count != table->width && !table->cut)
            continue;
        const struct token *token = table_token(table, r, column);
        blank = blank && token->kind == TOKEN_BLANK;
        words = words && (token->kind == TOKEN_BLANK || is_strange(token));
        counting = counting && token_follows(token, first, r - window.top);
    }
    return blank ? BLANK_MARGIN : words || counting ? LABELS : NO_MARGIN;
}

static int count_symbols(const struct table *table, struct window window, int rows)
{
    bool seen[256] = {true};
    int count = 0;
    for (int r = MAX(window.top, 0); r < MIN(window.top + rows, table->count); r++)
        for (int c = window.left; c < MIN(window.left + window.size, table->rows[r]->count); c++) {
            const struct token *token = table_token(table, r, c);
            const int key = token->rare && table->rare && window.size < 14 ? 0 : token_key(token);
            count += !seen[key];
            seen[key] = true;
        }
    return count;
}

/* A 9×9 that lacks a row must not pass for an 8×8, so the symbols must bear out a blank margin. */
static enum fit fit_columns(const struct table *table, struct window window)
{
    const int n = window.size;
    enum fit fit = window.left < 0 || window.left + n > table->width ? GUESSED : PLAIN;
    int blanks = 0;
    for (int column = 0; column < table->width; column++) {
        if (column >= window.left && column < window.left + n)
            continue;
        const enum margin margin = margin_at(table, window, column);
        if (margin == NO_MARGIN)
            return NO_FIT;
        blanks += margin == BLANK_MARGIN;
        fit = MAX(fit, margin == BLANK_MARGIN && column < window.left ? PADDED : PLAIN);
    }
    if (n == table->width || table->intake->size)
        return fit;
    const int symbols = count_symbols(table, window, n);
    const struct box whole = box_squarest(n + blanks);
    if (symbols > n + table->rare || (blanks && symbols < n - 1))
        return NO_FIT;
    return blanks && whole.rows == whole.columns && 2 * blanks <= n ? GUESSED : fit;
}

static enum merit merit_at(const struct survey *survey, struct window window)
{
    const struct table *table = survey->table;
    struct token cells[MAX_CELLS];
    uint64_t lines[MAX_LINES];
    struct sheet sheet = {.entry.style = style_of(NOTATION_CSV)};
    if (table_lay(&sheet, cells, lines, table, window))
        return MERIT_RAGGED;
    if (!table->shape && window.top >= 0 && table->rows[window.top]->looks.counting &&
        !token_key(cells))
        return MERIT_FLAWED; /* a header, with a corner or from 0 */
    return sheet_merit(table->intake, &sheet, survey->search);
}

static void offer(struct best *best, struct window window, enum merit merit)
{
    if (merit > best->merit)
        *best = (struct best){window, merit, 0};
    best->count += merit == best->merit;
}

static void try_window(struct survey *survey, struct window window, enum fit fit)
{
    const struct table *table = survey->table;
    const int n = window.size;
    const bool last = window.top + n >= table->count && window.left + n >= table->width;
    if (fit == NO_FIT ||
        (fit == GUESSED &&
         !(table->croppable && (table->complete || table->count >= table->width))) ||
        (n < SURE_SIZE && !last && survey->plain.merit >= MERIT_CLEAN &&
         survey->plain.window.size > n))
        return;
    const enum merit merit = merit_at(survey, window);
    survey->clean += merit >= MERIT_CLEAN;
    if (fit == GUESSED || table->spaced || (table->cut && merit < MERIT_CLEAN)) {
        offer(&survey->guessed, window, merit);
        return;
    }
    offer(&survey->whole, window, merit);
    if (fit == PLAIN)
        offer(&survey->plain, window, merit);
    if (last && n == survey->symbols && n < table->width)
        offer(&survey->inner, window, merit);
}

static void try_all(struct survey *survey)
{
    const struct table *table = survey->table;
    const int size = table->shape ? table->shape->symbols : table->intake->size;
    const int beyond = table->croppable;
    for (int n = size ? size : table->width + 2 * beyond; n >= MAX(size, MIN_SYMBOLS); n--) {
        const bool unlike = n < table->width - 2 || n > table->width; /* by more than labels */
        if (!size && (!is_grid_size(n) || (unlike && survey->symbols < n - 1)))
            continue;
        const int height = window_height(table, (struct window){.size = n}),
                  plain = plain_top(table, height);
        const int lefts = table->shape ? 0 : table->width - n + beyond;
        for (int top = -beyond; top <= survey->lead; top++) {
            const enum fit rows = fit_rows(survey, top, height, plain);
            for (int left = -beyond; rows != NO_FIT && left <= lefts; left++) {
                const struct window window = {top, left, n};
                const enum fit columns = table->shape ? PLAIN : fit_columns(table, window);
                try_window(survey, window, MAX(rows, columns));
            }
        }
    }
}

/* NULL in a doubt. Rows that are just a grid, as we write one, give way only to strong evidence. */
static const struct best *choose(const struct survey *survey)
{
    const struct table *table = survey->table;
    const struct best *plain = &survey->plain, *whole = &survey->whole, *guessed = &survey->guessed;
    const bool bare = plain->merit && plain->window.size == table->width && !plain->window.top &&
                      !table->titled && !(table->continued && table->rows[0]->looks.blank);
    const bool weak = guessed->window.size < SURE_SIZE && guessed->window.size >= table->width;
    if (guessed->merit == MERIT_UNIQUE && !(bare && (whole->merit == MERIT_UNIQUE || weak)))
        return guessed->count == 1 && whole->merit < (bare ? MERIT_SOLVABLE : MERIT_UNIQUE)
                   ? guessed
                   : NULL;
    if (guessed->merit == MERIT_SOLVABLE && !bare && whole->merit && whole->merit < MERIT_SOLVABLE)
        return NULL;
    const bool sound = plain->merit >= MERIT_CLEAN && whole->merit < MERIT_UNIQUE;
    const struct best *best = sound || plain->merit == whole->merit ? plain : whole;
    if (best->merit < MERIT_UNIQUE && survey->inner.merit &&
        survey->inner.window.size < best->window.size)
        return &survey->inner;
    return best == whole && whole->count > 1 ? NULL : best;
}

static enum finding survey_table(struct window *window, const struct table *table)
{
    struct survey start = {table, .lead = count_spare(table, 0, 1),
                           .trail = count_spare(table, table->count - 1, -1)};
    start.symbols =
        count_symbols(table, (struct window){.size = MAX_WIDTH}, start.lead + table->width);
    struct survey survey = start;
    try_all(&survey);
    const bool open = survey.clean > 1 || survey.guessed.merit >= MERIT_CLEAN || survey.inner.merit;
    if (open && survey.clean <= MOST_SEARCHES) {
        survey = start;
        survey.search = true;
        try_all(&survey);
    }
    const struct best *best = choose(&survey);
    if (best)
        *window = best->window;
    return !best ? FOUND_DOUBT : best->merit ? FOUND_GRID : FOUND_NOTHING;
}

enum finding find_window(struct window *window, struct table *table)
{
    if (!table->count || (table->continued && all_blank(table, 0, table->count)))
        return FOUND_NOTHING;
    if (table_cut_by_place(table)) {
        if (survey_table(window, table) == FOUND_GRID)
            return FOUND_GRID;
        table_cut_anew(table);
    }
    return survey_table(window, table);
}
