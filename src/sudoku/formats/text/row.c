#include "sudoku/formats/text/row.h"

#include <string.h>

#include "base/text/csv.h"
#include "platform/unicode.h"

#define BRACKETS "()[]{}"
#define BARS "|!"
#define BETWEEN_WORDS " \t:,;\"'" BRACKETS BARS

/* ---- Telling rows of cells from titles, headers and padding ---- */

struct tally {
    int blanks, cells, words; /* a word that comes again at once is counted once */
    int dots, zeros, rare;    /* marks for empty */
    int plain;                /* digits, usual marks and listed symbols */
    int misfits, echoes;      /* signs and letters beyond the width; letters that come again */
    int highest, end;         /* of what is not blank */
    bool repeats;
};

static bool is_new(const struct token *token, const struct token **last)
{
    const struct token *old = *last;
    *last = token;
    return !old || token->size != old->size || memcmp(token->text, old->text, old->size) != 0;
}

static struct tally tally_of(const struct row *row)
{
    struct tally tally = {0};
    bool seen[256] = {0};
    const struct token *word = NULL, *misfit = NULL;
    for (int i = 0; i < MIN(row->count, MAX_TOKENS); i++) {
        const struct token *token = &row->tokens[i];
        const int key = token_key(token);
        const bool again = key && seen[key], letter = token->kind == TOKEN_LETTER && key < 128;
        const bool is_word = token->kind == TOKEN_WORD && !token->listed;
        seen[key] = true;
        tally.repeats |= again;
        tally.blanks += token->kind == TOKEN_BLANK;
        tally.end = token->size ? i + 1 : tally.end;
        tally.words += is_word && is_new(token, &word);
        tally.cells += token->kind != TOKEN_BLANK && !is_word;
        tally.plain += token->kind != TOKEN_BLANK && !letter && !token->rare && !is_strange(token);
        tally.dots += token->kind == TOKEN_EMPTY && !token->rare;
        tally.zeros += is_zero(token);
        tally.rare += token->rare > 0;
        tally.highest = MAX(tally.highest, token_rank(token));
        if (is_strange(token) || (letter && key && token->value > row->count))
            tally.misfits += is_new(token, &misfit);
        else if (letter && again)
            tally.echoes += is_new(token, &misfit);
    }
    tally.misfits += tally.misfits || row->count > 16 ? tally.echoes : 0; /* or it is a map's */
    return tally;
}

/* A corner and a margin may stand beside the count. */
static bool is_counting(const struct row *row)
{
    const struct token *first = row->tokens, *end = first + MIN(row->count, MAX_TOKENS);
    while (first < end && (first->kind == TOKEN_BLANK || first->rare || is_strange(first)))
        first++;
    while (first < end && end[-1].kind == TOKEN_BLANK)
        end--;
    for (const struct token *token = first; token < end; token++)
        if (!token_follows(token, first, (int)(token - first)))
            return false;
    return end - first >= MIN_SYMBOLS;
}

static struct row_features features_of(const struct row *row)
{
    const struct tally tally = tally_of(row);
    const int size = grid_size_of((size_t)row->count);
    struct row_features features = {
        .blank = tally.blanks == row->count,
        .counting = is_counting(row),
        .narrow = size && size <= 8 && tally.highest <= size,
        .repeats = tally.repeats,
        .gapped = tally.blanks && row_has_fields(row),
        .marked = tally.dots || tally.zeros || tally.rare > 1,
        .rare = tally.rare,
        .sparse = tally.blanks && row_has_fields(row) && tally.cells && tally.end <= 2,
    };
    features.odd =
        (tally.misfits || (tally.rare && tally.repeats)) && !features.narrow; /* or a date */
    features.likely = is_grid_size(row->count) && tally.highest <= row->count && !features.blank &&
                      !features.counting && !features.repeats && !features.odd &&
                      (row->separator || tally.dots > 2);
    const int words = MAX(row->count > MAX_WIDTH ? tally.cells : MIN(tally.cells, 3), 1);
    const bool indented = features.gapped && !row->tokens->size && tally.cells; /* unlike a title */
    features.prose = row->separator
                         ? tally.words >= words + indented
                         : features.odd && tally.misfits > 1 && 2 * tally.plain < row->count;
    return features;
}

/* ---- Splitting ---- */

static void add_token(struct row *row, const char *text, size_t size, struct symbols list,
                      bool opens)
{
    struct token *token =
        row->count++ < MAX_TOKENS ? buffer_extend(&row->store, sizeof *token) : NULL;
    if (token) {
        *token = token_of(text, size, list);
        token->opens = opens;
    }
}

static void split_fields(struct row *row, const char *text, struct symbols list)
{
    static const char padding[] = " \t\"'" BRACKETS;
    for (struct field field; next_field(&field, &text, row->separator);) {
        const char *first = field.text, *end = first + field.size;
        while (first < end && strchr(padding, *first))
            first++;
        while (first < end && strchr(padding, end[-1]))
            end--;
        add_token(row, first, (size_t)(end - first), list, false);
    }
}

/* Where every cell has its bars, nothing between two of them is an empty cell. */
static void split_words(struct row *row, const char *text, struct symbols list)
{
    const bool compact = row->separator == CHARACTERS;
    for (bool opens = compact; *text;) {
        for (size_t size = strcspn(text, BETWEEN_WORDS), used; size; text += used, size -= used) {
            add_token(row, text, used = compact ? utf8_grapheme(text, size) : size, list, opens);
            opens = false;
        }
        const bool bar = *text && strchr(BARS, *text);
        if (bar && text[1] == ' ' && text[1 + strspn(text + 1, " ")] == '|')
            add_token(row, text, 0, list, true);
        row->barred |= bar;
        opens |= bar || compact;
        text += *text != '\0';
    }
}

static void split(struct row *row, const char *text, struct symbols list, int way)
{
    row->store.size = 0;
    row->count = 0;
    row->barred = false;
    row->separator = (char)way;
    (row_has_fields(row) ? split_fields : split_words)(row, text, list);
    row->tokens = (const struct token *)row->store.bytes;
    if (row_failed(row))
        row->count = 0;
}

static size_t count_characters(const struct token *token)
{
    size_t count = 0;
    for (size_t at = 0; at < token->size; count++)
        at += utf8_grapheme(token->text + at, token->size - at);
    return count;
}

/* Whether the words are boxes, as in "53. .7. ...", or the rows of a puzzle, rather than cells. */
static bool has_groups(const struct row *row, bool tight)
{
    const struct token *word = row->tokens;
    if (row->count < MIN_SYMBOLS) {
        for (int i = 0; i < row->count; i++)
            if (word[i].size > 1 && !word[i].listed)
                return true;
        return false;
    }
    const size_t length = count_characters(word);
    if (row->count > (tight ? MAX_SYMBOLS / 2 : 8) && length != (size_t)row->count)
        return false;
    bool all_cells = true;
    for (; word < row->tokens + MIN(row->count, MAX_TOKENS); word++) {
        if (length < 2 || count_characters(word) != length)
            return false;
        const bool dotted = tight && memchr(word->text, '.', word->size);
        all_cells &= !dotted && (token_rank(word) <= row->count || token_marks(word, row->count));
    }
    return !all_cells;
}

/* Leaves the cells of `grid = [[5, 3, 0],` and of a row that is in quotes as a whole. */
static char *unwrap(char *text)
{
    char *end = text + strlen(text), *open = strpbrk(text, "([{");
    if (*text == '"' && strchr(text + 1, '"') == end - 1) {
        end[-1] = '\0';
        return text + 1;
    }
    if (end > text && strchr(text, ';') == end - 1) /* as Matlab ends a row */
        *--end = '\0';
    while (end > text && strchr(" ,;", end[-1]))
        end--;
    if (!open || !strchr(")]}", end[-1]))
        return text;
    *end = '\0';
    const bool introduced =
        open == text + strspn(text, " \t") || memchr(text, '=', (size_t)(open - text));
    return introduced ? open : text;
}

void row_split(struct row *row, const char *line, size_t size, struct symbols list, int way)
{
    row->copy.size = 0;
    buffer_add(&row->copy, line, size);
    buffer_add_char(&row->copy, '\0');
    const char *text = row->copy.failed ? "" : unwrap((char *)row->copy.bytes);
    const int separator = way == GUESS_SEPARATOR ? find_separator(text, MIN_SYMBOLS) : 0;
    split(row, text, list, way != GUESS_SEPARATOR ? way : separator ? separator : WORDS);
    if (way == GUESS_SEPARATOR && !separator &&
        has_groups(row, !strchr(text + strspn(text, " "), ' ')))
        split(row, text, list, CHARACTERS);
    row->features = row->count ? features_of(row) : (struct row_features){.blank = true};
}

void row_free(struct row *row)
{
    buffer_free(&row->copy);
    buffer_free(&row->store);
    buffer_free(&row->text);
}
