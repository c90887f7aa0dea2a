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

struct decoding {
    const struct token_grid *grid;
    int rare; /* the one such mark that stands for empty, or 0 */
    struct counts counts;
    struct alphabet alphabet;
    passdoku_puzzle puzzle;
    uint8_t cells[MAX_CELLS];
    uint64_t marks[MAX_CELLS];
};

enum { NO_SYMBOL = -1, ALL_READ = -1 };

static int cells_of(const struct token_grid *grid)
{
    return grid->layout ? grid->layout->cells : grid->size * grid->size;
}

/* The commonest, if it has the puzzle to itself. A letter must show that it is no symbol. */
static int find_rare_mark(const struct token_grid *grid)
{
    int counts[RARE_MARKS] = {0}, zeros = 0, digits = 0;
    const struct token *mark = NULL, *end = grid->cells + cells_of(grid);
    for (const struct token *token = grid->cells; token < end; token++) {
        if (token->kind <= TOKEN_EMPTY && !token->rare)
            return 0;
        zeros += is_zero(token);
        digits += token->kind == TOKEN_NUMBER;
        if (token->rare && ++counts[token->rare] > (mark ? counts[mark->rare] : 0))
            mark = token;
    }
    const int n = grid->size;
    if (!mark || zeros > n || (zeros && n <= 9))
        return 0;
    const bool symbol = mark->kind == TOKEN_LETTER && mark->value <= n && counts[mark->rare] <= n;
    return symbol && (n > 9 || !digits) ? 0 : mark->rare;
}

static bool is_empty(const struct token *token, int rare)
{
    return token->rare ? token->rare == rare : token->kind <= TOKEN_EMPTY;
}

static struct counts counts_of(const struct token_grid *grid, int rare)
{
    struct counts counts = {0};
    const struct token *end = grid->cells + cells_of(grid);
    for (const struct token *token = grid->cells; token < end; token++) {
        counts.listed += token->listed && !is_zero(token);
        counts.marked += token->size > 1 && token_marks(token, grid->size);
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

static struct alphabet standard_alphabet(const struct decoding *decoding, char before)
{
    const struct counts *counts = &decoding->counts;
    const int n = decoding->grid->size;
    const char first = first_symbol(counts, n, before);
    const bool spelled = counts->letters || is_compact(decoding->grid->entry.puzzle.style.format);
    if (first != '1' || (n > 9 && n < 36 && counts->top_number <= 9 && spelled))
        return (struct alphabet){
            symbols_characters(first, counts->letter && *counts->letter->text >= 'a'), first,
            .letters = true};
    /* Beside empty cells, or just once, 12 is rather a slip than two pencil marks. */
    const bool crossed_out =
        decoding->rare && *counts->empty->text == *NO_CANDIDATE && counts->marked > counts->empties;
    const bool marks = counts->marked > 1 && (!counts->empties || crossed_out) && !counts->zeros;
    return (struct alphabet){symbols_numbers(), '1', .marks = marks};
}

static int symbol_of(const struct token *token, const struct decoding *decoding)
{
    const struct alphabet *alphabet = &decoding->alphabet;
    if (!alphabet->first && token->listed)
        return token->listed;
    if (is_empty(token, decoding->rare) || (is_zero(token) && alphabet->first != '0'))
        return 0;
    if (token->kind == TOKEN_NUMBER && alphabet->first && alphabet->first != 'A')
        return token->value + (alphabet->first == '0');
    if (token->kind == TOKEN_LETTER && alphabet->letters)
        return token->value + (alphabet->first == 'A' ? 0 : '9' + 1 - alphabet->first);
    return NO_SYMBOL;
}

/* Returns the first cell that it cannot read. */
static int translate(struct decoding *decoding, struct alphabet alphabet)
{
    const struct token_grid *grid = decoding->grid;
    decoding->alphabet = alphabet;
    decoding->puzzle = (passdoku_puzzle){grid->layout, decoding->cells,
                                         .marks = alphabet.marks ? decoding->marks : NULL};
    for (int cell = 0; cell < cells_of(grid); cell++) {
        const struct token *token = &grid->cells[cell];
        decoding->marks[cell] = alphabet.marks ? token_marks(token, grid->size) : 0;
        const int symbol = decoding->marks[cell] ? 0 : symbol_of(token, decoding);
        if (symbol < 0 || symbol > grid->size)
            return cell;
        decoding->cells[cell] = (uint8_t)symbol;
    }
    return ALL_READ;
}

/* The same in the alphabet that suits. The listed symbols may be only for the output. */
static int translate_best(struct decoding *decoding, const passdoku_parser *parser,
                          const struct token_grid *grid)
{
    decoding->grid = grid;
    decoding->rare = find_rare_mark(grid);
    const struct counts counts = decoding->counts = counts_of(grid, decoding->rare);
    const struct alphabet own = {.symbols = parser_symbols(parser)};
    const bool declared = parser->file.symbols.count;
    const bool listed = own.symbols.count == grid->size &&
                        (counts.listed || declared || counts.zeros <= grid->size);
    int wrong = listed ? translate(decoding, own) : 0;
    if (listed && (wrong == ALL_READ || (counts.listed && !declared)))
        return wrong;
    wrong = translate(decoding, standard_alphabet(decoding, parser->file.first_symbol));
    return wrong != ALL_READ && listed && counts.listed ? translate(decoding, own) : wrong;
}

enum plausibility tokens_plausibility(passdoku_parser *parser, const struct token_grid *grid,
                                      bool search)
{
    struct decoding decoding;
    const passdoku_box box = grid->box.rows ? grid->box : passdoku_box_squarest(grid->size);
    if (translate_best(&decoding, parser, grid) != ALL_READ || box_symbols(box) != grid->size)
        return READING_FLAWED;
    return plausibility_of(parser, decoding.puzzle, box, search);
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
    return advise(&parser->advice, lead, PASSDOKU_ADVICE_VARIANT, shape);
}

static void refuse_low_symbols(passdoku_parser *parser, passdoku_entry entry, int n)
{
    char needs[ADVICE_SIZE];
    snprintf(needs, sizeof needs, "%s",
             advise(&parser->advice, " ", PASSDOKU_ADVICE_NEEDS_SIZE, ""));
    emit_error(parser, entry, entry.line, ": a %dx%d with no symbol above 9%s%s", n, n, needs,
               shape_advice(parser, n, 0));
}

static void refuse_zero(passdoku_parser *parser, passdoku_entry entry, struct symbols symbols,
                        int n)
{
    char ranges[16];
    snprintf(ranges, sizeof ranges, "0-%.2s 1-%.2s", symbol_name(symbols, n - 1),
             symbol_name(symbols, n));
    emit_error(parser, entry, entry.line, ": 0 may be a symbol or an empty cell%s",
               advise(&parser->advice, "; ", PASSDOKU_ADVICE_ZERO, ranges));
}

static void refuse_cell(passdoku_parser *parser, const struct decoding *decoding, int cell)
{
    const struct token_grid *grid = decoding->grid;
    const struct token *token = &grid->cells[cell];
    const struct symbols symbols = decoding->alphabet.symbols;
    const int n = grid->size;
    const struct place at = grid->layout
                                ? grid->layout->place[cell]
                                : (struct place){0, (uint8_t)(cell / n), (uint8_t)(cell % n)};
    const int row = (at.layer ? at.layer * grid->layout->rows : 0) + at.row;
    const int place = grid->before + (grid->lines ? at.column : cell);
    emit_error(parser, grid->entry, grid->lines ? grid->lines[row] : grid->entry.line,
               ", cell %d (r%dc%d): \"%.*s\" is neither a symbol of this %dx%d (%s to %s) nor "
               "empty (nothing . 0 _ * -1)%s",
               place + 1, at.row + 1, at.column + 1, (int)MIN(token->size, 40), token->text, n, n,
               symbol_name(symbols, 1), symbol_name(symbols, MIN(n, symbols.count)),
               decoding->alphabet.first && (token->kind >= TOKEN_LETTER || token->rare)
                   ? advise(&parser->advice, "; ", PASSDOKU_ADVICE_SYMBOLS, "")
                   : "");
}

/* A rare mark is not written again, since it reads back only where it comes often enough. */
static struct style style_seen(struct style style, const struct decoding *decoding)
{
    const struct counts *counts = &decoding->counts;
    if (decoding->alphabet.marks)
        return style_of(PASSDOKU_FORMAT_GRID);
    if (takes_symbols(style.format))
        style.symbols = decoding->alphabet.symbols;
    const bool zero_is_symbol = counts->zero && symbol_of(counts->zero, decoding);
    const struct token *empty = counts->empty || zero_is_symbol ? counts->empty : counts->zero;
    const bool fields = has_fields(style.format) && style.separator != ' ';
    if (empty && !empty->rare && empty->size < sizeof style.empty && (empty->size || fields))
        memcpy(memset(style.empty, 0, sizeof style.empty), empty->text, empty->size);
    else if (!fields)
        style.empty[0] = '.';
    return style;
}

void decode(passdoku_parser *parser, const struct token_grid *grid)
{
    struct decoding decoding;
    const int n = grid->size, wrong = translate_best(&decoding, parser, grid);
    const struct counts *counts = &decoding.counts;
    passdoku_entry entry = grid->entry;
    const bool nines = counts->top_number == 9 && !counts->letters && counts->numbers > 2 * n;

    if (wrong != ALL_READ) {
        refuse_cell(parser, &decoding, wrong);
    } else if (nines && !grid->layout && likely_shape(parser, n, 0)) {
        refuse_low_symbols(parser, entry, n);
    } else if (decoding.alphabet.first == '1' && counts->zeros && counts->empties &&
               lacks_top(counts, n)) {
        refuse_zero(parser, entry, decoding.alphabet.symbols, n);
    } else {
        decoding.puzzle.style = style_seen(entry.puzzle.style, &decoding);
        entry.puzzle = decoding.puzzle;
        entry.own_symbols = !decoding.alphabet.first && takes_symbols(entry.puzzle.style.format);
        if (decoding.alphabet.letters)
            parser->file.first_symbol = decoding.alphabet.first;
        if (grid->pieces || (grid->layout && parser_variant(parser) & VARIANT_JIGSAW))
            emit_jigsaw(parser, entry, n, grid->pieces, "borders");
        else if (grid->layout)
            emit_with_layout(parser, &entry);
        else
            emit_grid(parser, &entry, n, grid->box);
    }
}
