#include "read/window.h"

#include "read/proper.h"

enum {
    MOST_TITLES = 2,
    WIDEST_GAP = 3,
    MOST_RIVALS = 16,  /* clean ways that are worth solving */
    SMALLEST_RIVAL = 9 /* of a larger plain way; a few stray clues can be a proper 4×4 */
};

struct survey {
    const struct pile *pile;
    int width;
    int symbols; /* different ones, in all the rows */
    int lead;    /* rows that may stand before the grid */
    int trail;   /* and after the last */
};

int usual_width(const struct row *rows, int count)
{
    int votes[MAX_WIDTH + 1] = {0}, best = rows[0].count;
    for (const struct row *row = rows; row < rows + count; row++)
        if ((votes[row->count] += row->blank || row->odd ? 1 : 2) > votes[best])
            best = row->count;
    return best;
}

static bool is_spare(const struct row *row, int width)
{
    return row->blank || row->counting || row->odd || row->count != width;
}

static int count_spare(const struct survey *survey, int first, int step)
{
    int count = 0;
    for (int titles = 0; count < survey->pile->count; count++) {
        const struct row *row = &survey->pile->rows[first + count * step];
        if (!is_spare(row, survey->width) || (!row->blank && ++titles > MOST_TITLES))
            break;
    }
    return count;
}

static bool all_blank(const struct row *rows, int count)
{
    for (int i = 0; i < count; i++)
        if (!rows[i].blank)
            return false;
    return true;
}

/* Whether what comes after the window can be accounted for. */
static bool rows_fit(const struct survey *survey, int top, int n)
{
    const struct pile *pile = survey->pile;
    const int rest = pile->count - top - n;
    if (rest < 0 || (all_blank(pile->rows + top, n) && (top || rest || n != survey->width)))
        return false;
    if (pile->more || rest <= survey->trail || rest % n == 0)
        return true;
    const struct row *next = &pile->rows[top + n];
    return is_spare(next, survey->width) && (rest >= n || (next->blank && !pile->rows->blank));
}

/* Whether grids from `top` on, with `gap` blank rows between them, use up the rows exactly. */
static bool tiles(const struct pile *pile, int top, int n, int gap)
{
    for (int row = top + n; row + gap <= pile->count; row += n + gap)
        if (!all_blank(pile->rows + row, gap))
            return false;
    return all_blank(pile->rows, gap ? top : 0) &&
           (pile->more || (pile->count - top + gap) % (n + gap) == 0);
}

/* Where the first grid starts if the rows are regular, or -1. */
static int plain_top(const struct pile *pile, int n)
{
    for (int gap = WIDEST_GAP; gap > 0; gap--) {
        if (!pile->continued && tiles(pile, 0, n, gap))
            return 0;
        if (pile->count >= (pile->continued ? 1 : 2) * (n + gap) && tiles(pile, gap, n, gap))
            return gap;
    }
    if (tiles(pile, 0, n, 0))
        return 0;
    return pile->rows->counting && tiles(pile, 1, n, 0) ? 1 : -1;
}

enum margin { NO_MARGIN, BLANK_MARGIN, LABELS };

static enum margin margin_at(const struct survey *survey, struct window window, int column)
{
    const struct row *rows = survey->pile->rows + window.top;
    bool blank = true, words = true, counting = rows->count == window.width;
    for (int i = 0; i < window.size && (words || counting); i++) {
        if (rows[i].count != window.width)
            continue;
        const struct token *token = &rows[i].tokens[column];
        blank = blank && token->kind == TOKEN_BLANK;
        words = words && (token->kind == TOKEN_BLANK || is_strange(token));
        counting = counting && follows(token, &rows->tokens[column], i);
    }
    return blank ? BLANK_MARGIN : words || counting ? LABELS : NO_MARGIN;
}

static int count_symbols(const struct pile *pile, struct window window, int rows)
{
    bool seen[256] = {true};
    int count = 0;
    for (const struct row *row = pile->rows + window.top; rows-- > 0; row++)
        for (int i = window.left; i < MIN(window.left + window.size, row->count); i++) {
            count += !seen[token_key(&row->tokens[i])];
            seen[token_key(&row->tokens[i])] = true;
        }
    return count;
}

/*
 * Whether the columns beside the window can be accounted for. A 9×9 that lacks a row must not pass
 * for an 8×8, so only the symbols can show that a blank column is no part of the grid.
 */
static bool columns_fit(const struct survey *survey, struct window window, bool *plain)
{
    int blanks = 0;
    *plain = true;
    for (int column = 0; column < window.width; column++) {
        if (column >= window.left && column < window.left + window.size)
            continue;
        const enum margin margin = margin_at(survey, window, column);
        if (margin == NO_MARGIN)
            return false;
        blanks += margin == BLANK_MARGIN;
        *plain = *plain && (margin == LABELS || column > window.left);
    }
    if (window.size == window.width || survey->pile->size)
        return true;
    const int symbols = count_symbols(survey->pile, window, window.size);
    const struct box whole = box_squarest(window.size + blanks);
    const bool cut_short = whole.rows == whole.columns && 2 * blanks <= window.size;
    return symbols <= window.size && (!blanks || (symbols >= window.size - 1 && !cut_short));
}

/* Whether its rows are all in order, and no clues clash in a column or in any squarest boxes. */
static bool is_clean(const struct pile *pile, struct window window)
{
    const struct box box = box_squarest(window.size);
    const struct row *rows = pile->rows + window.top;
    const bool boxed = !pile->layout || pile->layout->boxed;
    uint64_t columns[256] = {0}, boxes[256] = {0};
    if (rows->counting && rows->count == window.width && !token_key(&rows->tokens[window.left]))
        return false; /* a header, with a corner or from 0 */
    if (count_symbols(pile, window, window.size) > window.size)
        return false;
    for (int r = 0; r < window.size; r++) {
        if (rows[r].count != window.width)
            return false;
        for (int c = 0; c < window.size; c++) {
            const struct token *token = &rows[r].tokens[window.left + c];
            const int key = token_key(token), b = r / box.rows * box.rows + c / box.columns;
            if (is_strange(token) || (key && (columns[key] >> c & 1 || boxes[key] >> b & 1)))
                return false;
            columns[key] |= UINT64_C(1) << c;
            boxes[key] |= (uint64_t)boxed << b;
        }
    }
    return true;
}

struct ways {
    int all, clean;
    struct window any, plain, cleans[MOST_RIVALS];
    bool settled; /* by one that is plain and clean */
};

static void try_rows(struct ways *ways, const struct survey *survey, int top, int n,
                     bool plain_rows)
{
    if (!rows_fit(survey, top, n))
        return;
    for (int left = 0; left + n <= survey->width; left++) {
        const struct window window = {top, left, n, survey->width};
        bool plain;
        if (!columns_fit(survey, window, &plain))
            continue;
        const bool clean = is_clean(survey->pile, window);
        plain = plain && plain_rows;
        ways->all++;
        ways->any = window;
        if (clean && ways->clean++ < MOST_RIVALS)
            ways->cleans[ways->clean - 1] = window;
        if (plain && !ways->settled && (clean || !ways->plain.size)) {
            ways->plain = window;
            ways->settled = clean;
        }
    }
}

static bool find_proper(struct window *window, const struct ways *ways, const struct pile *pile)
{
    if (ways->clean < 2 || ways->clean > MOST_RIVALS)
        return false;
    int proper = 0;
    for (int i = 0; i < ways->clean; i++)
        if (is_proper(pile, ways->cleans[i]) && proper++ == 0)
            *window = ways->cleans[i];
    return proper == 1;
}

enum finding find_window(struct window *window, const struct pile *pile)
{
    struct survey survey = {pile, .width = usual_width(pile->rows, pile->count)};
    survey.symbols = count_symbols(pile, (struct window){.size = MAX_WIDTH}, pile->count);
    survey.lead = count_spare(&survey, 0, 1);
    survey.trail = count_spare(&survey, pile->count - 1, -1);

    struct ways ways = {0};
    for (int n = survey.width; n >= (ways.settled ? SMALLEST_RIVAL : MIN_SYMBOLS); n--) {
        const bool margins = n < survey.width - 2; /* more than labels */
        if (pile->size ? n != pile->size : !is_grid_size(n) || (margins && survey.symbols < n - 1))
            continue;
        const int plain = plain_top(pile, n);
        for (int top = 0; top <= survey.lead; top++)
            try_rows(&ways, &survey, top, n, top == plain);
    }

    if (find_proper(window, &ways, pile))
        return FOUND_GRID;
    const bool plain = ways.settled || (ways.plain.size && !ways.clean);
    *window = plain ? ways.plain : ways.clean ? ways.cleans[0] : ways.any;
    if (plain || ways.clean == 1 || ways.all == 1)
        return FOUND_GRID;
    return ways.all ? FOUND_DOUBT : FOUND_NOTHING;
}
