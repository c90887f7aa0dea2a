/*
 * The form is found row by row, and only the transformations that give the least rows so far are
 * kept. Columns that have been empty so far are still in any order, as are such stacks: a row puts
 * them in order when it has clues in them.
 *
 * A row is compared by its key, which has 4 bits for each cell, the first one highest: 0 if it is
 * empty, else its label, or NEW if the symbol has none yet.
 */
#include "sudoku/canon/minlex.h"

#include <string.h>

#include "base/bits.h"
#include "sudoku/canon/second_row.h"

enum { NEW = 15, BATCH = 64 };

/* A partial transformation: as far as the rows so far have settled it. */
struct partial {
    uint8_t columns[MINLEX_SIDE];    /* by place in the form's rows */
    uint8_t labels[MINLEX_SIDE + 1]; /* by symbol: what it has in a key */
    uint8_t labelled;
    bool transposed;
    uint16_t unused, in_band; /* rows; if there are any of the latter, one comes next */
};

struct search {
    passdoku_box box;
    int size;
    uint8_t cells[2][MINLEX_SIDE][MINLEX_SIDE]; /* as they are, and transposed */
    uint16_t band_of[MINLEX_SIDE];              /* the rows of a row's band */
    uint8_t stack_start[MINLEX_SIDE];           /* by place */
    uint64_t least[MINLEX_SIDE];                /* the key of each row of the form */
};

/* The making of one row. Its partials go on in batches, so that memory is bounded. */
struct level {
    struct search *search;
    int row;
    uint64_t blank;   /* the places that are empty in all rows above; they lead their stacks */
    int blank_stacks; /* and these lead the row */
    uint64_t filled;  /* the places that this row has clues in */
    int count;
    struct partial partials[BATCH];
};

/* ---- Keys ---- */

/* A 1 in each cell of the key that is NEW: no label has both of its high bits. */
static uint64_t new_cells(uint64_t key)
{
    return key >> 3 & key >> 2 & UINT64_C(0x111111111);
}

/* Each is a power of 16. This is quicker than count_bits where the processor is not known. */
static int count_cells(uint64_t cells)
{
    return (int)(cells % 15);
}

static int key_of_cell(const struct partial *partial, const uint8_t *cells, int place)
{
    return partial->labels[cells[partial->columns[place]]];
}

static inline void put_in_order(uint32_t *a, uint32_t *b, bool may)
{
    const uint32_t low = may ? MIN(*a, *b) : *a;
    *b ^= *a ^ low;
    *a = low;
}

/* Sorts those of a few keys whose bits are set in `loose`, which lead the others, and joins all. */
static inline uint64_t join_sorted(uint32_t *keys, int count, uint64_t loose, int bits)
{
    if (loose & 2) { /* at least two are loose */
#pragma GCC unroll 4
        for (int last = 1; last < count; last++)
#pragma GCC unroll 4
            for (int i = last; i > 0; i--)
                put_in_order(&keys[i - 1], &keys[i], loose >> last & 1);
    }
    uint64_t joined = 0;
#pragma GCC unroll 4
    for (int i = 0; i < count; i++)
        joined = joined << bits | keys[i];
    return joined;
}

static inline uint32_t key_of_stack(const struct level *level, const struct partial *partial,
                                    const uint8_t *cells, int stack, int width)
{
    uint32_t keys[MINLEX_SIDE / 2] = {0};
#pragma GCC unroll 4
    for (int i = 0; i < width; i++)
        keys[i] = (uint32_t)key_of_cell(partial, cells, stack * width + i);
    return (uint32_t)join_sorted(keys, width, level->blank >> stack * width, 4);
}

static inline uint64_t key_in_box(const struct level *level, const struct partial *partial,
                                  const uint8_t *cells, passdoku_box box)
{
    uint32_t keys[MINLEX_SIDE / 2] = {0};
#pragma GCC unroll 4
    for (int stack = 0; stack < box.rows; stack++)
        keys[stack] = key_of_stack(level, partial, cells, stack, box.columns);
    return join_sorted(keys, box.rows, bit(level->blank_stacks) - 1, 4 * box.columns);
}

/* Inlined, its loops would be set up for every row of a 9×9 too. */
__attribute__((noinline)) static uint64_t
key_in_any_box(const struct level *level, const struct partial *partial, const uint8_t *cells)
{
    return key_in_box(level, partial, cells, level->search->box);
}

/* The least that a row can have. A box that the compiler knows is much quicker. */
static uint64_t key_of_row(const struct level *level, const struct partial *partial, int row)
{
    const struct search *search = level->search;
    const uint8_t *cells = search->cells[partial->transposed][row];
    return search->size == 9 ? key_in_box(level, partial, cells, (passdoku_box){3, 3})
                             : key_in_any_box(level, partial, cells);
}

/* That of some cells of the form's row. */
static uint32_t least_key(const struct search *search, int row, int place, int count)
{
    return (uint32_t)(search->least[row] >> 4 * (search->size - place - count) &
                      (bit(4 * count) - 1));
}

/* ---- The ways in which a row gets the least key ---- */

static void make_row(struct search *search, int row, uint64_t blank, const struct partial *partials,
                     int count);

/* Finishes the partials so far. If a later batch does better, its rows replace theirs. */
static void finish_batch(struct level *level)
{
    if (level->count)
        make_row(level->search, level->row + 1, level->blank & ~level->filled, level->partials,
                 level->count);
    level->count = 0;
}

/* `key` is what the row has become. */
static void take_row(struct partial *partial, const struct search *search, int row, uint64_t key)
{
    const uint8_t *cells = search->cells[partial->transposed][row];
    partial->unused ^= (uint16_t)bit(row);
    partial->in_band = partial->unused & search->band_of[row];
    uint64_t news = new_cells(key);
    int label = partial->labelled += (uint8_t)count_cells(news);
    while (news)
        partial->labels[cells[partial->columns[search->size - 1 - take_lowest(&news) / 4]]] =
            (uint8_t)label--;
}

static void keep(struct level *level, const struct partial *partial, int row)
{
    level->partials[level->count] = *partial;
    take_row(&level->partials[level->count], level->search, row, level->search->least[level->row]);
    if (++level->count == BATCH)
        finish_batch(level);
}

static void swap_columns(struct partial *partial, int a, int b, int count)
{
    for (; count--; a++, b++) {
        const uint8_t column = partial->columns[a];
        partial->columns[a] = partial->columns[b];
        partial->columns[b] = column;
    }
}

/* Finds columns for the blank places that get clues, from the right. The empty ones are left. */
static void arrange_columns(struct level *level, struct partial *partial, int row, uint64_t places)
{
    if (!places) {
        keep(level, partial, row);
        return;
    }
    const struct search *search = level->search;
    const int place = highest(places), wanted = (int)least_key(search, level->row, place, 1);
    uint64_t fitting = 0;
    for (int other = search->stack_start[place]; other <= place; other++)
        fitting |= (uint64_t)(key_of_cell(partial, search->cells[partial->transposed][row],
                                          other) == wanted)
                   << other;
    while (fitting) {
        const int other = take_lowest(&fitting);
        swap_columns(partial, other, place, 1);
        arrange_columns(level, partial, row, places ^ bit(place));
        swap_columns(partial, other, place, 1);
    }
}

/* The same for the first `count` stacks, which are blank. */
static void arrange_stacks(struct level *level, struct partial *partial, int row, int count)
{
    const struct search *search = level->search;
    const int width = search->box.columns, last = count - 1;
    const uint32_t wanted = count > 1 ? least_key(search, level->row, last * width, width) : 0;
    if (!wanted) {
        arrange_columns(level, partial, row, level->blank & level->filled);
        return;
    }
    for (int other = 0; other < count; other++) {
        if (key_of_stack(level, partial, search->cells[partial->transposed][row], other, width) !=
            wanted)
            continue;
        swap_columns(partial, other * width, last * width, width);
        arrange_stacks(level, partial, row, last);
        swap_columns(partial, other * width, last * width, width);
    }
}

/* ---- The rows ---- */

/* The rows below belonged to the form that is now beaten. */
static void lower_least(struct search *search, int row, uint64_t key)
{
    if (key >= search->least[row])
        return;
    search->least[row] = key;
    while (++row < MINLEX_SIDE)
        search->least[row] = UINT64_MAX;
}

static void make_row(struct search *search, int row, uint64_t blank, const struct partial *partials,
                     int count)
{
    struct level level; /* to zero its partials would take a third of the time */
    level.search = search;
    level.row = row;
    level.blank = blank;
    level.blank_stacks = lowest(~blank) / search->box.columns;
    level.filled = 0;
    level.count = 0;

    struct choice {
        uint8_t partial, row;
    } choices[BATCH * MINLEX_SIDE];
    int chosen = 0; /* those that tie for the least key; kept without a branch to mispredict */
    uint64_t least = search->least[row];
    for (int i = 0; i < count; i++)
        for (uint64_t left = partials[i].in_band ? partials[i].in_band : partials[i].unused;
             left;) {
            const int next = take_lowest(&left);
            const uint64_t key = key_of_row(&level, &partials[i], next);
            chosen = key < least ? 0 : chosen;
            least = MIN(least, key);
            choices[chosen] = (struct choice){(uint8_t)i, (uint8_t)next};
            chosen += key == least;
        }
    lower_least(search, row, least);
    if (row == search->size - 1)
        return;

    for (int place = search->size; blank && place--; least >>= 4)
        level.filled |= (uint64_t)((least & NEW) != 0) << place;
    for (int i = 0; i < chosen; i++) {
        struct partial partial = partials[choices[i].partial];
        arrange_stacks(&level, &partial, choices[i].row, level.blank_stacks);
    }
    finish_batch(&level);
}

/* ---- The first row of a puzzle ---- */

/* The least row has the most empty stacks, then the most with one clue, and so on. */
static inline int emptiness(const uint8_t *cells, passdoku_box box)
{
    int sum = 0;
#pragma GCC unroll 3
    for (int stack = 0; stack < box.rows; stack++) {
        int empty = 0;
#pragma GCC unroll 4
        for (int i = 0; i < box.columns; i++)
            empty += !*cells++;
        sum += 1 << 2 * empty;
    }
    return sum;
}

/* Few rows can come first, and they are found more quickly than by their keys. */
static void start_puzzle(struct search *search, struct partial *partials, int count)
{
    int scores[2][MINLEX_SIDE], best = 0, kept = 0;
    for (int i = 0; i < count; i++)
        for (int row = 0; row < search->size; row++) {
            const uint8_t *cells = search->cells[partials[i].transposed][row];
            scores[i][row] = search->size == 9 ? emptiness(cells, (passdoku_box){3, 3})
                                               : emptiness(cells, search->box);
            best = MAX(best, scores[i][row]);
        }
    for (int i = 0; i < count; i++) {
        unsigned rows = 0;
        for (int row = 0; row < search->size; row++)
            rows |= (unsigned)(scores[i][row] == best) << row;
        partials[kept] = partials[i];
        partials[kept].in_band = (uint16_t)rows;
        kept += rows != 0;
    }
    make_row(search, 0, first_bits(search->size), partials, kept);
}

/* ---- The first two rows of a full grid ---- */

struct first_rows {
    struct level level;
    struct second_row second;
    struct partial partial;
    int rows[2];
};

static void keep_first_rows(void *user, const uint8_t *columns)
{
    struct first_rows *first_rows = user;
    struct search *search = first_rows->level.search;
    if (first_rows->second.least < search->least[1]) /* the partials that wait are beaten */
        first_rows->level.count = 0;
    lower_least(search, 1, first_rows->second.least);
    struct partial partial = first_rows->partial;
    memcpy(partial.columns, columns, MINLEX_SIDE);
    take_row(&partial, search, first_rows->rows[0], search->least[0]);
    keep(&first_rows->level, &partial, first_rows->rows[1]);
}

/* Tries each other row of its band below this first row. */
static void try_first_row(struct first_rows *first_rows, int first)
{
    const struct search *search = first_rows->level.search;
    const uint8_t(*cells)[MINLEX_SIDE] = search->cells[first_rows->partial.transposed];
    uint8_t column_of[MINLEX_SIDE + 1];
    for (int column = 0; column < search->size; column++)
        column_of[cells[first][column]] = (uint8_t)column;
    first_rows->rows[0] = first;
    for (uint64_t left = search->band_of[first] ^ bit(first); left;) {
        first_rows->rows[1] = take_lowest(&left);
        for (int column = 0; column < search->size; column++)
            first_rows->second.above[column] = column_of[cells[first_rows->rows[1]][column]];
        order_by_second_row(&first_rows->second);
    }
}

static void start_full_grid(struct search *search, const struct partial *partials, int count)
{
    struct first_rows first_rows = {
        .level = {.search = search, .row = 1},
        .second = {.box = search->box,
                   .least = UINT64_MAX,
                   .found = keep_first_rows,
                   .user = &first_rows},
    };
    search->least[0] = first_bits(4 * search->size); /* NEW in every cell */
    for (int i = 0; i < count; i++) {
        first_rows.partial = partials[i];
        for (int first = 0; first < search->size; first++)
            try_first_row(&first_rows, first);
    }
    finish_batch(&first_rows.level);
}

static void spell_out(uint8_t *form, const struct search *search)
{
    const int size = search->size;
    for (int row = 0, labelled = 0; row < size; row++, form += size) {
        uint64_t key = search->least[row], news = new_cells(key);
        for (int place = size; place--; key >>= 4)
            form[place] = key & NEW;
        for (int label = labelled += count_cells(news); news;)
            form[size - 1 - take_lowest(&news) / 4] = (uint8_t)label--;
    }
}

void minlex(uint8_t *form, const uint8_t *cells, passdoku_box box)
{
    const int size = box_symbols(box);
    struct search search = {.box = passdoku_box_squarest(size), .size = size};
    struct partial partials[2] = {
        {.transposed = box.rows > box.columns, .unused = (uint16_t)first_bits(size)}};
    for (int line = 0; line < size; line++) {
        for (int other = 0; other < size; other++)
            search.cells[0][line][other] = search.cells[1][other][line] =
                cells[line * size + other];
        search.band_of[line] =
            (uint16_t)(first_bits(search.box.rows) << (line - line % search.box.rows));
        search.stack_start[line] = (uint8_t)(line - line % search.box.columns);
        search.least[line] = UINT64_MAX;
        partials[0].columns[line] = (uint8_t)line;
        partials[0].labels[line + 1] = NEW;
    }
    partials[1] = partials[0];
    partials[1].transposed = true;

    const int count = box.rows == box.columns ? 2 : 1;
    if (memchr(cells, 0, (size_t)box_grid_cells(box)))
        start_puzzle(&search, partials, count);
    else
        start_full_grid(&search, partials, count);

    spell_out(form, &search);
}
