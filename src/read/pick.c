#include "read/pick.h"

#include <string.h>

#include "base/scan.h"
#include "read/fields.h"
#include "read/flat.h"

#define BETWEEN " \t,;:|\"'#/&=()[]{}"

enum { SHORTEST = MIN_SYMBOLS * MIN_SYMBOLS };

static int count_empties(const char *text, size_t size)
{
    int count = 0;
    for (size_t i = 0; i < size; i++)
        count += text[i] == '.' || text[i] == '0' || text[i] == '_' || text[i] == '*' ||
                 text[i] == '-' || text[i] == 'x';
    return count;
}

static bool looks_like_puzzle(const struct row *row, int size, bool alone)
{
    if (size && row->count == size * size)
        return true;
    if (row->count <= MAX_SYMBOLS && (alone || row->count == size))
        return false;
    if (grid_size_of((size_t)row->count) && (row->looks.narrow || row->count > MAX_SYMBOLS))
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
    row_cut(scratch, word->text, word->size, list, CHARACTERS);
    intake->out_of_memory |= row_failed(scratch);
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

/* In no solution is the first cell like its neighbour to the right or below. */
static bool seems_map(struct word word)
{
    const char *text = word.text;
    const int n = *text == '.' || word.empties > 16 ? 0 : grid_size_of(word.size);
    return n && word.empties <= n && (text[0] == text[1] || text[0] == text[n]);
}

/* Some signs may be symbols of the user's, and "?" a mark or a slip, but not in a link. */
static const char *marks_between(const struct intake *intake, const char *line)
{
    if (strchr(line, '/'))
        return BETWEEN "<>`?";
    return intake_symbols(intake).count ? BETWEEN : BETWEEN "<>`";
}

static struct word next_word(const char **at, const char *between, bool link)
{
    struct word word = {.text = *at + strspn(*at, between)};
    word.size = strcspn(word.text, between);
    if (link && strspn(word.text, DIGITS) == 9 * 9 && word.text[9 * 9] == '.')
        word.size = 9 * 9; /* before a full stop, or ".html" */
    *at = word.text + word.size + strspn(word.text + word.size, between);
    return word;
}

struct pick pick_puzzle(struct intake *intake, const char *line, struct row *scratch)
{
    const bool link = strstr(line, "://");
    const char *between = marks_between(intake, line);
    struct pick pick = {0};
    while (*line) {
        struct word word = next_word(&line, between, link);
        const bool alone = !pick.words++ && !*line;
        if (word.size < SHORTEST || !consider(intake, &word, alone, scratch))
            continue;
        const bool better = is_better(word, pick.best);
        pick.rivals = are_rivals(word, pick.best) || (pick.rivals && !better);
        pick.best = better ? word : pick.best;
        pick.map = seems_map(word) ? word : pick.map;
    }
    return pick;
}

/* Before a puzzle, a lone word or the first field is its id, and words are its title. */
static void note_names(struct intake *intake, const char *line, const char *end)
{
    char front[256] = "";
    memcpy(front, line, MIN((size_t)(end - line), sizeof front - 1));
    if (end - line >= (ptrdiff_t)sizeof front || strstr(front, "://") || strpbrk(front, "[=|`"))
        return;
    const char separator = find_separator(front, 2), *rest = front;
    struct buffer text = {0};
    struct field field;
    for (int i = 0; i < 2 && next_field(&field, &rest, separator) && (rest || !separator); i++) {
        const char *name = field_text(&text, field);
        name += field.quoted ? 0 : strspn(name, " #");
        size_t size = strlen(name);
        while (!field.quoted && size && strchr(" :\"'(", name[size - 1]))
            size--;
        const bool words = memchr(name, ' ', size);
        if (size < 9 * 9 && (words || !i || strpbrk(name, LETTERS)))
            metadata_add(&intake->metadata, i || words ? META_TITLE : META_ID, name, size);
    }
    intake->out_of_memory |= text.failed;
    buffer_free(&text);
}

/* Returns how many words are puzzles as good as the best, and reads them if there is an entry. */
static int take_rivals(struct intake *intake, const struct entry *entry, const char *line,
                       struct word best, struct row *scratch)
{
    const bool link = strstr(line, "://");
    const char *between = marks_between(intake, line);
    int count = 0;
    while (*line) {
        struct word word = next_word(&line, between, link);
        if (word.size < SHORTEST || !consider(intake, &word, false, scratch) ||
            word.cells != best.cells)
            continue;
        count++;
        if (entry)
            read_characters(intake, *entry, word.text, word.size, scratch);
    }
    return count;
}

/* Several make a list in brackets or by themselves. In a table, the others may be anything. */
void read_pick(struct intake *intake, struct entry entry, const char *line, struct pick pick,
               struct row *scratch)
{
    const struct word best = pick.best, map = pick.map;
    if (!pick.rivals) {
        if (best.text > line)
            note_names(intake, line, best.text);
        if (map.cells == best.cells && map.text != best.text)
            read_characters(intake, entry, map.text, map.size, scratch);
        read_characters(intake, entry, best.text, best.size, scratch);
    } else if (strchr(line, '[') || take_rivals(intake, NULL, line, best, scratch) == pick.words) {
        take_rivals(intake, &entry, line, best, scratch);
    } else {
        intake_fail(intake, entry, entry.line, ": two puzzles; give each its own line");
    }
}
