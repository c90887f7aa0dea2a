#include "cipher/design/design.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/context.h"
#include "base/scan.h"

#define SEPARATORS ", +"

enum { WORD_MASK, WORD_CHACHA, FIRST_STEP };

const char *passdoku_design_word(int index)
{
    static const char *const sources[] = {[WORD_MASK] = "mask", [WORD_CHACHA] = "chacha20"};
    if (index < FIRST_STEP)
        return index < 0 ? NULL : sources[index];
    const struct design_step *step = design_steps;
    while (step->name && step - design_steps < index - FIRST_STEP)
        step++;
    return step->name;
}

static int find_word(const char *text, size_t size)
{
    const char *word;
    for (int i = 0; (word = passdoku_design_word(i)); i++)
        if (strlen(word) == size && strncasecmp(text, word, size) == 0)
            return i;
    return -1;
}

static passdoku_status refuse_word(passdoku_context *context, const char *text, size_t size)
{
    struct buffer *list = context_text(context);
    for (const struct design_step *step = design_steps; step->name; step++)
        buffer_printf(list, ", %s%s", step->name, step->most_k ? ":K" : "");
    return BAD(context, "a design has no step \"%.*s\"; its words are mask, chacha20%s",
               (int)MIN(size, 40), text, buffer_string(list));
}

/* `rest` is what follows the step's name, up to `end`. */
static passdoku_status add_step(passdoku_context *context, struct design *design, int index,
                                const char *rest, const char *end)
{
    const struct design_step *step = &design_steps[index];
    uint64_t k = (uint64_t)step->least_k;
    if (rest < end && !step->most_k)
        return BAD(context, "the step %s takes no number", step->name);
    if (rest < end && !(scan_literal(&rest, ":") && scan_number(&rest, &k) && rest == end &&
                        k >= (uint64_t)step->least_k && k <= (uint64_t)step->most_k))
        return BAD(context, "in %s:K, K must be a number from %d to %d", step->name, step->least_k,
                   step->most_k);
    if (design->count == MAX_STEPS)
        return BAD(context, "a design has at most %d steps", MAX_STEPS);
    design->steps[design->count].index = index;
    design->steps[design->count++].k = (int)k;
    return PASSDOKU_OK;
}

passdoku_status design_parse(passdoku_context *context, struct design *design,
                             passdoku_design named)
{
    *design = (struct design){.kind = named.mixed_base ? MIXED_MASKS : STANDARD_MASKS};
    for (const char *text = named.steps, *end; text;
         text = *end ? end + strspn(end, SEPARATORS) : NULL) {
        end = text + strcspn(text, SEPARATORS);
        const char *rest = text + strcspn(text, SEPARATORS ":");
        const int word = find_word(text, (size_t)(rest - text));
        if (word < 0 || (word < FIRST_STEP && rest < end))
            return refuse_word(context, text, (size_t)(end - text));
        if (word < FIRST_STEP && text != named.steps)
            return BAD(context, "%s can only come first in a design, since steps start from it",
                       passdoku_design_word(word));
        if (word == WORD_CHACHA && named.mixed_base)
            return BAD(context, "chacha20 digs no masks, so it has no mixed base");
        if (word == WORD_CHACHA)
            design->kind = CHACHA_BLOCKS;
        if (word >= FIRST_STEP && add_step(context, design, word - FIRST_STEP, rest, end))
            return PASSDOKU_BAD_ARGUMENT;
    }
    return PASSDOKU_OK;
}

static void append(char name[DESIGN_NAME_SIZE], const char *word, int k)
{
    const size_t used = strlen(name);
    snprintf(name + used, DESIGN_NAME_SIZE - used, k ? "%s%s:%d" : "%s%s", used ? "," : "", word,
             k);
}

void design_spell(char name[DESIGN_NAME_SIZE], const struct design *design)
{
    const bool control = design->kind == CHACHA_BLOCKS;
    name[0] = 0;
    if (control || design->count == 0)
        append(name, passdoku_design_word(control ? WORD_CHACHA : WORD_MASK), 0);
    for (int i = 0; i < design->count; i++)
        append(name, design_steps[design->steps[i].index].name, design->steps[i].k);
}

const char *design_base(const struct design *design)
{
    if (design->kind == CHACHA_BLOCKS)
        return NULL;
    return base_names[design->kind == MIXED_MASKS ? BASE_MIXED : BASE_STANDARD];
}
