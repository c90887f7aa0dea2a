#include "read/look.h"

#include <string.h>

struct tally {
    int blanks, cells, words; /* a word that comes again at once is counted once */
    int dots;                 /* or other marks but 0 */
    int plain;                /* digits, empty marks and listed symbols */
    int misfits;              /* signs, and letters that repeat or lie beyond the row's width */
    int highest;
    bool repeats;
};

static bool is_same_text(const struct token *a, const struct token *b)
{
    return b && a->size == b->size && memcmp(a->text, b->text, a->size) == 0;
}

static struct tally tally_of(const struct row *row)
{
    struct tally tally = {0};
    bool seen[256] = {0};
    const struct token *word = NULL, *misfit = NULL;
    for (int i = 0; i < MIN(row->count, MAX_TOKENS); i++) {
        const struct token *token = &row->tokens[i];
        const int key = token_key(token);
        const bool again = key && seen[key], letter = token->kind == TOKEN_LETTER && !token->listed;
        seen[key] = true;
        tally.repeats |= again;
        tally.dots += token->kind == TOKEN_EMPTY;
        tally.highest = MAX(tally.highest, token_rank(token));
        if (token->kind == TOKEN_BLANK) {
            tally.blanks++;
        } else if (token->kind == TOKEN_WORD && !token->listed) {
            tally.words += !is_same_text(token, word);
            word = token;
        } else {
            tally.cells++;
            tally.plain += !letter && !is_strange(token);
        }
        if (is_strange(token) || (letter && (again || token->value > row->count))) {
            tally.misfits += !is_same_text(token, misfit);
            misfit = token;
        }
    }
    return tally;
}

/* A corner and a margin may stand beside the count. */
static bool is_counting(const struct row *row)
{
    const struct token *first = row->tokens, *end = first + MIN(row->count, MAX_TOKENS);
    while (first < end && (first->kind == TOKEN_BLANK || is_strange(first)))
        first++;
    while (first < end && end[-1].kind == TOKEN_BLANK)
        end--;
    for (const struct token *token = first; token < end; token++)
        if (!follows(token, first, (int)(token - first)))
            return false;
    return end - first >= MIN_SYMBOLS;
}

void look_at(struct row *row)
{
    if (row->count == 0) {
        row->blank = true;
        return;
    }
    const struct tally tally = tally_of(row);
    const int size = grid_size_of((size_t)row->count);
    row->blank = tally.blanks == row->count;
    row->counting = is_counting(row);
    row->repeats = tally.repeats;
    row->narrow = size && size <= 8 && tally.highest <= size;
    row->odd = tally.misfits > 0 && !row->narrow;
    row->likely = is_grid_size(row->count) && tally.highest <= row->count && !row->blank &&
                  !row->counting && !row->repeats && !row->odd &&
                  (row->separator || tally.dots > 2);
    if (row->separator)
        row->prose = tally.words > 0 && tally.words >= tally.cells;
    else
        row->prose = row->odd && tally.misfits > 1 && 2 * tally.plain < row->count;
}
