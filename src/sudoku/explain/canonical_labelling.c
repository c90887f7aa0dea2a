/*
 * Colour refinement. Each row, column and symbol has a colour, which takes in the colours that it
 * meets in the clues until no more can be told apart. If some are still alike, each is singled out
 * in turn, and the outcome with the least colours is kept. The pose is the order of the colours.
 */
#include "sudoku/explain/canonical_labelling.h"

/* There is about one for each symmetry of the puzzle, and no unique 9×9 has over 648 of those. */
enum { MOST_OUTCOMES = 2000 };

enum kind { ROW, COLUMN, SYMBOL, KINDS };

struct palette {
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

static uint64_t chute_colour(const struct palette *palette, enum kind axis, int line)
{
    const int width = palette->widths[axis];
    uint64_t sum = 0;
    for (int i = 0; i < width; i++)
        sum += blend(palette->colours[axis][line - line % width + i], 0);
    return sum;
}

static uint64_t axis_colour(const struct palette *palette, enum kind axis)
{
    uint64_t sum = 0;
    for (int line = 0; line < palette->n; line += palette->widths[axis])
        sum += blend(chute_colour(palette, axis, line), 0);
    return sum;
}

static void refine(struct palette *palette, const passdoku_puzzle *puzzle)
{
    const int n = palette->n;
    struct palette old = *palette;
    for (enum kind axis = ROW; axis <= COLUMN; axis++) {
        const uint64_t whole = axis_colour(palette, axis);
        for (int line = 0; line < n; line++)
            old.colours[axis][line] =
                blend(old.colours[axis][line], blend(chute_colour(palette, axis, line), whole));
    }
    *palette = old;
    for (int cell = 0; cell < n * n; cell++) {
        const bool clue = puzzle->clues[cell];
        const uint64_t row = old.colours[ROW][cell / n], column = old.colours[COLUMN][cell % n];
        for (uint64_t left = clue || puzzle->marks ? puzzle_allows(puzzle, cell) : 0; left;) {
            const int symbol = take_lowest(&left);
            const uint64_t held = blend(old.colours[SYMBOL][symbol], clue);
            palette->colours[ROW][cell / n] += blend(column, held);
            palette->colours[COLUMN][cell % n] += blend(row, held);
            palette->colours[SYMBOL][symbol] += blend(blend(row, clue) + blend(column, clue), 0);
        }
    }
}

static uint64_t *colour_at(struct palette *palette, int index)
{
    return &palette->colours[index / palette->n][index % palette->n];
}

/* Returns how many are like an earlier one, and gives the least of their colours. */
static int count_alike(uint64_t *least, struct palette *palette)
{
    int count = 0;
    *least = UINT64_MAX;
    for (int i = 0; i < KINDS * palette->n; i++) {
        const uint64_t colour = *colour_at(palette, i);
        int first = 0;
        while (*colour_at(palette, first) != colour)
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
    struct palette best;
};

static void tell_apart(struct search *search, struct palette palette)
{
    uint64_t least;
    int alike;
    for (int before = -1; (alike = count_alike(&least, &palette)) != before; before = alike)
        refine(&palette, search->puzzle);

    for (int i = 0; alike && i < KINDS * palette.n && search->outcomes < MOST_OUTCOMES; i++)
        if (*colour_at(&palette, i) == least) {
            *colour_at(&palette, i) = blend(least, 1);
            tell_apart(search, palette);
            *colour_at(&palette, i) = least;
        }
    const uint64_t whole = axis_colour(&palette, ROW) + axis_colour(&palette, COLUMN);
    if (!alike && (!search->outcomes++ || whole < search->whole)) {
        search->whole = whole;
        search->best = palette;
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

static void place_lines(int *places, const struct palette *palette, enum kind axis)
{
    const int width = palette->widths[axis], count = palette->n / width;
    uint64_t chutes[MAX_SYMBOLS];
    for (int chute = 0; chute < count; chute++)
        chutes[chute] = chute_colour(palette, axis, chute * width);
    for (int line = 0; line < palette->n; line++)
        places[line] = rank(chutes, count, line / width) * width +
                       rank(&palette->colours[axis][line - line % width], width, line % width);
}

void pose_find(struct pose *pose, const passdoku_puzzle *puzzle)
{
    const passdoku_box box = puzzle->layout->box;
    const int n = box_symbols(box);
    struct palette palette = {n, {box.rows, box.columns}, {{0}}};
    for (int symbol = 0; symbol < n; symbol++)
        palette.colours[SYMBOL][symbol] = 1;
    struct search search = {.puzzle = puzzle, .best = palette};
    tell_apart(&search, palette);
    palette = search.best;

    int rows[MAX_SYMBOLS] = {0}, columns[MAX_SYMBOLS] = {0};
    place_lines(rows, &palette, ROW);
    place_lines(columns, &palette, COLUMN);
    const bool transposed = axis_colour(&palette, COLUMN) < axis_colour(&palette, ROW);
    pose->box = transposed ? (passdoku_box){box.columns, box.rows} : box;
    for (int cell = 0; cell < n * n; cell++) {
        const int row = rows[cell / n], column = columns[cell % n];
        pose->cells[transposed ? column * n + row : row * n + column] = (uint16_t)cell;
    }
    for (int symbol = 0; symbol < n; symbol++)
        pose->symbols[rank(palette.colours[SYMBOL], n, symbol)] = (uint8_t)symbol;
}
