#include "draw/footer.h"

#include <inttypes.h>

/* Diagrams in a row that are alike in some way. */
struct run {
    const struct diagram *first, *last;
};

typedef bool is_alike(const struct diagram *one, const struct diagram *next);

/* The longest that starts at `*at`, which it moves on to the next. */
static struct run next_run(struct diagram *const *diagrams, int count, int *at, is_alike *alike)
{
    struct run run = {diagrams[*at], diagrams[*at]};
    while (++*at < count && alike(run.last, diagrams[*at]))
        run.last = diagrams[*at];
    return run;
}

/* Says which puzzles a line is for. */
static void add_numbers(struct buffer *text, struct run run, const char *after)
{
    buffer_add_number(text, run.first->number);
    if (run.last->number > run.first->number)
        buffer_printf(text, u8"–%" PRIu64, run.last->number);
    buffer_add_text(text, after);
}

static void start_line(struct buffer *text)
{
    if (text->size)
        buffer_add_char(text, '\n');
}

/* ---- Rules ---- */

/* Its first line, with the line feed. */
static struct span first_line(const char *text)
{
    return span_of(text, strcspn(text, "\n") + 1);
}

/* What follows a line of its rules, or opens them after NULL: at last the undrawn, then NULL. */
static const char *next_sentence(const struct diagram *diagram, const char *line)
{
    const char *next = line ? line + first_line(line).size : diagram_rules(diagram);
    if (!*next && line != diagram_undrawn(diagram))
        next = diagram_undrawn(diagram);
    return *next ? next : NULL;
}

/* The set of the diagrams that have a sentence among their rules. */
static uint64_t holders_of(struct span sentence, struct diagram *const *diagrams, int count)
{
    uint64_t holders = 0;
    for (int i = 0; i < count; i++)
        for (const char *line = NULL; (line = next_sentence(diagrams[i], line));)
            if (strncmp(line, (const char *)sentence.bytes, sentence.size) == 0)
                holders |= bit(i);
    return holders;
}

static void add_holders(struct buffer *text, struct diagram *const *diagrams, uint64_t holders)
{
    while (holders) {
        const int first = take_lowest(&holders);
        int last = first;
        while (holders & bit(last + 1))
            last = take_lowest(&holders);
        add_numbers(text, (struct run){diagrams[first], diagrams[last]}, holders ? ", " : ": ");
    }
}

/* pango measures a paragraph in an int before it wraps it, and drops one that overflows. */
static void break_long_paragraphs(struct buffer *text)
{
    enum { LONGEST = 20000 };
    for (size_t at = LONGEST; at < text->size; at++)
        if (text->bytes[at] == ' ') {
            text->bytes[at] = '\n';
            at += LONGEST;
        }
}

/* Sentences make a paragraph while they are for the same puzzles. The first of those adds them. */
void footer_rules(struct buffer *text, struct diagram *const *diagrams, int count)
{
    uint64_t paragraph = 0;
    for (int i = 0; i < count; i++)
        for (const char *line = NULL; (line = next_sentence(diagrams[i], line));) {
            const uint64_t holders = holders_of(first_line(line), diagrams, count);
            if (lowest(holders) < i)
                continue;
            if (paragraph)
                buffer_add_char(text, holders == paragraph ? ' ' : '\n');
            if (holders != (paragraph ? paragraph : first_bits(count)))
                add_holders(text, diagrams, holders);
            buffer_add(text, line, first_line(line).size - 1);
            paragraph = holders;
        }
    break_long_paragraphs(text);
}

/* ---- Recipes ---- */

static bool has_recipe(const struct diagram *diagram)
{
    return diagram->recipe.box.rows;
}

static bool share_key(const struct diagram *one, const struct diagram *next)
{
    return has_recipe(one) == has_recipe(next) &&
           strcmp(diagram_key_settings(one), diagram_key_settings(next)) == 0;
}

/* Whether a series would make the next after the one. */
static bool follow_on(const struct diagram *one, const struct diagram *next)
{
    char expected[RECIPE_LINE_SIZE], line[RECIPE_LINE_SIZE];
    struct recipe recipe = one->recipe;
    recipe.number++;
    recipe_spell(expected, &recipe);
    recipe_spell(line, &next->recipe);
    return strcmp(expected, line) == 0 && next->number == one->number + 1;
}

/* A recipe's own number tells which puzzle it is for, unless the puzzles come from a file. */
static void add_recipe(struct buffer *text, struct run run)
{
    char line[RECIPE_LINE_SIZE];
    recipe_spell(line, &run.first->recipe);
    start_line(text);
    if (run.first->number != run.first->recipe.number)
        add_numbers(text, run, ": ");
    buffer_printf(text, "recipe: %s", line);
    if (run.last != run.first)
        buffer_printf(text, FOOTER_GAP "count: %" PRIu64, run.last->number - run.first->number + 1);
}

void footer_recipes(struct buffer *text, struct diagram *const *diagrams, int count)
{
    for (int at = 0, start = 0; at < count; start = at) {
        const struct diagram *first = next_run(diagrams, count, &at, share_key).first;
        if (!has_recipe(first))
            continue;
        while (start < at)
            add_recipe(text, next_run(diagrams, at, &start, follow_on));
        if (*diagram_key_settings(first))
            buffer_printf(text, "\n%s", diagram_key_settings(first));
    }
}
