#include "read/decode.h"

#include <stdio.h>
#include <string.h>

struct census {
    int zeros, empties; /* the latter in any other way */
    int numbers, letters, listed, marked;
    int top_number, top_letter;
    bool lower_case;
    const struct token *zero, *empty; /* one of each */
};

/* How tokens turn into symbols. */
struct alphabet {
    struct symbols symbols;
    char first; /* '0', '1' or 'A'; or 0 for the user's list */
    bool letters, marks;
};

enum { NO_SYMBOL = -1 };

static int cells_of(const struct sheet *sheet)
{
    return sheet->layout ? sheet->layout->cells : sheet->size * sheet->size;
}

static struct spot spot_of(const struct sheet *sheet, int cell)
{
    return sheet->layout
               ? sheet->layout->spot[cell]
               : (struct spot){0, (uint8_t)(cell / sheet->size), (uint8_t)(cell % sheet->size)};
}

static const struct sheet_row *row_of(const struct sheet *sheet, struct spot at)
{
    return &sheet->rows[(at.layer ? at.layer * sheet->layout->rows : 0) + at.row];
}

static const struct token *token_at(const struct sheet *sheet, int cell)
{
    const struct spot at = spot_of(sheet, cell);
    return &row_of(sheet, at)->tokens[at.column];
}

static struct census census_of(const struct sheet *sheet)
{
    struct census census = {0};
    for (int cell = 0; cell < cells_of(sheet); cell++) {
        const struct token *token = token_at(sheet, cell);
        census.listed += token->listed && !is_zero(token);
        census.marked += token->size > 1 && token_marks(token, sheet->size);
        if (token->kind <= TOKEN_EMPTY) {
            census.empties++;
            census.empty = token;
        } else if (is_zero(token)) {
            census.zeros++;
            census.zero = token;
        } else if (token->kind == TOKEN_NUMBER) {
            census.numbers++;
            census.top_number = MAX(census.top_number, token->value);
        } else if (token->kind == TOKEN_LETTER) {
            census.letters++;
            census.top_letter = MAX(census.top_letter, token->value);
            census.lower_case = token->text[0] >= 'a';
        }
    }
    return census;
}

/* Letters alone could also be the high symbols of 1-9, A-Z, which is how we write them. */
static bool runs_from_a(const struct census *census, int n, char before)
{
    if (n <= 9) /* many times one letter beyond them is rather some mark for empty cells */
        return census->letters > census->numbers && (census->top_letter <= n || !census->numbers);
    return n <= 26 && census->letters > 8 * census->numbers &&
           (census->top_letter > n - 9 || before == 'A');
}

/* Whether the symbols may run from 0, because the one that would then be too high is missing. */
static bool lacks_top(const struct census *census, int n)
{
    return census->top_number < n && (n > 9 ? census->top_letter < n - 9 : census->zeros <= n);
}

static bool runs_from_zero(const struct census *census, int n, char before)
{
    if (!lacks_top(census, n) || census->top_number > 9 || n <= 9 || n > 36)
        return false;
    if (census->zeros == 0)
        return before == '0';
    return census->zeros <= n && (census->empties || census->letters);
}

static struct alphabet standard_alphabet(const struct census *census, const struct sheet *sheet,
                                         char before)
{
    const int n = sheet->size;
    if (runs_from_a(census, n, before))
        return (struct alphabet){symbols_characters('A', census->lower_case), 'A', .letters = true};
    if (runs_from_zero(census, n, before))
        return (struct alphabet){symbols_characters('0', census->lower_case), '0', .letters = true};
    if (n > 9 && n < 36 && census->top_number <= 9 &&
        (census->letters || is_compact(sheet->entry.style.notation)))
        return (struct alphabet){symbols_characters('1', census->lower_case), '1', .letters = true};
    /* Beside empty cells, or just once, 12 is rather a slip than two pencil marks. */
    const bool marks = census->marked > 1 && !census->empties && !census->zeros;
    return (struct alphabet){symbols_numbers(), '1', .marks = marks};
}

static int symbol_of(const struct token *token, struct alphabet alphabet)
{
    if (!alphabet.first)
        return token->listed ? token->listed : seems_empty(token) ? 0 : NO_SYMBOL;
    if (token->kind <= TOKEN_EMPTY || (is_zero(token) && alphabet.first != '0'))
        return 0;
    if (token->kind == TOKEN_NUMBER && alphabet.first != 'A')
        return token->value + (alphabet.first == '0');
    if (token->kind == TOKEN_LETTER && alphabet.letters)
        return token->value + (alphabet.first == 'A' ? 0 : '9' + 1 - alphabet.first);
    return NO_SYMBOL;
}

/* Returns the first cell that it cannot read, or -1. */
static int translate(uint8_t *cells, uint64_t *marks, const struct sheet *sheet,
                     struct alphabet alphabet)
{
    for (int cell = 0; cell < cells_of(sheet); cell++) {
        const struct token *token = token_at(sheet, cell);
        if (alphabet.marks)
            marks[cell] = token_marks(token, sheet->size);
        const int symbol = alphabet.marks && marks[cell] ? 0 : symbol_of(token, alphabet);
        if (symbol < 0 || symbol > sheet->size)
            return cell;
        cells[cell] = (uint8_t)symbol;
    }
    return -1;
}

static void refuse_cell(struct intake *intake, const struct sheet *sheet, int cell,
                        struct alphabet alphabet)
{
    const int n = sheet->size, last = MIN(n, alphabet.symbols.count);
    const struct token *token = token_at(sheet, cell);
    const struct spot at = spot_of(sheet, cell);
    const struct sheet_row *row = row_of(sheet, at);
    char place[48];
    if (sheet->layout)
        snprintf(place, sizeof place, "r%dc%d", at.row + 1, at.column + 1);
    else
        snprintf(place, sizeof place, "cell %d (r%dc%d)", row->before + at.column + 1, at.row + 1,
                 at.column + 1);
    intake_fail(intake, sheet->entry, row->line,
                ", %s: \"%.*s\" is neither a symbol of this %dx%d (%s to %s) nor "
                "empty (nothing . 0 _ * -1)%s",
                place, (int)MIN(token->size, 40), token->text, n, n,
                symbol_name(alphabet.symbols, 1), symbol_name(alphabet.symbols, last),
                alphabet.first && token->kind >= TOKEN_LETTER ? "; --symbols takes others" : "");
}

static void refuse_zeros(struct intake *intake, const struct sheet *sheet, struct alphabet alphabet)
{
    intake_fail(intake, sheet->entry, sheet->entry.line,
                ": 0 may be a symbol or an empty cell; say --symbols 0-%s or --symbols 1-%s",
                symbol_name(alphabet.symbols, sheet->size - 1),
                symbol_name(alphabet.symbols, sheet->size));
}

static struct style style_seen(struct style style, const struct census *census,
                               struct alphabet alphabet)
{
    if (alphabet.marks)
        style = style_of(NOTATION_GRID);
    if (takes_symbols(style.notation))
        style.symbols = alphabet.symbols;
    const bool zero_is_symbol = census->zero && symbol_of(census->zero, alphabet);
    const struct token *empty = census->empty || zero_is_symbol ? census->empty : census->zero;
    const bool fields = has_fields(style.notation) && style.separator != ' ';
    if (empty && empty->size < sizeof style.empty && (empty->size || fields))
        memcpy(memset(style.empty, 0, sizeof style.empty), empty->text, empty->size);
    else if (!fields)
        style.empty[0] = '.';
    return style;
}

void decode(struct intake *intake, const struct sheet *sheet)
{
    uint8_t cells[MAX_CELLS];
    uint64_t marks[MAX_CELLS];
    const int n = sheet->size;
    const struct census census = census_of(sheet);

    /* A puzzle without the listed symbols may be one to be written in them. */
    struct alphabet alphabet = {.symbols = intake_symbols(intake)};
    const bool declared = intake->file.declared.count;
    const bool listed =
        alphabet.symbols.count == n && (census.listed || declared || census.zeros <= n);
    int wrong = listed ? translate(cells, marks, sheet, alphabet) : 0;
    if (wrong >= 0 && (!listed || !census.listed || declared)) {
        const struct alphabet standard =
            standard_alphabet(&census, sheet, intake->file.first_symbol);
        const int also_wrong = translate(cells, marks, sheet, standard);
        if (also_wrong < 0 || !listed || !census.listed)
            alphabet = standard, wrong = also_wrong;
    }

    if (wrong >= 0) {
        refuse_cell(intake, sheet, wrong, alphabet);
    } else if (alphabet.first == '1' && census.zeros && census.empties && lacks_top(&census, n)) {
        refuse_zeros(intake, sheet, alphabet);
    } else {
        struct entry entry = sheet->entry;
        entry.position = (struct position){sheet->layout, cells, alphabet.marks ? marks : NULL};
        entry.style = style_seen(entry.style, &census, alphabet);
        if (alphabet.letters)
            intake->file.first_symbol = alphabet.first;
        if (sheet->layout)
            intake_put_laid(intake, entry);
        else
            intake_put(intake, entry, n, sheet->box);
    }
}
