#include "read/row.h"

#include <string.h>

#include "platform/unicode.h"
#include "read/look.h"

#define BRACKETS "()[]{}"
#define BARS "|!"
#define BETWEEN_WORDS " \t:,;\"'" BRACKETS BARS

struct cutter {
    struct row *row;
    struct symbols list;
    bool opens;
};

static void add_token(struct cutter *cutter, const char *text, size_t size)
{
    struct row *row = cutter->row;
    struct token *token =
        row->count++ < MAX_TOKENS ? buffer_extend(&row->store, sizeof *token) : NULL;
    if (token) {
        *token = token_of(text, size, cutter->list);
        token->opens = cutter->opens;
    }
    row->tokens = (const struct token *)row->store.bytes;
    cutter->opens = false;
}

static void forget_tokens(struct row *row)
{
    row->store.size = 0;
    row->count = 0;
}

static const char *field_end(const char *field, char separator)
{
    bool quoted = false;
    for (; *field && (quoted || *field != separator); field++)
        quoted ^= *field == '"';
    return field;
}

/* A comma comes last, since it may be a decimal one among the others. */
char field_separator(const char *line, int fewest, int *fields)
{
    for (const char *separator = ";\t,"; *separator; separator++) {
        *fields = 1;
        for (const char *at = line; *(at = field_end(at, *separator)); at++)
            ++*fields;
        if (*fields >= fewest)
            return *separator;
    }
    *fields = 1;
    return 0;
}

static void cut_fields(struct cutter *cutter, const char *text)
{
    static const char padding[] = " \t\"'" BRACKETS;
    for (const char *end;; text = end + 1) {
        const char *last = end = field_end(text, cutter->row->separator);
        while (text < last && strchr(padding, *text))
            text++;
        while (text < last && strchr(padding, last[-1]))
            last--;
        add_token(cutter, text, (size_t)(last - text));
        if (!*end)
            return;
    }
}

static void cut_characters(struct cutter *cutter, const char *text, size_t size)
{
    for (size_t used; size > 0; text += used, size -= used)
        add_token(cutter, text, used = utf8_grapheme(text, size));
}

/* Where every cell has its bars, nothing between two of them is an empty cell. */
static void cut_words(struct cutter *cutter, const char *text)
{
    const bool compact = !cutter->row->separator;
    while (*text) {
        const size_t size = strcspn(text, BETWEEN_WORDS);
        if (size && compact) {
            cutter->opens = true;
            cut_characters(cutter, text, size);
        } else if (size) {
            add_token(cutter, text, size);
        } else if (strchr(BARS, *text)) {
            cutter->row->barred = cutter->opens = true;
            if (text[1] == ' ' && text[1 + strspn(text + 1, " ")] == '|')
                add_token(cutter, text, 0);
        }
        text += MAX(size, 1);
    }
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
    if (row->count < MIN_SYMBOLS)
        return true;
    const size_t length = count_characters(row->tokens);
    if (row->count > (tight ? MAX_SYMBOLS / 2 : 8) && length != (size_t)row->count)
        return false;
    bool all_cells = true;
    for (const struct token *word = row->tokens; word < row->tokens + row->count; word++) {
        if (length < 2 || count_characters(word) != length)
            return false;
        const bool dotted = tight && memchr(word->text, '.', word->size);
        all_cells &= !dotted && (token_rank(word) <= row->count || token_marks(word, row->count));
    }
    return !all_cells;
}

/* Puts dots into the gaps of a row like "| 5 3   |   7   |       |", with 2 or 3 cells a box. */
static void fill_gaps(char *text)
{
    text += strspn(text, " ");
    if (*text != '|')
        return;
    const size_t box = strcspn(text + 1, "|") + 1, size = (size_t)(strrchr(text, '|') - text);
    if ((box != 6 && box != 8) || (size != 2 * box && size != 3 * box))
        return;
    for (size_t i = 0; i < size; i++)
        if (i % 2 ? text[i] != ' ' : (text[i] == '|') != (i % box == 0))
            return;
    for (size_t i = 0; i < size; i += 2)
        if (text[i] == ' ')
            text[i] = '.';
}

/* Leaves the cells of `grid = [[5, 3, 0],` and of a row that is in quotes as a whole. */
static char *unwrap(char *text)
{
    char *end = text + strlen(text), *open = strpbrk(text, "([{");
    if (*text == '"' && strchr(text + 1, '"') == end - 1) {
        end[-1] = '\0';
        return text + 1;
    }
    while (end > text && strchr(" ,;", end[-1]))
        end--;
    if (!open || !strchr(")]}", end[-1]))
        return text;
    *end = '\0';
    const bool introduced =
        open == text + strspn(text, " \t") || memchr(text, '=', (size_t)(open - text));
    return introduced ? open : text;
}

/* The text is kept twice: as it came, for messages, and behind that to be cut up. */
static char *start(struct row *row, const char *text, size_t size)
{
    row->text.size = row->store.size = 0;
    *row = (struct row){.text = row->text, .store = row->store};
    for (int copy = 0; copy < 2; copy++) {
        buffer_add(&row->text, text, size);
        buffer_add_char(&row->text, '\0');
    }
    return row->text.failed ? NULL : (char *)row->text.bytes + size + 1;
}

static bool finish(struct row *row)
{
    if (!row->store.failed)
        look_at(row);
    return !row->store.failed;
}

bool row_split(struct row *row, const char *line, size_t size, struct symbols list)
{
    char *text = start(row, line, size);
    if (!text)
        return false;
    text = unwrap(text);
    struct cutter cutter = {.row = row, .list = list};
    if ((row->separator = field_separator(text, MIN_SYMBOLS, &(int){0}))) {
        cut_fields(&cutter, text);
        return finish(row);
    }
    fill_gaps(text);
    row->separator = ' ';
    cut_words(&cutter, text);
    if (!row->store.failed && has_groups(row, !strchr(text + strspn(text, " "), ' '))) {
        forget_tokens(row);
        row->separator = 0;
        cut_words(&cutter, text);
    }
    return finish(row);
}

bool row_split_at(struct row *row, const char *line, size_t size, struct symbols list,
                  char separator)
{
    char *text = start(row, line, size);
    if (!text)
        return false;
    row->separator = separator;
    (separator && separator != ' ' ? cut_fields : cut_words)(
        &(struct cutter){.row = row, .list = list}, unwrap(text));
    return finish(row);
}

bool row_split_characters(struct row *row, const char *text, size_t size, struct symbols list)
{
    if (!(text = start(row, text, size)))
        return false;
    cut_characters(&(struct cutter){.row = row, .list = list}, text, size);
    return finish(row);
}

void row_free(struct row *row)
{
    buffer_free(&row->text);
    buffer_free(&row->store);
}
