#include "lab/english.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

static const char *const sentences[] = {
    "Meet me at the old bridge at dawn, and bring the map. ",
    "The ferry will not run while the river is this high. ",
    "I have left the key under the third stone from the gate. ",
    "Nobody at the mill has asked where the flour has gone. ",
    "If the lamp in the tower is lit, wait another day. ",
    "We have bread for a week and water for somewhat longer. ",
    "The road over the pass was clear when the carter came through. ",
    "He says that the inn has a new owner, who talks too much. ",
    "Take the path behind the orchard, even though it is slower. ",
    "Your last letter arrived with its seal already broken. ",
    "That is why I am writing this one in our new cipher. ",
    "It is made from a puzzle, so surely no one can read it. ",
    "The boat is tied up below the willows, with both oars in it. ",
    "One of them is cracked, but it should hold as far as the island. ",
    "There is a hut on the north side where we can dry our things. ",
    "Do not light a fire before dark, for the smoke would show. ",
    "The harvest was poor again, and prices in town have doubled. ",
    "People gather in the square each evening to complain about it. ",
    "So far they have always gone home when the rain began. ",
    "I sold the grey horse on Monday for less than she was worth. ",
    "Half of the money is sewn into the lining of my coat. ",
    "The rest is with the baker, who thinks it is for a wedding. ",
    "You will know our guide by the green feather in her hat. ",
    "She has crossed the marsh more often than anyone living. ",
    "Step only where she steps, and do not hurry her. ",
    "By noon we ought to see the first roofs of the harbour. ",
    "A ship leaves for the south on the morning after the full moon. ",
    "Her captain owes me a favour and has promised two berths. ",
    "Pack warm clothes all the same, since the nights at sea are cold. ",
    "Leave the books behind, except for the small one with the star charts. ",
    "I know how much you will miss the garden in the spring. ",
    "We shall plant another, with a wall to keep out the wind. ",
    "Should anything go wrong, hang a white cloth from the attic window. ",
    "I pass that way twice a day and will be sure to notice it. ",
    "Then we must think of something else before the snow comes. ",
    "The clock on the church is still a quarter of an hour slow. ",
    "Remember that when you set out, or you will find me gone. ",
    "Give the dog to the neighbours, who have always spoiled him. ",
    "Tell them only that you are visiting an aunt in the hills. ",
    "Learn all of this by heart, and then put the paper in the stove. ",
    "Until we meet, keep well and trust as few people as you can. ",
};

_Static_assert(COUNT(sentences) == ENGLISH_SENTENCES, "an order has each sentence once");

struct english english_start(struct stream *stream)
{
    struct english english = {0};
    stream_shuffled(stream, english.order, ENGLISH_SENTENCES);
    return english;
}

static const char *next_sentence(struct english *english)
{
    return sentences[english->order[english->taken++ % ENGLISH_SENTENCES]];
}

const char *english_lines(struct english *english, struct pool *pool, size_t size)
{
    char *lines = POOL_NEW(pool, char, 1);
    while (strlen(lines) < size) {
        lines = pool_printf(pool, "%s%s", lines, next_sentence(english));
        lines[strlen(lines) - 1] = '\n';
    }
    return lines;
}

void english_write(uint8_t *text, size_t size, struct stream *stream)
{
    struct english english = english_start(stream);
    for (size_t at = 0; at < size;)
        for (const char *c = next_sentence(&english); *c && at < size; c++)
            text[at++] = (uint8_t)*c;
}

const char *english_weak_passphrase(struct pool *pool, size_t index)
{
    static const char *const colours[] = {"red",  "blue", "green", "grey",  "gold",
                                          "pink", "teal", "brown", "black", "white"};
    static const char *const animals[] = {"otter", "fox",  "heron", "moth", "badger",
                                          "newt",  "wren", "hare",  "seal", "stoat"};
    return pool_printf(pool, "%s %s %zu", colours[index % COUNT(colours)],
                       animals[index / COUNT(colours) % COUNT(animals)],
                       index / COUNT(colours) / COUNT(animals) + 1);
}

void english_scores(double scores[256])
{
    /* The textbook frequencies of a to z, in percent of letters. */
    static const double letters[26] = {8.2, 1.5, 2.8, 4.3, 12.7, 2.2,  2.0, 6.1, 7.0,
                                       0.2, 0.8, 4.0, 2.4, 6.7,  7.5,  1.9, 0.1, 6.0,
                                       6.3, 9.1, 2.8, 1.0, 2.4,  0.15, 2.0, 0.07};
    for (int c = 0; c < 256; c++)
        scores[c] = log(c > 127 ? 1e-300 : isprint(c) ? 1e-4 : 1e-6);
    for (int i = 0; i < 26; i++) {
        scores['a' + i] = log(0.78 * letters[i] / 100);
        scores['A' + i] = log(0.02 * letters[i] / 100);
    }
    scores[' '] = log(0.17);
    scores['.'] = scores[','] = log(0.01);
}

const char *english_excerpt(struct pool *pool, const uint8_t *text, size_t size)
{
    char *excerpt = POOL_NEW(pool, char, size + 1);
    for (size_t i = 0; i < size; i++)
        excerpt[i] = (char)(text[i] >= ' ' && text[i] <= '~' ? text[i] : '?');
    return excerpt;
}
