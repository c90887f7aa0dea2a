#include "draw/footer.h"

#include <inttypes.h>

#include "draw/rubric.h"

#define BETWEEN "    "

/* Diagrams in a row that are alike in some way. */
struct run {
    const struct diagram *first, *last;
};

typedef bool likeness(const struct diagram *one, const struct diagram *next);

static struct run next_run(const struct buffer *diagrams, size_t *at, likeness *alike)
{
    const struct diagram *first = diagram_next(diagrams, at), *last = first;
    for (size_t ahead = *at; ahead < diagrams->size; *at = ahead) {
        const struct diagram *next = diagram_next(diagrams, &ahead);
        if (!alike(last, next))
            break;
        last = next;
    }
    return (struct run){first, last};
}

static bool share_rules(const struct diagram *one, const struct diagram *next)
{
    const size_t size = (size_t)one->symbols.count * SYMBOL_SIZE;
    return one->is_variant == next->is_variant && one->within == next->within &&
           memcmp(one->corners, next->corners, sizeof one->corners) == 0 &&
           one->symbols.count == next->symbols.count &&
           memcmp(one->symbols.names, next->symbols.names, size) == 0;
}

void footer_rules(struct buffer *text, const struct buffer *diagrams)
{
    struct buffer rules = {0};
    for (size_t at = 0, start = 0; at < diagrams->size; start = at, rules.size = 0) {
        const struct run run = next_run(diagrams, &at, share_rules);
        say_rules(&rules, run.first);
        if (!rules.size)
            continue;
        if (text->size)
            buffer_add_char(text, '\n');
        if (start > 0 || at < diagrams->size) {
            buffer_add_number(text, run.first->number);
            if (run.last->number > run.first->number)
                buffer_printf(text, u8"–%" PRIu64, run.last->number);
            buffer_add_text(text, ": ");
        }
        buffer_add(text, rules.bytes, rules.size);
    }
    text->failed |= rules.failed;
    buffer_free(&rules);
}

/* In a series, nothing else changes but the number. */
static bool share_recipe(const struct diagram *one, const struct diagram *next)
{
    return one->recipe.difficulty == next->recipe.difficulty;
}

void footer_origin(struct buffer *text, const struct buffer *diagrams, const struct origin *origin)
{
    for (size_t at = 0; at < diagrams->size;) {
        const struct run run = next_run(diagrams, &at, share_recipe);
        char line[RECIPE_LINE_SIZE];
        recipe_spell(line, &run.first->recipe);
        buffer_printf(text, "recipe: %s", line);
        if (run.last != run.first)
            buffer_printf(text, BETWEEN "count: %" PRIu64,
                          run.last->number - run.first->number + 1);
        buffer_add_char(text, '\n');
    }
    write_key_settings(text, origin, BETWEEN);
}
