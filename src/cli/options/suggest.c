#include "cli/options/suggest.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

#include "base/macros.h"

enum { LONGEST = 32 };

/* The fewest insertions, deletions, changes and swaps of neighbours. Case does not count. */
static size_t edit_distance(const char *typed, size_t m, const char *word, size_t n)
{
    size_t d[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= m; i++)
        for (size_t j = 0; j <= n; j++) {
            if (i == 0 || j == 0) {
                d[i][j] = i + j;
                continue;
            }
            const size_t change = tolower((unsigned char)typed[i - 1]) != word[j - 1];
            d[i][j] = MIN(MIN(d[i - 1][j], d[i][j - 1]) + 1, d[i - 1][j - 1] + change);
            if (i > 1 && j > 1 && typed[i - 1] == word[j - 2] && typed[i - 2] == word[j - 1])
                d[i][j] = MIN(d[i][j], d[i - 2][j - 2] + 1);
        }
    return d[m][n];
}

/* Whether the text begins the word, or the second of its two words. */
static bool begins(const char *typed, size_t size, const char *word)
{
    const char *space = strchr(word, ' ');
    return size >= 3 &&
           (!strncmp(word, typed, size) || (space && !strncmp(space + 1, typed, size)));
}

void suggestion_consider(struct suggestion *suggestion, const char *word)
{
    const size_t size = suggestion->size, length = strlen(word);
    if (size > LONGEST)
        return;
    /* The start of a word beats any typo, and a shorter word beats a longer. */
    size_t rank = length;
    if (!begins(suggestion->typed, size, word)) {
        const size_t distance = edit_distance(suggestion->typed, size, word, length);
        if (distance > (length + 2) / 3)
            return;
        rank = LONGEST + distance;
    }
    if (!suggestion->best || rank < suggestion->rank) {
        suggestion->best = word;
        suggestion->rank = rank;
    }
}
