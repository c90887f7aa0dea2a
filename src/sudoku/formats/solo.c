#include "sudoku/formats/solo.h"

#include <string.h>

#include "base/scan.h"
#include "sudoku/formats/emit.h"

static bool scan_colon(const char **text)
{
    return scan_literal(text, ":") || scan_literal(text, "%3A");
}

/* It starts with boxes or a jigsaw's size. "9x9:530070000" is rather a size and a line. */
static bool is_id(const char *text)
{
    if (!scan_box(&text, &(passdoku_box){0}) && text[strspn(text, DIGITS)] != 'j')
        return false;
    text += strspn(text, DIGITS LOWER_CASE);
    if (*text == '#')
        return strspn(text + 1, DIGITS) > 2;
    if (!scan_colon(&text))
        return false;
    const size_t size = strspn(text, DIGITS LOWER_CASE "_");
    return strspn(text, DIGITS) < size && text[size] != '.' && !memmem(text, size, "__", 2);
}

const char *find_solo(const char *line)
{
    for (const char *at = line; (at = strpbrk(at, DIGITS)); at += strspn(at, DIGITS LOWER_CASE))
        if ((at == line || strchr(" \t#\"'`,;|([", at[-1])) && is_id(at))
            return at;
    return NULL;
}

/* Returns the number of cells, or stops at a clue that is no symbol. */
static int take_cells(uint8_t *cells, const char **text, int n)
{
    for (int count = 0;;) {
        uint64_t clue;
        const char *rest = *text;
        if (scan_number(&rest, &clue) && clue >= 1 && clue <= (uint64_t)n) {
            if (count < MAX_CELLS)
                cells[count] = (uint8_t)clue;
            count++;
            *text = rest;
        } else if (**text >= 'a' && **text <= 'z') {
            count += *(*text)++ - 'a' + 1;
        } else if (!scan_literal(text, "_")) {
            return count;
        }
    }
}

void read_solo(passdoku_parser *parser, passdoku_entry entry, const char *id)
{
    passdoku_context context;
    passdoku_box box = {0};
    uint8_t cells[MAX_CELLS] = {0};
    entry.puzzle.style = style_of(PASSDOKU_FORMAT_SOLO);
    scan_box(&id, &box);
    const size_t kind = strspn(id, DIGITS LOWER_CASE);
    const bool variant = *id == 'x' || memchr(id, 'j', kind) || memchr(id, 'k', kind);
    id += kind;

    if (!scan_colon(&id)) {
        emit_error(parser, entry, entry.line, ": this is a random seed of Solo; use its game id");
    } else if (variant) {
        emit_error(parser, entry, entry.line, ": this game id of Solo is not of a plain sudoku");
    } else if (passdoku_box_check(&context, box)) {
        emit_error(parser, entry, entry.line, ": %s", context.message);
    } else {
        const int n = box_symbols(box), count = take_cells(cells, &id, n);
        const int digits = (int)strspn(id, DIGITS);
        entry.puzzle.clues = cells;
        if (n > MAX_SOLO_SIZE) /* release 0.1.0 wrote such ids, but Solo could not open an answer */
            entry.puzzle.style = style_of(PASSDOKU_FORMAT_GRID);
        if (digits)
            emit_error(parser, entry, entry.line, ", cell %d: \"%.*s\" is not among 1 to %d",
                       count + 1, MIN(digits, 40), id, n);
        else if (count != n * n)
            emit_error(parser, entry, entry.line, ": %d cells, but Solo's %dx%d has %d", count,
                       box.rows, box.columns, n * n);
        else
            emit_square(parser, &entry, n, box);
    }
}

/* A letter stands for 1 to 26 empty cells, and an underscore parts two clues. */
void write_solo(struct buffer *text, const passdoku_puzzle *puzzle)
{
    const passdoku_layout *layout = puzzle->layout;
    const uint8_t *cells = puzzle->clues;
    buffer_printf(text, "%dx%d:", layout->box.rows, layout->box.columns);
    for (int cell = 0, end = layout->cells; cell < end;) {
        int run = 0;
        while (run < 26 && cell + run < end && !cells[cell + run])
            run++;
        if (run) {
            buffer_add_char(text, (char)('a' + run - 1));
            cell += run;
            continue;
        }
        if (cell > 0 && cells[cell - 1])
            buffer_add_char(text, '_');
        buffer_add_number(text, cells[cell++]);
    }
    buffer_add_char(text, '\n');
}
