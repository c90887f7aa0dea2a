#include "read/pick.h"

#include <string.h>

#include "base/scan.h"

#define BETWEEN " \t,;:|\"'#/&=()[]{}"

enum { SHORTEST = MIN_SYMBOLS * MIN_SYMBOLS };

struct word {
    const char *text;
    size_t size;
    int cells, empties;
};

static int count_empties(const char *text, size_t size)
{
    int count = 0;
    for (size_t i = 0; i < size; i++)
        count += text[i] == '.' || text[i] == '0' || text[i] == '_' || text[i] == '*';
    return count;
}

static bool looks_like_puzzle(const struct row *row, int size, bool alone)
{
    if (size && row->count == size * size)
        return true;
    if (row->count <= MAX_SYMBOLS && (alone || row->count == size))
        return false;
    if (grid_size_of((size_t)row->count) && (row->narrow || row->count > MAX_SYMBOLS))
        return true;

    /* A damaged one. Letters come only in long puzzles, and in short hashes. */
    int fitting = 0;
    for (int i = 0; i < MIN(row->count, MAX_TOKENS); i++)
        fitting += row->count > MAX_SYMBOLS ? token_rank(&row->tokens[i]) <= 9 + row->count / 36
                                            : row->tokens[i].kind <= TOKEN_NUMBER;
    return row->count > 2 * SHORTEST && 8 * fitting >= 7 * MIN(row->count, MAX_TOKENS);
}

static bool consider(struct intake *intake, struct word *word, bool alone, struct row *scratch)
{
    const struct symbols list = intake_symbols(intake);
    word->cells = (int)word->size;
    word->empties = count_empties(word->text, word->size);
    if (word->size == 9 * 9 && !list.count)
        return true;
    if (symbols_find(list, word->text, word->size))
        return false;
    if (!row_split_characters(scratch, word->text, word->size, list)) {
        intake->out_of_memory = true;
        return false;
    }
    word->cells = scratch->count;
    return looks_like_puzzle(scratch, intake->size, alone);
}

/* Of two that are about as long, the fuller one is the solution. */
static bool is_better(struct word word, struct word best)
{
    const bool alike = 2 * word.cells >= best.cells && 2 * best.cells >= word.cells;
    const bool id = MIN(word.cells, best.cells) <= MAX_SYMBOLS && word.cells != best.cells;
    return alike && !id ? word.empties > best.empties : word.cells > best.cells;
}

/* Hexadoku's zeros pass for n empty cells. */
static bool are_rivals(struct word a, struct word b)
{
    const int fewer = MIN(a.empties, b.empties);
    return a.cells == b.cells && fewer * fewer > a.cells;
}

/* Some signs may be symbols of the user's, and "?" a slip for a cell, but not in a link. */
static const char *marks_between(const struct intake *intake, const char *line)
{
    if (strchr(line, '/'))
        return BETWEEN "<>`?";
    return intake_symbols(intake).count ? BETWEEN : BETWEEN "<>`";
}

struct pick pick_puzzle(struct intake *intake, const char *line, struct row *scratch)
{
    const bool link = strstr(line, "://");
    const char *between = marks_between(intake, line);
    const char *start = line + strspn(line, between);
    struct word best = {0};
    bool rival = false;
    for (const char *at = start; *at;) {
        struct word word = {.text = at, .size = strcspn(at, between)};
        if (link && strspn(at, DIGITS) == 9 * 9 && at[9 * 9] == '.')
            word.size = 9 * 9; /* before a full stop, or ".html" */
        at += word.size + strspn(at + word.size, between);
        if (word.size < SHORTEST || !consider(intake, &word, word.text == start && !*at, scratch))
            continue;
        const bool better = is_better(word, best);
        rival = are_rivals(word, best) || (rival && !better);
        best = better ? word : best;
    }
    return (struct pick){best.text, best.size, rival};
}
