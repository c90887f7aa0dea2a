#include "sudoku/formats/delivery.h"

#include <inttypes.h>
#include <stdio.h>

/* Without its source, since the lines of the grid alone would be another puzzle. */
static void make_error(passdoku_entry *entry, char error[ERROR_SIZE], uint64_t line,
                       const char *why)
{
    snprintf(error, ERROR_SIZE, "line %" PRIu64 ": %.480s", line, why);
    *entry = (passdoku_entry){
        .puzzle = {.style = entry->puzzle.style, .metadata = entry->puzzle.metadata},
        .line = entry->line,
        .error = error,
        .own_symbols = entry->own_symbols};
}

/* Its constraints are those in `held`. */
static void complete(passdoku_parser *parser, passdoku_entry entry)
{
    struct held_entry *held = &parser->held;
    struct buffer *constraints = &held->constraints;
    passdoku_context context;
    if (!entry.error &&
        (add_named(&context, constraints, held->named | named_by_recipe(&entry.puzzle)) ||
         constraints_check(&context, buffer_span(constraints), entry.puzzle.layout)))
        make_error(&entry, held->error, entry.line, context.message);
    else if (!entry.error && constraints->size)
        entry.puzzle.constraints = buffer_span(constraints);
    parser->out_of_memory |= constraints->failed;
    if (parser_goes_on(parser))
        parser->stopped = !parser->handler(parser->user, &entry);
    constraints->size = 0;
}

static void hold(passdoku_parser *parser, const passdoku_entry *entry)
{
    struct held_entry *held = &parser->held;
    passdoku_context context;
    held->source.size = 0; /* which a collection keeps only for an error */
    buffer_add(&held->source, entry->source.bytes, entry->source.size);
    if (held->source.failed ||
        (!held->memory && passdoku_collection_new(&context, &held->memory)) ||
        passdoku_collection_add(&context, held->memory, entry)) {
        parser->out_of_memory = true;
        return;
    }
    held->entry = *passdoku_collection_entry(held->memory, 0);
    held->entry.source = buffer_span(&held->source);
    held->present = true;
}

void deliver(passdoku_parser *parser, const passdoku_entry *entry)
{
    struct held_entry *held = &parser->held;
    const struct span own = entry->puzzle.constraints;
    held_release(parser);
    held->named = parser->named | parser->file.declaration.named;
    if (own.size)
        buffer_add(&held->constraints, own.bytes, own.size);
    if (held->wanted)
        hold(parser, entry);
    else
        complete(parser, *entry);
}

const passdoku_layout *held_layout(const passdoku_parser *parser)
{
    return parser->held.present ? parser->held.entry.puzzle.layout : NULL;
}

void held_fail(passdoku_parser *parser, uint64_t line, const char *why)
{
    if (held_layout(parser))
        make_error(&parser->held.entry, parser->held.error, line, why);
}

void held_release(passdoku_parser *parser)
{
    struct held_entry *held = &parser->held;
    if (!held->present)
        return;
    complete(parser, held->entry);
    passdoku_collection_clear(held->memory);
    held->present = false;
}

void held_free(passdoku_parser *parser)
{
    passdoku_collection_free(parser->held.memory);
    buffer_free(&parser->held.source);
    buffer_free(&parser->held.constraints);
    parser->held = (struct held_entry){0};
}
