/* The operations that a transformation is built from, and why one may not fit. */
#include "sudoku/canon/disguise.h"

#define REFUSE(context, ...) FAIL(context, PASSDOKU_BAD_ARGUMENT, "this operation " __VA_ARGS__)

static void move_lines(passdoku_transformation *transformation, enum grid_axis axis,
                       const uint8_t *order)
{
    uint8_t before[MAX_SIDE];
    memcpy(before, transformation->lines[axis], MAX_SIDE);
    for (int line = transformation->line_count[axis]; line--;)
        transformation->lines[axis][line] = before[order[line]];
}

static void rename_symbols(passdoku_transformation *transformation, const uint8_t *images)
{
    for (int symbol = box_symbols(transformation->box); symbol; symbol--)
        transformation->symbols[symbol] = images[transformation->symbols[symbol]];
}

static passdoku_status refuse_count(passdoku_context *context,
                                    const passdoku_transformation *transformation, int count,
                                    int needed)
{
    return REFUSE(context, "lists %d, but size %d needs %d", count,
                  box_symbols(transformation->box), needed);
}

/* ---- The whole grid ---- */

void passdoku_transpose(passdoku_transformation *transformation)
{
    const passdoku_transformation before = *transformation;
    transformation->transposed = !before.transposed;
    transformation->box = box_transposed(before.box);
    for (enum grid_axis axis = ROWS; axis < AXES; axis++) {
        const enum grid_axis other = axis == ROWS ? COLUMNS : ROWS;
        transformation->line_count[axis] = before.line_count[other];
        memcpy(transformation->lines[axis], before.lines[other], MAX_SIDE);
    }
}

static void reverse(uint8_t *lines, int count)
{
    for (int low = 0, high = count - 1; low < high; low++, high--) {
        const uint8_t line = lines[low];
        lines[low] = lines[high];
        lines[high] = line;
    }
}

void passdoku_mirror(passdoku_transformation *transformation)
{
    reverse(transformation->lines[COLUMNS], transformation->line_count[COLUMNS]);
}

void passdoku_flip(passdoku_transformation *transformation)
{
    reverse(transformation->lines[ROWS], transformation->line_count[ROWS]);
}

void passdoku_rotate(passdoku_transformation *transformation, int quarter_turns)
{
    const unsigned turns = (unsigned)quarter_turns % 4;
    if (turns == 1 || turns == 3)
        passdoku_transpose(transformation);
    if (turns == 1 || turns == 2)
        passdoku_mirror(transformation);
    if (turns == 2 || turns == 3)
        passdoku_flip(transformation);
}

/* ---- Lines and chutes ---- */

static const struct line_kind {
    const char *name, *chute_name; /* the latter is NULL for a chute */
    enum grid_axis axis;
} kinds[] = {
    [PASSDOKU_ROWS] = {"row", "band", ROWS},
    [PASSDOKU_COLUMNS] = {"column", "stack", COLUMNS},
    [PASSDOKU_BANDS] = {"band", NULL, ROWS},
    [PASSDOKU_STACKS] = {"stack", NULL, COLUMNS},
};

/* How many lines move as one. */
static int lines_in(const passdoku_transformation *transformation, const struct line_kind *kind)
{
    return kind->chute_name ? 1 : chute_width(transformation->box, kind->axis);
}

static int count_of(const passdoku_transformation *transformation, const struct line_kind *kind)
{
    return box_symbols(transformation->box) / lines_in(transformation, kind);
}

static passdoku_status lines_may_move(passdoku_context *context,
                                      const passdoku_transformation *transformation)
{
    if (transformation->variant)
        return REFUSE(context, "could break the regions of a variant, which can only be "
                               "relabelled, rotated, mirrored, flipped or transposed");
    return PASSDOKU_OK;
}

static passdoku_status check_kind(passdoku_context *context,
                                  const passdoku_transformation *transformation,
                                  passdoku_lines lines)
{
    if ((size_t)lines >= COUNT(kinds))
        return REFUSE(context, "moves only rows, columns, bands or stacks");
    return lines_may_move(context, transformation);
}

static passdoku_status check_item(passdoku_context *context, const struct line_kind *kind, int item,
                                  int count)
{
    if (item < 0 || item >= count)
        return REFUSE(context, "names %s %lld, but there are only %d", kind->name, item + 1LL,
                      count);
    return PASSDOKU_OK;
}

static passdoku_status refuse_break(passdoku_context *context, passdoku_box box,
                                    const struct line_kind *kind, int line, int other)
{
    return REFUSE(context, "would break the boxes of %dx%d: %ss %d and %d are in different %ss",
                  box.rows, box.columns, kind->name, line + 1, other + 1, kind->chute_name);
}

passdoku_status passdoku_swap(passdoku_context *context, passdoku_transformation *transformation,
                              passdoku_lines lines, int a, int b)
{
    if (check_kind(context, transformation, lines))
        return PASSDOKU_BAD_ARGUMENT;
    const struct line_kind *kind = &kinds[lines];
    const int count = count_of(transformation, kind), moved = lines_in(transformation, kind),
              width = chute_width(transformation->box, kind->axis);
    if (check_item(context, kind, a, count) || check_item(context, kind, b, count))
        return PASSDOKU_BAD_ARGUMENT;
    if (kind->chute_name && a / width != b / width)
        return refuse_break(context, transformation->box, kind, a, b);

    uint8_t *order = transformation->lines[kind->axis];
    for (int i = 0; i < moved; i++) {
        const uint8_t line = order[a * moved + i];
        order[a * moved + i] = order[b * moved + i];
        order[b * moved + i] = line;
    }
    return PASSDOKU_OK;
}

passdoku_status passdoku_reorder(passdoku_context *context, passdoku_transformation *transformation,
                                 passdoku_lines lines, const int *order, int count)
{
    if (check_kind(context, transformation, lines))
        return PASSDOKU_BAD_ARGUMENT;
    const struct line_kind *kind = &kinds[lines];
    const int moved = lines_in(transformation, kind);
    if (count != count_of(transformation, kind))
        return refuse_count(context, transformation, count, count_of(transformation, kind));

    uint8_t sources[MAX_SYMBOLS] = {0};
    uint64_t named = 0;
    for (int place = 0; place < count; place++) {
        if (check_item(context, kind, order[place], count))
            return PASSDOKU_BAD_ARGUMENT;
        if (named & bit(order[place]))
            return REFUSE(context, "names %s %d twice", kind->name, order[place] + 1);
        named |= bit(order[place]);
        for (int i = 0; i < moved; i++)
            sources[place * moved + i] = (uint8_t)(order[place] * moved + i);
    }
    const int stray =
        stray_line(sources, count * moved, chute_width(transformation->box, kind->axis));
    if (stray >= 0)
        return refuse_break(context, transformation->box, kind, sources[stray - 1], sources[stray]);
    move_lines(transformation, kind->axis, sources);
    return PASSDOKU_OK;
}

/* ---- Symbols ---- */

static passdoku_status refuse_symbols(passdoku_context *context)
{
    return REFUSE(context, "needs the puzzle's symbols in another order");
}

passdoku_status passdoku_relabel(passdoku_context *context, passdoku_transformation *transformation,
                                 const int *symbols, int count)
{
    const int n = box_symbols(transformation->box);
    if (count != n)
        return refuse_count(context, transformation, count, n);
    uint8_t images[MAX_SYMBOLS + 1] = {0};
    uint64_t named = 0;
    for (int i = 0; i < n; i++) {
        if (symbols[i] < 1 || symbols[i] > n || named & bit(symbols[i] - 1))
            return refuse_symbols(context);
        images[i + 1] = (uint8_t)symbols[i];
        named |= bit(symbols[i] - 1);
    }
    rename_symbols(transformation, images);
    return PASSDOKU_OK;
}

/* Whether the names are the first so many of those `known`, in some order. */
static bool find_names(uint8_t *images, const passdoku_symbols *names, struct symbols known)
{
    uint64_t found = 0;
    known.count = MIN(known.count, names->count);
    for (int i = 0; i < names->count; i++) {
        const int symbol = symbols_find(known, names->names[i], strlen(names->names[i]));
        if (!symbol)
            return false;
        images[i + 1] = (uint8_t)symbol;
        found |= bit(symbol - 1);
    }
    return found == first_bits(names->count);
}

passdoku_status passdoku_relabel_by_names(passdoku_context *context,
                                          passdoku_transformation *transformation,
                                          const passdoku_symbols *names,
                                          const passdoku_puzzle *puzzle)
{
    const int n = box_symbols(transformation->box), count = passdoku_symbols_count(names);
    if (count != n)
        return refuse_count(context, transformation, count, n);
    uint8_t images[MAX_SYMBOLS + 1];
    if (!find_names(images, names, symbols_numbers()) &&
        !find_names(images, names, puzzle->style.symbols) &&
        !find_names(images, names, symbols_characters('1', false)))
        return refuse_symbols(context);
    rename_symbols(transformation, images);
    return PASSDOKU_OK;
}

/* ---- All at once ---- */

passdoku_status passdoku_disguise(passdoku_context *context,
                                  passdoku_transformation *transformation,
                                  const uint8_t key[PASSDOKU_KEY_SIZE], uint64_t number)
{
    if (lines_may_move(context, transformation))
        return PASSDOKU_BAD_ARGUMENT;
    if (!number)
        return REFUSE(context, "needs a number of at least 1");
    passdoku_transformation disguise;
    disguise_draw(&disguise, key, transformation->box, number);
    if (disguise.transposed)
        passdoku_transpose(transformation);
    for (enum grid_axis axis = ROWS; axis < AXES; axis++)
        move_lines(transformation, axis, disguise.lines[axis]);
    rename_symbols(transformation, disguise.symbols);
    passdoku_wipe(&disguise, sizeof disguise);
    return PASSDOKU_OK;
}
