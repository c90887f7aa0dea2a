#include "book/typeset/chapter_rules.h"

struct sentence {
    struct buffer text;
    struct buffer numbers; /* of its puzzles, as in "3, 7–9", without the end of the last range */
    uint64_t start, last;  /* of that range */
    uint64_t puzzles;
};

static size_t sentence_count(const struct chapter_rules *rules)
{
    return rules->sentences.size / sizeof(struct sentence);
}

static struct sentence *sentence_at(const struct chapter_rules *rules, size_t index)
{
    return (struct sentence *)(void *)rules->sentences.bytes + index;
}

/* NULL if memory ran out. */
static struct sentence *find_or_add(struct chapter_rules *rules, const char *text, size_t size)
{
    for (size_t i = 0; i < sentence_count(rules); i++) {
        struct sentence *known = sentence_at(rules, i);
        if (known->text.size == size && memcmp(known->text.bytes, text, size) == 0)
            return known;
    }
    struct sentence *added = buffer_extend(&rules->sentences, sizeof *added);
    if (added) {
        *added = (struct sentence){0};
        buffer_add(&added->text, text, size);
    }
    return added;
}

static void end_range(struct sentence *sentence)
{
    if (sentence->last > sentence->start) {
        buffer_add_text(&sentence->numbers, u8"–");
        buffer_add_number(&sentence->numbers, sentence->last);
    }
}

static void add_puzzle(struct sentence *sentence, uint64_t puzzle)
{
    if (!sentence->puzzles || puzzle > sentence->last + 1) {
        end_range(sentence);
        buffer_add_text(&sentence->numbers, sentence->puzzles ? ", " : "");
        buffer_add_number(&sentence->numbers, puzzle);
        sentence->start = puzzle;
    }
    sentence->last = puzzle;
    sentence->puzzles++;
}

void chapter_rules_add(struct chapter_rules *rules, const char *lines, uint64_t puzzle)
{
    for (size_t size; (size = strcspn(lines, "\n")); lines += size + 1) {
        struct sentence *sentence = find_or_add(rules, lines, size);
        if (sentence)
            add_puzzle(sentence, puzzle);
    }
}

void chapter_rules_end(struct buffer *text, struct chapter_rules *rules, uint64_t puzzles,
                       const char *const words[WORDS])
{
    for (size_t i = 0; i < sentence_count(rules); i++) {
        struct sentence *sentence = sentence_at(rules, i);
        end_range(sentence);
        if (sentence->puzzles < puzzles) {
            buffer_add_template(text, words[sentence->puzzles > 1 ? WORD_PUZZLES : WORD_PUZZLE],
                                buffer_string(&sentence->numbers));
            buffer_add_text(text, ": ");
        }
        buffer_printf(text, "%s\n", buffer_string(&sentence->text));
        text->failed |= sentence->text.failed || sentence->numbers.failed;
        buffer_free(&sentence->text);
        buffer_free(&sentence->numbers);
    }
    text->failed |= rules->sentences.failed;
    buffer_free(&rules->sentences);
}
