#include "text/write.h"

#include <string.h>

#include "platform/unicode.h"

struct pen {
    struct buffer *text;
    struct position position;
    struct style style;
    struct box box;
    int n;
    int width; /* to which each cell is padded */
};

static const char *cell_name(const struct pen *pen, int cell)
{
    const int symbol = pen->position.cells[cell];
    return symbol ? symbol_name(pen->style.symbols, symbol) : pen->style.empty;
}

static uint64_t cell_marks(const struct pen *pen, int cell)
{
    return pen->position.marks && !pen->position.cells[cell] ? pen->position.marks[cell] : 0;
}

static int name_width(const char *name)
{
    return name[0] && !name[1] ? 1 : utf8_width(name, strlen(name));
}

/* Columns are as wide as the widest symbol, whether or not that is among the clues. */
static int widest(const struct pen *pen)
{
    int width = name_width(pen->style.empty);
    for (int symbol = 1; symbol <= MIN(pen->n, pen->style.symbols.count); symbol++)
        width = MAX(width, name_width(symbol_name(pen->style.symbols, symbol)));
    for (int cell = 0; pen->position.marks && cell < pen->n * pen->n; cell++)
        width = MAX(width, count_bits(cell_marks(pen, cell)));
    return width;
}

static void add_repeated(struct buffer *text, char c, int count)
{
    char *room = count > 0 ? buffer_extend(text, (size_t)count) : NULL;
    if (room)
        memset(room, c, (size_t)count);
}

static void add_cell(const struct pen *pen, int cell)
{
    uint64_t marks = cell_marks(pen, cell);
    const char *name = marks ? "" : cell_name(pen, cell);
    if (pen->width)
        add_repeated(pen->text, ' ', pen->width - (marks ? count_bits(marks) : name_width(name)));
    buffer_add_text(pen->text, name);
    while (marks)
        buffer_add_number(pen->text, (uint64_t)take_lowest(&marks) + 1);
}

/* Cells with nothing between them. This is all the output of a large batch, so it is quick. */
static void add_run(const struct pen *pen, int first, int count)
{
    char *room = buffer_extend(pen->text, (size_t)count);
    if (!room)
        return;
    bool longer = false;
    for (int i = 0; i < count; i++) {
        const char *name = cell_name(pen, first + i);
        room[i] = name[0];
        longer |= name[1] != '\0';
    }
    if (longer) {
        pen->text->size -= (size_t)count;
        for (int i = 0; i < count; i++)
            add_cell(pen, first + i);
    }
}

static void add_border(const struct pen *pen)
{
    for (int stack = 0; stack < pen->box.rows; stack++) {
        buffer_add_char(pen->text, '+');
        add_repeated(pen->text, '-', pen->box.columns * (pen->width + 1) + 1);
    }
    buffer_add_text(pen->text, "+\n");
}

static void add_symbols(const struct pen *pen)
{
    buffer_add_text(pen->text, "# symbols: ");
    for (int symbol = 1; symbol <= pen->n; symbol++)
        buffer_printf(pen->text, "%s%c", symbol_name(pen->style.symbols, symbol),
                      symbol < pen->n ? ',' : '\n');
}

static void add_grid(struct pen *pen)
{
    const bool mask = pen->style.symbols.count < pen->n;
    if (!mask && !symbols_are_standard(pen->style.symbols, pen->n))
        add_symbols(pen);
    pen->width = widest(pen);
    for (int row = 0; row < pen->n; row++) {
        if (row % pen->box.rows == 0)
            add_border(pen);
        for (int column = 0; column < pen->n; column++) {
            if (column % pen->box.columns == 0)
                buffer_add_text(pen->text, "| ");
            add_cell(pen, row * pen->n + column);
            buffer_add_char(pen->text, ' ');
        }
        buffer_add_text(pen->text, "|\n");
    }
    add_border(pen);
}

static void add_fields(struct pen *pen, int length)
{
    pen->width = pen->style.separator == ' ' ? widest(pen) : 0;
    for (int cell = 0; cell < pen->n * pen->n; cell++) {
        add_cell(pen, cell);
        buffer_add(pen->text, (cell + 1) % length ? &pen->style.separator : "\n", 1);
    }
}

static void add_lines(const struct pen *pen, int length)
{
    for (int first = 0; first < pen->n * pen->n; first += length) {
        add_run(pen, first, length);
        buffer_add_char(pen->text, '\n');
    }
}

static void add_ss(const struct pen *pen)
{
    for (int cell = 0; cell < pen->n * pen->n; cell += pen->box.columns) {
        if (cell > 0 && cell % (pen->box.rows * pen->n) == 0) {
            add_repeated(pen->text, '-', pen->n + pen->box.rows - 1);
            buffer_add_char(pen->text, '\n');
        }
        add_run(pen, cell, pen->box.columns);
        buffer_add_char(pen->text, (cell + pen->box.columns) % pen->n ? '|' : '\n');
    }
}

/* A letter stands for 1 to 26 empty cells, and an underscore parts two clues. */
static void add_solo(const struct pen *pen)
{
    const uint8_t *cells = pen->position.cells;
    buffer_printf(pen->text, "%dx%d:", pen->box.rows, pen->box.columns);
    for (int cell = 0, end = pen->n * pen->n; cell < end;) {
        int run = 0;
        while (run < 26 && cell + run < end && !cells[cell + run])
            run++;
        if (run) {
            buffer_add_char(pen->text, (char)('a' + run - 1));
            cell += run;
            continue;
        }
        if (cell > 0 && cells[cell - 1])
            buffer_add_char(pen->text, '_');
        buffer_add_number(pen->text, cells[cell++]);
    }
    buffer_add_char(pen->text, '\n');
}

void write_position(struct buffer *text, struct position position, struct style style)
{
    if (style.notation != NOTATION_GRID)
        position.marks = NULL;
    struct pen pen = {text, position, style, position.layout->box, .n = position.layout->symbols};
    switch (style.notation) {
    case NOTATION_GRID:
        add_grid(&pen);
        break;
    case NOTATION_CSV:
    case NOTATION_FLAT:
        add_fields(&pen, style.notation == NOTATION_CSV ? pen.n : pen.n * pen.n);
        break;
    case NOTATION_SS:
        add_ss(&pen);
        break;
    case NOTATION_SOLO:
        add_solo(&pen);
        break;
    default:
        add_lines(&pen, style.notation == NOTATION_SDK ? pen.n : pen.n * pen.n);
    }
}

struct symbols mask_symbols(void)
{
    return (struct symbols){symbols_characters('0', false).names, 2};
}

void write_hex(struct buffer *text, const struct puzzle *puzzle)
{
    uint8_t mask[MAX_MASK_SIZE];
    mask_pack(mask, puzzle);
    buffer_add_hex(text, mask, mask_size(puzzle->layout));
    buffer_add_char(text, '\n');
}
