#include "text/write.h"

/* A mask has no empty cells: its 0 is a value. */
static bool is_empty(enum view view, int shown)
{
    return shown == 0 && view != VIEW_MASK;
}

/* Numbers here have at most two digits, and printf would cost more than making a small puzzle. */
static void add_number(struct buffer *text, int number)
{
    if (number >= 10)
        buffer_add_char(text, (char)('0' + number / 10));
    buffer_add_char(text, (char)('0' + number % 10));
}

static void add_border(struct buffer *text, struct box box, int width)
{
    for (int stack = 0; stack < box.rows; stack++) {
        buffer_add_char(text, '+');
        for (int i = 0; i < box.columns * (width + 1) + 1; i++)
            buffer_add_char(text, '-');
    }
    buffer_add(text, "+\n", 2);
}

static void add_row(struct buffer *text, const struct puzzle *puzzle, enum view view, int row,
                    int width)
{
    const int n = puzzle->layout->symbols;
    for (int column = 0; column < n; column++) {
        const int shown = puzzle_shows(puzzle, view, row * n + column);
        if (column % puzzle->layout->box.columns == 0)
            buffer_add(text, "| ", 2);
        if (width == 2 && shown < 10)
            buffer_add_char(text, ' ');
        if (is_empty(view, shown))
            buffer_add_char(text, '.');
        else
            add_number(text, shown);
        buffer_add_char(text, ' ');
    }
    buffer_add(text, "|\n", 2);
}

void write_grid(struct buffer *text, const struct puzzle *puzzle, enum view view)
{
    const struct layout *layout = puzzle->layout;
    const int width = view != VIEW_MASK && layout->symbols >= 10 ? 2 : 1;
    for (int row = 0; row < layout->symbols; row++) {
        if (row % layout->box.rows == 0)
            add_border(text, layout->box, width);
        add_row(text, puzzle, view, row, width);
    }
    add_border(text, layout->box, width);
}

void write_csv(struct buffer *text, const struct puzzle *puzzle, enum view view)
{
    const struct layout *layout = puzzle->layout;
    for (int cell = 0; cell < layout->cells; cell++) {
        const int shown = puzzle_shows(puzzle, view, cell);
        if (!is_empty(view, shown))
            add_number(text, shown);
        buffer_add_char(text, (cell + 1) % layout->symbols ? ',' : '\n');
    }
}

void write_line(struct buffer *text, const struct puzzle *puzzle, enum view view)
{
    static const char characters[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (int cell = 0; cell < puzzle->layout->cells; cell++) {
        const int shown = puzzle_shows(puzzle, view, cell);
        buffer_add(text, is_empty(view, shown) ? "." : &characters[shown], 1);
    }
    buffer_add_char(text, '\n');
}

void write_hex(struct buffer *text, const struct puzzle *puzzle)
{
    uint8_t mask[MAX_MASK_SIZE];
    mask_pack(mask, puzzle);
    buffer_add_hex(text, mask, mask_size(puzzle->layout));
    buffer_add_char(text, '\n');
}
