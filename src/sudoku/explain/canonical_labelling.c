/*
 * Colour refinement. Each row, column and symbol has a colour, which takes in the colours that it
 * meets in the clues until no more can be told apart. If some are still alike, each is singled out
 * in turn, and the outcome with the least colours is kept. The labelling is their order.
 */
#include "sudoku/explain/canonical_labelling.h"

/* There is about one for each symmetry of the puzzle, and no unique 9×9 has over 648 of those. */
enum { MOST_OUTCOMES = 2000 };

enum kind { ROW, COLUMN, SYMBOL, KINDS };

struct colouring {
    int n, widths[2]; /* of a band, and of a stack */
    uint64_t colours[KINDS][MAX_SYMBOLS];
};

/* The order of the two matters. Sums of blends are the colours of sets. */
static uint64_t blend(uint64_t a, uint64_t b)
{
    const uint64_t odd = 0x9e3779b97f4a7c15;
    uint64_t colour = (a + 1) * odd;
    colour = ((colour ^ colour >> 32) + b) * odd;
    colour = (colour ^ colour >> 29) * odd;
    return colour ^ colour >> 32;
}

static uint64_t chute_colour(const struct colouring *colouring, enum kind axis, int line)
{
    const int width = colouring->widths[axis];
    uint64_t sum = 0;
    for (int i = 0; i < width; i++)
        sum += blend(colouring->colours[axis][line - line % width + i], 0);
    return sum;
}

static uint64_t axis_colour(const struct colouring *colouring, enum kind axis)
{
    uint64_t sum = 0;
    for (int line = 0; line < colouring->n; line += colouring->widths[axis])
        sum += blend(chute_colour(colouring, axis, line), 0);
    return sum;
}

static void refine(struct colouring *colouring, const passdoku_puzzle *puzzle)
{
    const int n = colouring->n;
    struct colouring old = *colouring;
    for (enum kind axis = ROW; axis <= COLUMN; axis++) {
        const uint64_t whole = axis_colour(colouring, axis);
        for (int line = 0; line < n; line++)
            old.colours[axis][line] =
                blend(old.colours[axis][line], blend(chute_colour(colouring, axis, line), whole));
    }
    *colouring = old;
    for (int cell = 0; cell < n * n; cell++) {
        const bool clue = puzzle->clues[cell];
        const uint64_t row = old.colours[ROW][cell / n], column = old.colours[COLUMN][cell % n];
        for (uint64_t left = clue || puzzle->marks ? puzzle_allows(puzzle, cell) : 0; left;) {
            const int symbol = take_lowest(&left);
            const uint64_t held = blend(old.colours[SYMBOL][symbol], clue);
            colouring->colours[ROW][cell / n] += blend(column, held);
            colouring->colours[COLUMN][cell % n] += blend(row, held);
            colouring->colours[SYMBOL][symbol] += blend(blend(row, clue) + blend(column, clue), 0);
        }
    }
}

static uint64_t *colour_at(struct colouring *colouring, int index)
{
    return &colouring->colours[index / colouring->n][index % colouring->n];
}

/* Returns how many are like an earlier one, and gives the least of their colours. */
static int count_alike(uint64_t *least, struct colouring *colouring)
{
    int count = 0;
    *least = UINT64_MAX;
    for (int i = 0; i < KINDS * colouring->n; i++) {
        const uint64_t colour = *colour_at(colouring, i);
        int first = 0;
        while (*colour_at(colouring, first) != colour)
            first++;
        count += first < i;
        *least = first < i ? MIN(*least, colour) : *least;
    }
    return count;
}

struct search {
    const passdoku_puzzle *puzzle;
    int outcomes;
    uint64_t whole; /* the colour of the best */
    struct colouring best;
};

static void tell_apart(struct search *search, struct colouring colouring)
{
    uint64_t least;
    int alike;
    for (int before = -1; (alike = count_alike(&least, &colouring)) != before; before = alike)
        refine(&colouring, search->puzzle);

    for (int i = 0; alike && i < KINDS * colouring.n && search->outcomes < MOST_OUTCOMES; i++)
        if (*colour_at(&colouring, i) == least) {
            *colour_at(&colouring, i) = blend(least, 1);
            tell_apart(search, colouring);
            *colour_at(&colouring, i) = least;
        }
    const uint64_t whole = axis_colour(&colouring, ROW) + axis_colour(&colouring, COLUMN);
    if (!alike && (!search->outcomes++ || whole < search->whole)) {
        search->whole = whole;
        search->best = colouring;
    }
}

/* How many of the colours are less than this one. */
static int rank(const uint64_t *colours, int count, int index)
{
    int less = 0;
    for (int i = 0; i < count; i++)
        less += colours[i] < colours[index] || (colours[i] == colours[index] && i < index);
    return less;
}

static void place_lines(int *places, const struct colouring *colouring, enum kind axis)
{
    const int width = colouring->widths[axis], count = colouring->n / width;
    uint64_t chutes[MAX_SYMBOLS];
    for (int chute = 0; chute < count; chute++)
        chutes[chute] = chute_colour(colouring, axis, chute * width);
    for (int line = 0; line < colouring->n; line++)
        places[line] = rank(chutes, count, line / width) * width +
                       rank(&colouring->colours[axis][line - line % width], width, line % width);
}

void find_canonical_labelling(struct canonical_labelling *labelling, const passdoku_puzzle *puzzle)
{
    const passdoku_box box = puzzle->layout->box;
    const int n = box_symbols(box);
    struct colouring colouring = {n, {box.rows, box.columns}, {{0}}};
    for (int symbol = 0; symbol < n; symbol++)
        colouring.colours[SYMBOL][symbol] = 1;
    struct search search = {.puzzle = puzzle, .best = colouring};
    tell_apart(&search, colouring);
    colouring = search.best;

    int rows[MAX_SYMBOLS] = {0}, columns[MAX_SYMBOLS] = {0};
    place_lines(rows, &colouring, ROW);
    place_lines(columns, &colouring, COLUMN);
    const bool transposed = axis_colour(&colouring, COLUMN) < axis_colour(&colouring, ROW);
    labelling->box = transposed ? (passdoku_box){box.columns, box.rows} : box;
    for (int cell = 0; cell < n * n; cell++) {
        const int row = rows[cell / n], column = columns[cell % n];
        labelling->cells[transposed ? column * n + row : row * n + column] = (uint16_t)cell;
    }
    for (int symbol = 0; symbol < n; symbol++)
        labelling->symbols[rank(colouring.colours[SYMBOL], n, symbol)] = (uint8_t)symbol;
}
