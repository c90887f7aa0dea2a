#include "sudoku/formats/text/row.h"

#include <string.h>

#include "base/text/csv.h"
#include "platform/unicode.h"

#define BRACKETS "()[]{}"
#define BARS "|!"
#define BETWEEN_WORDS " \t:,;\"'" BRACKETS BARS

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

static void cut_fields(struct row *row, const char *text, struct symbols list)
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
static void cut_words(struct row *row, const char *text, struct symbols list)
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

static void cut(struct row *row, const char *text, struct symbols list, int way)
{
    row->store.size = 0;
    row->count = 0;
    row->barred = false;
    row->separator = (char)way;
    (row_has_fields(row) ? cut_fields : cut_words)(row, text, list);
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

void row_cut(struct row *row, const char *line, size_t size, struct symbols list, int way)
{
    row->copy.size = 0;
    buffer_add(&row->copy, line, size);
    buffer_add_char(&row->copy, '\0');
    const char *text = row->copy.failed ? "" : unwrap((char *)row->copy.bytes);
    const int separator = way == AS_IT_LOOKS ? find_separator(text, MIN_SYMBOLS) : 0;
    cut(row, text, list, way != AS_IT_LOOKS ? way : separator ? separator : WORDS);
    if (way == AS_IT_LOOKS && !separator && has_groups(row, !strchr(text + strspn(text, " "), ' ')))
        cut(row, text, list, CHARACTERS);
    row->looks = row->count ? looks_of(row) : (struct looks){.blank = true};
}

void row_free(struct row *row)
{
    buffer_free(&row->copy);
    buffer_free(&row->store);
    buffer_free(&row->text);
}
