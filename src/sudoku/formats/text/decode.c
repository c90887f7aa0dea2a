#include "sudoku/formats/text/decode.h"

#include <stdio.h>
#include <string.h>

struct counts {
    int zeros, empties; /* the latter in any other way */
    int numbers, letters, listed, marked;
    int top_number, top_letter;
    const struct token *zero, *empty, *letter; /* one of each */
};

/* How tokens turn into symbols. */
struct alphabet {
    struct symbols symbols;
    char first; /* '0', '1' or 'A'; or 0 for the user's list */
    bool letters, marks;
};

struct reading {
    const struct sheet *sheet;
    int rare; /* the one such mark that stands for empty, or 0 */
    struct counts counts;
    struct alphabet alphabet;
    passdoku_puzzle puzzle;
    uint8_t cells[MAX_CELLS];
    uint64_t marks[MAX_CELLS];
};

enum { NO_SYMBOL = -1, ALL_READ = -1 };

static int cells_of(const struct sheet *sheet)
{
    return sheet->layout ? sheet->layout->cells : sheet->size * sheet->size;
}

/* The commonest, if it has the puzzle to itself. A letter must show that it is no symbol. */
static int find_rare_mark(const struct sheet *sheet)
{
    int counts[RARE_MARKS] = {0}, zeros = 0, digits = 0;
    const struct token *mark = NULL, *end = sheet->cells + cells_of(sheet);
    for (const struct token *token = sheet->cells; token < end; token++) {
        if (token->kind <= TOKEN_EMPTY && !token->rare)
            return 0;
        zeros += is_zero(token);
        digits += token->kind == TOKEN_NUMBER;
        if (token->rare && ++counts[token->rare] > (mark ? counts[mark->rare] : 0))
            mark = token;
    }
    const int n = sheet->size;
    if (!mark || zeros > n || (zeros && n <= 9))
        return 0;
    const bool symbol = mark->kind == TOKEN_LETTER && mark->value <= n && counts[mark->rare] <= n;
    return symbol && (n > 9 || !digits) ? 0 : mark->rare;
}

static bool is_empty(const struct token *token, int rare)
{
    return token->rare ? token->rare == rare : token->kind <= TOKEN_EMPTY;
}

static struct counts counts_of(const struct sheet *sheet, int rare)
{
    struct counts counts = {0};
    const struct token *end = sheet->cells + cells_of(sheet);
    for (const struct token *token = sheet->cells; token < end; token++) {
        counts.listed += token->listed && !is_zero(token);
        counts.marked += token->size > 1 && token_marks(token, sheet->size);
        if (is_empty(token, rare))
            counts.empties++, counts.empty = token->size || !counts.empty ? token : counts.empty;
        else if (is_zero(token))
            counts.zeros++, counts.zero = token;
        else if (token->kind == TOKEN_NUMBER)
            counts.numbers++, counts.top_number = MAX(counts.top_number, token->value);
        else if (token->kind == TOKEN_LETTER)
            counts.letters++, counts.letter = token,
                              counts.top_letter = MAX(counts.top_letter, token->value);
    }
    return counts;
}

/* Whether the symbols may run from 0, because the one that would then be too high is missing. */
static bool lacks_top(const struct counts *counts, int n)
{
    return counts->top_number < n && (n > 9 ? counts->top_letter < n - 9 : counts->zeros <= n);
}

/* Letters alone could also be the high symbols of 1-9, A-Z, which is how we write them. */
static char first_symbol(const struct counts *counts, int n, char before)
{
    const int top = counts->top_letter;
    if (n <= 9 ? counts->letters > counts->numbers && (top <= n || !counts->numbers)
               : n <= 26 && counts->letters > 8 * counts->numbers && (top > n - 9 || before == 'A'))
        return 'A';
    const bool zero =
        counts->zeros ? counts->zeros <= n && (counts->empties || counts->letters) : before == '0';
    return zero && lacks_top(counts, n) && counts->top_number <= 9 && n > 9 && n <= 36 ? '0' : '1';
}

static struct alphabet standard_alphabet(const struct reading *reading, char before)
{
    const struct counts *counts = &reading->counts;
    const int n = reading->sheet->size;
    const char first = first_symbol(counts, n, before);
    const bool spelled = counts->letters || is_compact(reading->sheet->entry.puzzle.style.format);
    if (first != '1' || (n > 9 && n < 36 && counts->top_number <= 9 && spelled))
        return (struct alphabet){
            symbols_characters(first, counts->letter && *counts->letter->text >= 'a'), first,
            .letters = true};
    /* Beside empty cells, or just once, 12 is rather a slip than two pencil marks. */
    const bool crossed_out =
        reading->rare && *counts->empty->text == *NO_CANDIDATE && counts->marked > counts->empties;
    const bool marks = counts->marked > 1 && (!counts->empties || crossed_out) && !counts->zeros;
    return (struct alphabet){symbols_numbers(), '1', .marks = marks};
}

static int symbol_of(const struct token *token, const struct reading *reading)
{
    const struct alphabet *alphabet = &reading->alphabet;
    if (!alphabet->first && token->listed)
        return token->listed;
    if (is_empty(token, reading->rare) || (is_zero(token) && alphabet->first != '0'))
        return 0;
    if (token->kind == TOKEN_NUMBER && alphabet->first && alphabet->first != 'A')
        return token->value + (alphabet->first == '0');
    if (token->kind == TOKEN_LETTER && alphabet->letters)
        return token->value + (alphabet->first == 'A' ? 0 : '9' + 1 - alphabet->first);
    return NO_SYMBOL;
}

/* Returns the first cell that it cannot read. */
static int translate(struct reading *reading, struct alphabet alphabet)
{
    const struct sheet *sheet = reading->sheet;
    reading->alphabet = alphabet;
    reading->puzzle = (passdoku_puzzle){sheet->layout, reading->cells,
                                        .marks = alphabet.marks ? reading->marks : NULL};
    for (int cell = 0; cell < cells_of(sheet); cell++) {
        const struct token *token = &sheet->cells[cell];
        reading->marks[cell] = alphabet.marks ? token_marks(token, sheet->size) : 0;
        const int symbol = reading->marks[cell] ? 0 : symbol_of(token, reading);
        if (symbol < 0 || symbol > sheet->size)
            return cell;
        reading->cells[cell] = (uint8_t)symbol;
    }
    return ALL_READ;
}

/* The same in the alphabet that suits. The listed symbols may be only for the output. */
static int read_sheet(struct reading *reading, const passdoku_parser *parser,
                      const struct sheet *sheet)
{
    reading->sheet = sheet;
    reading->rare = find_rare_mark(sheet);
    const struct counts counts = reading->counts = counts_of(sheet, reading->rare);
    const struct alphabet own = {.symbols = parser_symbols(parser)};
    const bool declared = parser->file.declared.count;
    const bool listed = own.symbols.count == sheet->size &&
                        (counts.listed || declared || counts.zeros <= sheet->size);
    int wrong = listed ? translate(reading, own) : 0;
    if (listed && (wrong == ALL_READ || (counts.listed && !declared)))
        return wrong;
    wrong = translate(reading, standard_alphabet(reading, parser->file.first_symbol));
    return wrong != ALL_READ && listed && counts.listed ? translate(reading, own) : wrong;
}

enum merit sheet_merit(passdoku_parser *parser, const struct sheet *sheet, bool search)
{
    struct reading reading;
    const passdoku_box box = sheet->box.rows ? sheet->box : box_squarest(sheet->size);
    if (read_sheet(&reading, parser, sheet) != ALL_READ || box_symbols(box) != sheet->size)
        return MERIT_FLAWED;
    return merit_of(parser, reading.puzzle, box, search);
}

const char *likely_shape(const passdoku_parser *parser, int rows, int cells)
{
    if (parser->size || parser->variant)
        return NULL;
    return rows == 21 || cells == 369 ? "samurai" : rows == 15 || cells == 153 ? "twin" : NULL;
}

const char *shape_advice(passdoku_parser *parser, int rows, int cells)
{
    const char *shape = likely_shape(parser, rows, cells);
    if (!shape)
        return "";
    char lead[32];
    snprintf(lead, sizeof lead, "; if it is a %s, ", shape);
    return parser_advice(parser, lead, PASSDOKU_ADVICE_VARIANT, shape);
}

static void refuse_low_symbols(passdoku_parser *parser, passdoku_entry entry, int n)
{
    char needs[sizeof parser->advice];
    snprintf(needs, sizeof needs, "%s", parser_advice(parser, " ", PASSDOKU_ADVICE_NEEDS_SIZE, ""));
    parser_fail(parser, entry, entry.line, ": a %dx%d with no symbol above 9%s%s", n, n, needs,
                shape_advice(parser, n, 0));
}

static void refuse_zero(passdoku_parser *parser, passdoku_entry entry, struct symbols symbols,
                        int n)
{
    char ranges[16];
    snprintf(ranges, sizeof ranges, "0-%.2s 1-%.2s", symbol_name(symbols, n - 1),
             symbol_name(symbols, n));
    parser_fail(parser, entry, entry.line, ": 0 may be a symbol or an empty cell%s",
                parser_advice(parser, "; ", PASSDOKU_ADVICE_ZERO, ranges));
}

static void refuse_cell(passdoku_parser *parser, const struct reading *reading, int cell)
{
    const struct sheet *sheet = reading->sheet;
    const struct token *token = &sheet->cells[cell];
    const struct symbols symbols = reading->alphabet.symbols;
    const int n = sheet->size;
    const struct spot at = sheet->layout
                               ? sheet->layout->spot[cell]
                               : (struct spot){0, (uint8_t)(cell / n), (uint8_t)(cell % n)};
    const int row = (at.layer ? at.layer * sheet->layout->rows : 0) + at.row;
    const int place = sheet->before + (sheet->lines ? at.column : cell);
    parser_fail(parser, sheet->entry, sheet->lines ? sheet->lines[row] : sheet->entry.line,
                ", cell %d (r%dc%d): \"%.*s\" is neither a symbol of this %dx%d (%s to %s) nor "
                "empty (nothing . 0 _ * -1)%s",
                place + 1, at.row + 1, at.column + 1, (int)MIN(token->size, 40), token->text, n, n,
                symbol_name(symbols, 1), symbol_name(symbols, MIN(n, symbols.count)),
                reading->alphabet.first && (token->kind >= TOKEN_LETTER || token->rare)
                    ? parser_advice(parser, "; ", PASSDOKU_ADVICE_SYMBOLS, "")
                    : "");
}

/* A rare mark is not written again, since it reads back only where it comes often enough. */
static struct style style_seen(struct style style, const struct reading *reading)
{
    const struct counts *counts = &reading->counts;
    if (reading->alphabet.marks)
        return style_of(PASSDOKU_FORMAT_GRID);
    if (takes_symbols(style.format))
        style.symbols = reading->alphabet.symbols;
    const bool zero_is_symbol = counts->zero && symbol_of(counts->zero, reading);
    const struct token *empty = counts->empty || zero_is_symbol ? counts->empty : counts->zero;
    const bool fields = has_fields(style.format) && style.separator != ' ';
    if (empty && !empty->rare && empty->size < sizeof style.empty && (empty->size || fields))
        memcpy(memset(style.empty, 0, sizeof style.empty), empty->text, empty->size);
    else if (!fields)
        style.empty[0] = '.';
    return style;
}

void decode(passdoku_parser *parser, const struct sheet *sheet)
{
    struct reading reading;
    const int n = sheet->size, wrong = read_sheet(&reading, parser, sheet);
    const struct counts *counts = &reading.counts;
    passdoku_entry entry = sheet->entry;
    const bool nines = counts->top_number == 9 && !counts->letters && counts->numbers > 2 * n;

    if (wrong != ALL_READ) {
        refuse_cell(parser, &reading, wrong);
    } else if (nines && !sheet->layout && likely_shape(parser, n, 0)) {
        refuse_low_symbols(parser, entry, n);
    } else if (reading.alphabet.first == '1' && counts->zeros && counts->empties &&
               lacks_top(counts, n)) {
        refuse_zero(parser, entry, reading.alphabet.symbols, n);
    } else {
        reading.puzzle.style = style_seen(entry.puzzle.style, &reading);
        entry.puzzle = reading.puzzle;
        entry.own_symbols = !reading.alphabet.first && takes_symbols(entry.puzzle.style.format);
        if (reading.alphabet.letters)
            parser->file.first_symbol = reading.alphabet.first;
        if (sheet->pieces || (sheet->layout && parser_variant(parser) & VARIANT_JIGSAW))
            put_jigsaw(parser, entry, n, sheet->pieces, "borders");
        else if (sheet->layout)
            parser_put_laid(parser, entry);
        else
            put_grid(parser, entry, n, sheet->box);
    }
}
