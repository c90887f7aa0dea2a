#include "cli/options/transform.h"

#include <stdlib.h>
#include <string.h>

#include "base/scan.h"
#include "cli/commands.h"

static const struct meaning meanings[OPTIONS] = {
    [OPT_RELABEL] = {.action = RELABEL},
    [OPT_ROTATE] = {.action = TURN},
    [OPT_MIRROR] = {TURN, .turn = MIRROR},
    [OPT_FLIP] = {TURN, .turn = FLIP},
    [OPT_TRANSPOSE] = {TURN, .turn = TRANSPOSE},
    [OPT_SWAP_ROWS] = {SWAP_LINES, .axis = ROWS},
    [OPT_SWAP_COLUMNS] = {SWAP_LINES, .axis = COLUMNS},
    [OPT_SWAP_BANDS] = {SWAP_CHUTES, .axis = ROWS},
    [OPT_SWAP_STACKS] = {SWAP_CHUTES, .axis = COLUMNS},
    [OPT_ROWS] = {REORDER, .axis = ROWS},
    [OPT_COLUMNS] = {REORDER, .axis = COLUMNS},
    [OPT_SHUFFLE] = {.action = SHUFFLE},
};

static bool scan_items(struct transform_step *step, const char *text)
{
    uint64_t number;
    do {
        text += strspn(text, " ");
        if (!scan_number(&text, &number) || number < 1 || number > MAX_SYMBOLS)
            return false;
        if (memchr(step->items, (int)number - 1, (size_t)step->count))
            die(EXIT_TROUBLE, "--%s names %d twice", step->name, (int)number);
        step->items[step->count++] = (uint8_t)(number - 1);
    } while (scan_literal(&text, ","));
    return !*text;
}

const char *const degree_names[] = {"0", "90", "180", "270", NULL};

static unsigned turn_of_degrees(const struct call *call, const char *degrees)
{
    static const unsigned turns[] = {0, TRANSPOSE | MIRROR, FLIP | MIRROR, TRANSPOSE | FLIP};
    struct call one = *call;
    one.values[OPT_ROTATE] = degrees;
    return turns[call_choice(&one, OPT_ROTATE, degree_names, 0)];
}

static void parse_step(struct transform_step *step, const struct call *call, struct use use)
{
    step->name = option_texts[use.option].name;
    step->meaning = meanings[use.option];
    const enum action action = step->meaning.action;
    if (use.option == OPT_ROTATE)
        step->meaning.turn = turn_of_degrees(call, use.value);
    if (action == RELABEL)
        must(call->context, symbols_parse(call->context, &step->labels, use.value), "--relabel");
    if ((action == SWAP_LINES || action == SWAP_CHUTES) &&
        (!scan_items(step, use.value) || step->count != 2))
        die(EXIT_TROUBLE, "--%s needs two numbers from 1 to %d, such as 1,2, not \"%s\"",
            step->name, MAX_SYMBOLS, use.value);
    if (action == REORDER && !scan_items(step, use.value))
        die(EXIT_TROUBLE, "--%s needs numbers from 1 to %d, such as 4,3,1,2, not \"%s\"",
            step->name, MAX_SYMBOLS, use.value);
}

struct transform_steps call_transform_steps(const struct call *call)
{
    struct transform_steps all = {calloc((size_t)call->use_count + 1, sizeof *all.steps), 0, NULL};
    must_have_memory(all.steps);
    for (int i = 0; i < call->use_count; i++)
        if (meanings[call->uses[i].option].action)
            parse_step(&all.steps[all.count++], call, call->uses[i]);
    return all;
}

/* ---- The other way ---- */

/* Whether the items, from `first` on, count up or else down. */
static bool are_in_order(const uint8_t *items, int count, int first, bool reversed)
{
    for (int i = 0; i < count; i++)
        if (items[i] != first + (reversed ? count - 1 - i : i))
            return false;
    return true;
}

static void add_option(struct buffer *text, const char *option)
{
    buffer_printf(text, "%s%s", text->size ? " " : "", option);
}

static void add_list(struct buffer *text, const char *option, const uint8_t *items, int count,
                     int first)
{
    if (are_in_order(items, count, first, false))
        return;
    add_option(text, option);
    for (int i = 0; i < count; i++)
        buffer_printf(text, "%c%d", i ? ',' : ' ', items[i] - first + 1);
}

void spell_as_options(struct buffer *text, const struct transformation *way, int n)
{
    static const char *const turns[2][2][2] = {
        {{NULL, "--mirror"}, {"--flip", "--rotate 180"}},
        {{"--transpose", "--rotate 90"}, {"--rotate 270", "--transpose --rotate 180"}}};
    const bool flipped = are_in_order(way->lines[ROWS], n, 0, true);
    const bool mirrored = are_in_order(way->lines[COLUMNS], n, 0, true);
    if (way->transposed || flipped || mirrored)
        add_option(text, turns[way->transposed][flipped][mirrored]);
    if (!flipped)
        add_list(text, "--rows", way->lines[ROWS], n, 0);
    if (!mirrored)
        add_list(text, "--columns", way->lines[COLUMNS], n, 0);
    add_list(text, "--relabel", way->symbols + 1, n, 1);
    if (!text->size)
        add_option(text, "--rotate 0");
}
