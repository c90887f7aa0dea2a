/* Steps as JSON. */
#include "base/context.h"
#include "base/json.h"
#include "sudoku/explain/techniques/constrained/rivals.h"
#include "sudoku/explain/words.h"

static void put_group(struct buffer *json, const char *name, const struct group *group)
{
    json_put_shorts(json, name, group->items, group->count);
}

/* Leaves the object open. */
static void open_candidate(struct buffer *json, struct candidate candidate)
{
    json_open(json, NULL, '{');
    json_put_integer(json, "cell", candidate.cell);
    json_put_integer(json, "symbol", candidate.symbol + 1);
}

static void put_candidate(struct buffer *json, struct candidate candidate)
{
    open_candidate(json, candidate);
    json_close(json, '}');
}

static void put_constraint(struct buffer *json, const char *name, const passdoku_step *step,
                           int number)
{
    json_put_constraint(json, name, step->marks->constraints->list[number]);
}

static void put_constraints(struct buffer *json, const passdoku_step *step)
{
    json_open(json, "constraints", '[');
    for (int i = 0; i < step->constraints.count; i++)
        put_constraint(json, NULL, step, step->constraints.items[i]);
    json_close(json, ']');
}

/* The indexes of the links from which one follows. */
static void put_premises(struct buffer *json, const struct link *links, int index)
{
    json_open(json, "from", '[');
    if (links[index].cause != SUPPOSED && links[index].holds) {
        int first = index;
        while (first > 0 && !links[first - 1].holds)
            first--;
        while (first < index)
            json_put_integer(json, NULL, first++);
    } else if (links[index].cause != SUPPOSED) {
        json_put_integer(json, NULL, links[index].cause);
    }
    json_close(json, ']');
}

static void put_links(struct buffer *json, const passdoku_step *step)
{
    json_open(json, "links", '[');
    for (int i = 0; i < step->link_count; i++) {
        const struct link *link = &step->links[i];
        open_candidate(json, link->candidate);
        json_put_boolean(json, "holds", link->holds);
        put_premises(json, step->links, i);
        if (link->region != NO_REGION)
            json_put_integer(json, "region", link->region);
        const int constraint = constraint_behind(step, link);
        if (constraint != NO_CONSTRAINT)
            put_constraint(json, "constraint", step, constraint);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void put_conclusion(struct buffer *json, const passdoku_step *step)
{
    json_open(json, "placements", '[');
    if (step->places && !step->strike_count)
        put_candidate(json, step->placement);
    for (const struct strike *at = step->strikes; at < step->strikes + step->strike_count; at++)
        if (at->fills)
            put_candidate(json, (struct candidate){at->cell, at->fills - 1});
    json_close(json, ']');
    json_open(json, "eliminations", '[');
    for (int i = 0; i < step->strike_count; i++) {
        struct strike strike = step->strikes[i];
        while (strike.symbols)
            put_candidate(json, (struct candidate){strike.cell, take_lowest(&strike.symbols)});
    }
    json_close(json, ']');
}

passdoku_status passdoku_step_json(passdoku_context *context, const char **json,
                                   const passdoku_step *step)
{
    struct buffer *out = context_text(context), sentence = {0};
    say_step(&sentence, step);
    json_open(out, NULL, '{');
    json_put_text(out, "technique", techniques[step->technique].name);
    json_put_text(out, "tier", passdoku_tier_name(techniques[step->technique].tier));
    json_put_name(out, "rating");
    say_rating(out, step->rating);
    json_put_buffer(out, "text", &sentence);
    put_group(out, "cells", &step->cells);
    put_group(out, "others", &step->others);
    put_group(out, "regions", &step->regions);
    put_group(out, "covers", &step->covers);
    json_put_set(out, "symbols", step->symbols | step->other_symbols);
    put_links(out, step);
    if (step->marks->constraints)
        put_constraints(out, step);
    put_conclusion(out, step);
    json_close(out, '}');
    return context_lend(context, json);
}
