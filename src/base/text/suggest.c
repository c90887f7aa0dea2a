#include "base/text/suggest.h"

#include <stdbool.h>
#include <string.h>

#include "base/text/edit_distance.h"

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
    if (size > LONGEST_COMPARED)
        return;
    /* The start of a word beats any typo, and a shorter word beats a longer. */
    size_t rank = length;
    if (!begins(suggestion->typed, size, word)) {
        const size_t distance = edit_distance(suggestion->typed, size, word, length);
        if (distance > (length + 2) / 3)
            return;
        rank = LONGEST_COMPARED + distance;
    }
    if (!suggestion->best || rank < suggestion->rank) {
        suggestion->best = word;
        suggestion->rank = rank;
    }
}
