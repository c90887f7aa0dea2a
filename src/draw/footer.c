#include "draw/footer.h"

#include <inttypes.h>

#include "draw/legend.h"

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
static void add_numbers(struct buffer *text, struct run run)
{
    buffer_add_number(text, run.first->number);
    if (run.last->number > run.first->number)
        buffer_printf(text, u8"–%" PRIu64, run.last->number);
    buffer_add_text(text, ": ");
}

static void start_line(struct buffer *text)
{
    if (text->size)
        buffer_add_char(text, '\n');
}

static bool share_rules(const struct diagram *one, const struct diagram *next)
{
    const size_t size = (size_t)one->symbols * SYMBOL_SIZE;
    return one->is_variant == next->is_variant && one->within == next->within &&
           memcmp(one->corners, next->corners, sizeof one->corners) == 0 &&
           one->symbols == next->symbols &&
           memcmp(diagram_symbols(one).names, diagram_symbols(next).names, size) == 0;
}

void footer_rules(struct buffer *text, struct diagram *const *diagrams, int count)
{
    struct buffer rules = {0};
    for (int at = 0, start = 0; at < count; start = at, rules.size = 0) {
        const struct run run = next_run(diagrams, count, &at, share_rules);
        say_rules(&rules, run.first);
        if (!rules.size)
            continue;
        start_line(text);
        if (start > 0 || at < count)
            add_numbers(text, run);
        buffer_add(text, rules.bytes, rules.size);
    }
    text->failed |= rules.failed;
    buffer_free(&rules);
}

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
        add_numbers(text, run);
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
