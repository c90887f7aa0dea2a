#include "sudoku/formats/constraint_line.h"

#include <string.h>

#include "base/context.h"
#include "base/scan.h"
#include "base/text/edit_distance.h"
#include "sudoku/formats/cell_name.h"
#include "sudoku/grid/names.h"

#define BETWEEN " \t:,;\"" /* words; a spreadsheet adds some of these */

enum { WORD_SIZE = LONGEST_COMPARED + 1, NO_KIND = -1 };

/* ---- Words ---- */

static char lower_case(char c)
{
    return (char)ascii_lower((unsigned char)c);
}

/* Takes the next one, in lower case. A long one is cut short between two characters. */
static bool scan_word(const char **text, char word[WORD_SIZE])
{
    const char *start = *text + strspn(*text, BETWEEN);
    *text = start + strcspn(start, BETWEEN);
    size_t size = MIN((size_t)(*text - start), WORD_SIZE - 1);
    while (size && (start[size] & 0xC0) == 0x80)
        size--;
    for (size_t i = 0; i < size; i++)
        word[i] = lower_case(start[i]);
    word[size] = '\0';
    return *text > start;
}

/* In lower case, without what people put between "anti" and "knight". Returns the length. */
static size_t squeeze(char letters[WORD_SIZE], const char *text)
{
    size_t size = 0;
    for (; *text && size < LONGEST_COMPARED; text++)
        if (!strchr(BETWEEN "-_", *text))
            letters[size++] = lower_case(*text);
    return size;
}

/* The kind that a text names. If `lenient`, one in four letters may be a slip, but not the first.
 */
static int kind_of(const char *text, bool lenient)
{
    char typed[WORD_SIZE], name[WORD_SIZE];
    const size_t size = squeeze(typed, text);
    for (int kind = 0; kind < CONSTRAINT_KINDS; kind++) {
        if (!size || *typed != *constraint_kinds[kind].name)
            continue;
        const size_t length = squeeze(name, constraint_kinds[kind].name);
        const size_t slips = lenient ? length / 4 : 0;
        if (size <= length + slips && length <= size + slips &&
            edit_distance(typed, size, name, length) <= slips)
            return kind;
    }
    return NO_KIND;
}

static bool is_rule(int kind)
{
    return kind != NO_KIND && constraint_kinds[kind].arity == NO_CELLS;
}

static bool names_line(const char *word)
{
    return strcmp(word, "row") == 0 || strcmp(word, "column") == 0 || strcmp(word, "col") == 0;
}

/* ---- Telling it from a title or a remark ---- */

struct word_counts {
    int all, cells, lines;
    int before, after; /* the first cell; of words that are no cells and no numbers */
    int prose;         /* of those after the first, which no way to give cells would have */
};

static struct word_counts count_words(const char *line)
{
    struct word_counts counts = {0};
    for (char word[WORD_SIZE]; scan_word(&line, word); counts.all++) {
        const bool brief = strlen(word) <= 4;
        const char *rest = word;
        if (scan_place(&rest, &(struct place){0}) && *rest != '=') /* "r1c1=5" is a step */
            counts.cells++;
        else if (!brief || word[strspn(word, DIGITS)])
            ++*(counts.cells ? &counts.after : &counts.before);
        counts.lines += names_line(word);
        counts.prose += counts.all && !(brief && strpbrk(word, DIGITS)) && !names_line(word);
    }
    return counts;
}

/* Such as "palindrome: r1c1 r2c2". The header of a table may name every cell of a grid. */
static bool is_name_and_cells(struct word_counts words)
{
    return words.before <= 2 && words.cells > 1 && !words.after &&
           !grid_size_of((size_t)words.cells);
}

/* Such as "antiknight", "antiknight: no" or "anti queen". */
static bool resembles_rule(const char *line, const char *first, struct word_counts words)
{
    return is_rule(kind_of(line, true)) || is_rule(kind_of(first, true)) ||
           (strncmp(first, "anti", 4) == 0 && (words.all == 1 || !first[4]));
}

/*
 * In a list, any line of words is one, but for a heading. Elsewhere a kind with its cells is. What
 * only resembles one may be a title or a remark, if it has a capital and no grid just above it.
 */
bool is_constraint_line(const char *line, enum line_place place)
{
    const char *colon = strchr(line, ':');
    if (place == IN_LIST)
        return strpbrk(line, LETTERS) &&
               (!colon || colon[strspn(colon, BETWEEN)] || strpbrk(line, DIGITS));
    char first[WORD_SIZE];
    scan_word(&(const char *){line}, first);
    const struct word_counts words = count_words(line);
    const bool of_kind = kind_of(first, words.cells > 1 || words.lines) != NO_KIND;
    const bool suspect = place == UNDER_GRID || !strspn(line + strspn(line, BETWEEN), UPPER_CASE);
    if (words.cells)
        return (of_kind && (words.before == 1 || !words.after)) ||
               (suspect && is_name_and_cells(words));
    if (resembles_rule(line, first, words))
        return suspect;
    /* As in "sandwich 10: row 3" or "cage 3: a1 a2". But X may label a row. */
    return of_kind && first[1] && !words.prose && words.all > (suspect && colon ? 1 : 2);
}

/* ---- Reading ---- */

static passdoku_status read_sum(passdoku_context *context, passdoku_constraint *constraint,
                                const char **line)
{
    const bool sandwich = constraint->kind == PASSDOKU_SANDWICH;
    char word[WORD_SIZE];
    const char *rest = *line, *digits = word;
    uint64_t sum;
    scan_word(&rest, word);
    if (!constraint_kinds[constraint->kind].has_sum || !strspn(word, "-" DIGITS))
        return sandwich ? BAD(context, "needs its sum, as in \"sandwich 10: row 3\"") : PASSDOKU_OK;
    if (!scan_number(&digits, &sum) || *digits || sum > MAX_SUM || (!sum && !sandwich))
        return BAD(context, "has the sum \"%s\", which is no number from %d to %d", word, !sandwich,
                   MAX_SUM);
    constraint->sum = (int)sum;
    *line = rest;
    return PASSDOKU_OK;
}

/* Cell i of a row or column of an n×n. */
static int cell_along(int n, bool row, int line, int i)
{
    return row ? line * n + i : i * n + line;
}

/* "row 3" or "column 3", if that is all of the text. */
static bool read_line_name(int cells[MAX_SYMBOLS], const char *text, const passdoku_layout *layout)
{
    const int n = layout->symbols;
    char name[WORD_SIZE], word[WORD_SIZE];
    const char *digits = word;
    uint64_t line;
    if (!layout_is_square(layout) || !scan_word(&text, name) || !names_line(name) ||
        !scan_word(&text, word) || !scan_number(&digits, &line) || *digits || line < 1 ||
        line > (uint64_t)n || text[strspn(text, BETWEEN)])
        return false;
    for (int i = 0; i < n; i++)
        cells[i] = cell_along(n, *name == 'r', (int)line - 1, i);
    return true;
}

static passdoku_status read_cells(passdoku_context *context, int cells[MAX_CELLS], int *count,
                                  const char *text, const passdoku_layout *layout)
{
    if (read_line_name(cells, text, layout)) {
        *count = layout->symbols;
        return PASSDOKU_OK;
    }
    for (char word[WORD_SIZE], last[PASSDOKU_CELL_NAME_SIZE]; scan_word(&text, word);) {
        if (*count == layout->cells)
            return BAD(context, "has more cells than the grid");
        if ((cells[(*count)++] = cell_named(layout, word)) == NO_CELL)
            return BAD(context, "has \"%s\", which is no cell of this grid (the last is %s)", word,
                       passdoku_layout_cell_name(layout, last, layout->cells - 1));
    }
    return PASSDOKU_OK;
}

static passdoku_status refuse_kind(passdoku_context *context, const char *line, const char *word)
{
    const int meant = kind_of(is_rule(kind_of(line, true)) ? line : word, true);
    if (meant == NO_KIND)
        return BAD(context,
                   "\"%s\" is no kind of constraint that is supported; if this is a comment, start "
                   "it with #",
                   word);
    return BAD(context, "\"%s\" is no kind of constraint; did you mean \"%s\"?", word,
               constraint_kinds[meant].name);
}

passdoku_status read_constraint_line(passdoku_context *context, struct buffer *constraints,
                                     const char *line, const passdoku_layout *layout)
{
    char word[WORD_SIZE];
    const char *rest = line;
    scan_word(&rest, word);
    const int whole = kind_of(line, false), kind = is_rule(whole) ? whole : kind_of(word, false);
    if (kind == NO_KIND)
        return refuse_kind(context, line, word);
    if (is_rule(kind) && kind != whole)
        return BAD(context, "\"%s\" must stand alone on its line", word);
    int cells[MAX_CELLS];
    passdoku_constraint constraint = {(passdoku_constraint_kind)kind, .cells = cells};
    passdoku_context flaw;
    if (!is_rule(kind) && (read_sum(&flaw, &constraint, &rest) ||
                           read_cells(&flaw, cells, &constraint.count, rest, layout)))
        return BAD(context, "this %s %s", constraint_kinds[kind].noun, flaw.message);
    constraints_add(constraints, constraint);
    return PASSDOKU_OK;
}

/* ---- Writing ---- */

/* Adds nothing, and returns false, unless these are the cells that such a name reads as. */
static bool write_line_name(struct buffer *text, passdoku_constraint constraint,
                            const passdoku_layout *layout)
{
    const int n = layout->symbols, *cells = constraint.cells;
    if (constraint.kind != PASSDOKU_SANDWICH || !layout_is_square(layout))
        return false;
    const bool row = cells[1] == cells[0] + 1;
    const int line = row ? cells[0] / n : cells[0] % n;
    for (int i = 0; i < n; i++)
        if (cells[i] != cell_along(n, row, line, i))
            return false;
    buffer_printf(text, " %s %d", row ? "row" : "column", line + 1);
    return true;
}

void write_constraint_lines(struct buffer *text, struct span constraints,
                            const passdoku_layout *layout)
{
    for (passdoku_constraint each = {0}; constraints_next(constraints, &each);) {
        buffer_add_text(text, constraint_kinds[each.kind].name);
        if (states_sum(each))
            buffer_printf(text, " %d", each.sum);
        buffer_add_text(text, each.count ? ":" : "");
        for (int i = write_line_name(text, each, layout) ? each.count : 0; i < each.count; i++) {
            buffer_add_char(text, ' ');
            name_cell(text, layout, each.cells[i]);
        }
        buffer_add_char(text, '\n');
    }
}
