#include "cli/compose.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "sudoku/canon/disguise.h"

static const char *const line_words[AXES] = {"row", "column"};
static const char *const chute_words[AXES] = {"band", "stack"};

struct composer {
    struct transformation *transformation;
    const struct transform_step *step;
    char *flaw;
    passdoku_box box; /* this and `lines` are as the steps so far have left them */
    int lines[AXES];
};

PRINTF_LIKE(2) static bool refuse(const struct composer *composer, const char *format, ...)
{
    const int start = snprintf(composer->flaw, FLAW_SIZE, "--%s ", composer->step->name);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(composer->flaw + start, (size_t)(FLAW_SIZE - start), format, arguments);
    va_end(arguments);
    return false;
}

/* Whether the labels are the first so many of these symbols, in some order. */
static bool find_labels(uint8_t *order, const passdoku_symbols *labels, struct symbols symbols)
{
    uint64_t found = 0;
    symbols.count = MIN(symbols.count, labels->count);
    for (int i = 0; i < labels->count; i++) {
        const int symbol = symbols_find(symbols, labels->names[i], strlen(labels->names[i]));
        if (!symbol)
            return false;
        order[i] = (uint8_t)(symbol - 1);
        found |= bit(symbol - 1);
    }
    return found == first_bits(labels->count);
}

static bool relabel(const struct composer *composer, struct symbols own)
{
    const passdoku_symbols *labels = &composer->step->labels;
    const int n = box_symbols(composer->box);
    uint8_t order[MAX_SYMBOLS];
    if (labels->count != n)
        return refuse(composer, "lists %d, but size %d needs %d", labels->count, n, n);
    if (!find_labels(order, labels, symbols_numbers()) && !find_labels(order, labels, own) &&
        !find_labels(order, labels, symbols_characters('1', false)))
        return refuse(composer, "needs the puzzle's symbols in another order; for new ones, use "
                                "convert --symbols");
    transformation_relabel(composer->transformation, order, n);
    return true;
}

static void reverse(const struct composer *composer, enum grid_axis axis)
{
    uint8_t order[MAX_SIDE];
    const int count = composer->lines[axis];
    for (int line = 0; line < count; line++)
        order[line] = (uint8_t)(count - 1 - line);
    transformation_reorder(composer->transformation, axis, order, count);
}

static void turn(struct composer *composer, unsigned how)
{
    if (how & TRANSPOSE) {
        const int rows = composer->lines[ROWS];
        composer->lines[ROWS] = composer->lines[COLUMNS];
        composer->lines[COLUMNS] = rows;
        composer->box = box_transposed(composer->box);
        transformation_transpose(composer->transformation);
    }
    if (how & FLIP)
        reverse(composer, ROWS);
    if (how & MIRROR)
        reverse(composer, COLUMNS);
}

static bool are_among(const struct composer *composer, int count, const char *word)
{
    const struct transform_step *step = composer->step;
    for (int i = 0; i < step->count; i++)
        if (step->items[i] >= count)
            return refuse(composer, "names %s %d, but there are only %d", word, step->items[i] + 1,
                          count);
    return true;
}

static bool refuse_break(const struct composer *composer, int line, int other)
{
    const enum grid_axis axis = composer->step->meaning.axis;
    return refuse(composer, "would break the boxes of %dx%d: %ss %d and %d are in different %ss",
                  composer->box.rows, composer->box.columns, line_words[axis], line + 1, other + 1,
                  chute_words[axis]);
}

static bool swap(const struct composer *composer, bool chutes)
{
    const enum grid_axis axis = composer->step->meaning.axis;
    const int n = composer->lines[axis], width = chute_width(composer->box, axis);
    const int moved = chutes ? width : 1, a = composer->step->items[0],
              b = composer->step->items[1];
    if (!are_among(composer, n / moved, chutes ? chute_words[axis] : line_words[axis]))
        return false;
    if (!chutes && a / width != b / width)
        return refuse_break(composer, a, b);
    uint8_t order[MAX_SYMBOLS];
    for (int line = 0; line < n; line++) {
        const int item = line / moved, source = item == a ? b : item == b ? a : item;
        order[line] = (uint8_t)(source * moved + line % moved);
    }
    transformation_reorder(composer->transformation, axis, order, n);
    return true;
}

static bool reorder(const struct composer *composer)
{
    const struct transform_step *step = composer->step;
    const enum grid_axis axis = step->meaning.axis;
    const int n = composer->lines[axis], width = chute_width(composer->box, axis);
    if (step->count != n)
        return refuse(composer, "lists %d, but size %d needs %d", step->count, n, n);
    if (!are_among(composer, n, line_words[axis]))
        return false;
    const int stray = stray_line(step->items, n, width);
    if (stray >= 0)
        return refuse_break(composer, step->items[stray - 1], step->items[stray]);
    transformation_reorder(composer->transformation, axis, step->items, n);
    return true;
}

static void shuffle(const struct composer *composer, const uint8_t *key, uint64_t number)
{
    struct transformation disguise;
    disguise_draw(&disguise, key, composer->box, number);
    transformation_append(composer->transformation, &disguise, box_symbols(composer->box));
}

bool compose_steps(char flaw[FLAW_SIZE], struct transformation *transformation,
                   const struct transform_steps *steps, const passdoku_entry *entry,
                   uint64_t number)
{
    const passdoku_layout *layout = entry->puzzle.layout;
    struct composer composer = {transformation, steps->steps, .box = layout->box,
                                .lines = {layout->rows, layout->columns}};
    composer.flaw = flaw; /* clang-tidy would take it for const in the initialiser */
    transformation_start(transformation);

    bool fits = true;
    for (; fits && composer.step < steps->steps + steps->count; composer.step++) {
        const enum action action = composer.step->meaning.action;
        if (action == RELABEL)
            fits = relabel(&composer, entry->puzzle.style.symbols);
        else if (action == TURN)
            turn(&composer, composer.step->meaning.turn);
        else if (layout->variant)
            fits = refuse(&composer, "could break the regions of a variant, which can only be "
                                     "relabelled, rotated, mirrored, flipped or transposed");
        else if (action == REORDER)
            fits = reorder(&composer);
        else if (action != SHUFFLE)
            fits = swap(&composer, action == SWAP_CHUTES);
        else if (steps->key)
            shuffle(&composer, steps->key, number);
    }
    return fits;
}
