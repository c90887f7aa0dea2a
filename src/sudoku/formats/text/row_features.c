/* Tells rows of cells from titles, headers and padding. */
#include <string.h>

#include "sudoku/formats/text/row.h"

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

struct looks looks_of(const struct row *row)
{
    const struct tally tally = tally_of(row);
    const int size = grid_size_of((size_t)row->count);
    struct looks looks = {
        .blank = tally.blanks == row->count,
        .counting = is_counting(row),
        .narrow = size && size <= 8 && tally.highest <= size,
        .repeats = tally.repeats,
        .gapped = tally.blanks && row_has_fields(row),
        .marked = tally.dots || tally.zeros || tally.rare > 1,
        .rare = tally.rare,
        .sparse = tally.blanks && row_has_fields(row) && tally.cells && tally.end <= 2,
    };
    looks.odd = (tally.misfits || (tally.rare && tally.repeats)) && !looks.narrow; /* or a date */
    looks.likely = is_grid_size(row->count) && tally.highest <= row->count && !looks.blank &&
                   !looks.counting && !looks.repeats && !looks.odd &&
                   (row->separator || tally.dots > 2);
    const int words = MAX(row->count > MAX_WIDTH ? tally.cells : MIN(tally.cells, 3), 1);
    const bool indented = looks.gapped && !row->tokens->size && tally.cells; /* unlike a title */
    looks.prose = row->separator ? tally.words >= words + indented
                                 : looks.odd && tally.misfits > 1 && 2 * tally.plain < row->count;
    return looks;
}
