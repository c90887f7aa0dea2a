/*
 * Walks a text of JSON and hands in each puzzle in it. A value is parsed whole if it can be. If its
 * puzzles lie further down, or it is too long or broken, its items are then read one by one in the
 * same way. So each puzzle has its line, memory stays flat, and a broken object costs no other.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "exchange/json_entry.h"
#include "exchange/json_names.h"
#include "exchange/json_record.h"
#include "exchange/json_text.h"
#include "exchange/read_any.h"

enum { MAX_DEPTH = 32, MOST_MEASURED_AGAIN = 64 * MAX_LINE };

struct json_reader {
    struct intake *intake;
    struct feed *feed;
    uint64_t line, offset, measured_again;
    uint64_t puzzles, faults; /* so far; the latter of the syntax */
    bool by_lines;            /* a line was cut short, so this is a file of lines */
    bool complained;          /* of a value without a puzzle */
    bool stopped;
    struct json_record record;
    struct json_intake to;
};

static void read_value(struct json_reader *reader, struct json_scope scope, const char *name,
                       json_t *parsed, bool expected);

static struct entry entry_at(uint64_t line)
{
    return (struct entry){.style = style_of(NOTATION_JSON), .line = line};
}

#define FAIL_AT(reader, line, ...) intake_fail((reader)->intake, entry_at(line), line, __VA_ARGS__)

/* ---- Moving on ---- */

static void stop(struct json_reader *reader, const char *why)
{
    if (!reader->stopped)
        FAIL_AT(reader, reader->line, ": %s; the rest is not read", why);
    reader->stopped = true;
}

static void pass(struct json_reader *reader, size_t size)
{
    struct feed *feed = reader->feed;
    const char *text = feed_ahead(feed);
    if (!size)
        return;
    for (const char *at = text; (at = memchr(at, '\r', size - (size_t)(at - text))); at++)
        reader->line++;
    for (const char *at = text; (at = memchr(at, '\n', size - (size_t)(at - text))); at++)
        reader->line += at > text ? at[-1] != '\r' : !feed->after_cr;
    feed->after_cr = text[size - 1] == '\r';
    feed->at += size;
    reader->offset += size;
}

/* The remarks ahead may say what follows, as they do in plain text. */
static void heed_remarks(struct json_reader *reader, size_t size)
{
    const char *text = feed_ahead(reader->feed);
    for (size_t at = 0, length; at < size; at += length + 1) {
        char line[128];
        for (length = 0; at + length < size && !strchr("\r\n", text[at + length]);)
            length++;
        if (!memchr(text + at, '#', length))
            continue;
        snprintf(line, sizeof line, "%.*s", (int)length, text + at);
        declare_by_comment(&reader->intake->file.rules, line);
    }
}

/* Passes remarks and these characters. Returns the next one, or -1 if no more is to be read. */
static int skip(struct json_reader *reader, const char *characters)
{
    for (int c; (c = feed_peek(reader->feed, 0)) >= 0;) {
        if (reader->stopped || reader->feed->status || reader->intake->out_of_memory)
            break;
        const size_t size = c && strchr(characters, c) ? 1 : measure_remarks(reader->feed, 0);
        if (!size)
            return c;
        heed_remarks(reader, size);
        pass(reader, size);
    }
    return -1;
}

/* ---- Item by item ---- */

/* If any item has a puzzle, each is expected to. `known` is the `whole` list, or its outline. */
static void read_items(struct json_reader *reader, struct json_scope scope, json_t *known,
                       bool whole)
{
    const bool expected = holds_puzzle(&reader->record.scratch, "", known, scope.solved);
    int c;
    pass(reader, 1);
    for (size_t i = 0; (c = skip(reader, ",")) >= 0 && c != ']' && c != '}'; i++)
        read_value(reader, scope, "", whole ? json_array_get(known, i) : NULL, expected);
    pass(reader, c == ']');
}

/* Whether a 9×9 is the same puzzle without them. */
static bool is_plain(const struct json_rules *rules)
{
    return !*rules->refusal && !rules->variant && !rules->layout && !rules->named.made &&
           rules->box.rows <= 3 && (!rules->box.columns || rules->box.columns == 3);
}

/* A rule beyond the outline comes after puzzles have been handed in. */
static void check_late_member(struct json_reader *reader, struct json_rules rules, const char *name)
{
    const size_t size = measure_value(reader->feed, 0, false).size;
    json_t *value = size > MAX_LINE ? NULL : parse_value(feed_ahead(reader->feed), size, NULL);
    json_t *object = json_pack("{so*}", name, value);
    if (value && !holds_puzzle(&reader->record.scratch, name, value, false) &&
        heed_member(&rules, object, name, value) && !is_plain(&rules)) {
        FAIL_AT(reader, reader->line,
                ": \"%.40s\" comes too late for the puzzles above, which were read without it; put "
                "it before them",
                name);
        reader->stopped = true;
    }
    json_decref(object);
}

/* Reads those in `rest`, and those that `known` lacks. Returns whether the object is closed. */
static bool read_members(struct json_reader *reader, struct json_scope scope, const json_t *known,
                         const json_t *rest, bool whole)
{
    int c;
    json_t *key;
    pass(reader, 1);
    for (size_t at = 0; (c = skip(reader, ",")) >= 0 && (key = parse_name(reader->feed, &at));
         at = 0) {
        const char *name = json_string_value(key);
        json_t *value = json_object_get(known, name);
        pass(reader, at);
        if (!value)
            check_late_member(reader, scope.rules, name);
        if (!value || is_stand_in(value) || json_object_get(rest, name))
            read_value(reader, scope, name, whole ? value : NULL, false);
        else
            pass(reader, measure_value(reader->feed, 0, false).size);
        json_decref(key);
    }
    pass(reader, c == '}');
    return c == '}';
}

/* ---- Values ---- */

/* A file of something else gets one error, not one for each line. */
static void complain(struct json_reader *reader, uint64_t line, const json_t *value)
{
    if (reader->complained && !reader->puzzles && !json_object_get(value, "error"))
        return;
    reader->complained = true;
    if (json_is_object(value))
        FAIL_AT(reader, line, ": this object has no list named \"puzzle\", nor any other grid");
    else if (json_is_object(json_array_get(value, 0)) && grid_size_of(json_array_size(value)))
        FAIL_AT(reader, line,
                ": these %zu objects may be cells, but no \"value\" gives their clues",
                json_array_size(value));
    else
        FAIL_AT(reader, line, ": this is no grid, and holds none");
}

static void put_record(struct json_reader *reader, const struct json_scope *scope, json_t *value)
{
    const struct json_record *record = &reader->record;
    for (int i = 0; i < record->count; i++) {
        struct json_rules rules = scope->rules;
        if (strcmp(record->puzzles[i]->name, "puzzle") != 0)
            heed_kind(&rules, record->puzzles[i]->name);
        json_intake_put(&reader->to, entry_at(reader->line), record->puzzles[i], &rules,
                        record->count == 1 ? value : NULL);
        reader->puzzles++;
    }
}

static void read_whole(struct json_reader *reader, struct json_scope scope, const char *name,
                       json_t *value, size_t size)
{
    struct json_record *record = &reader->record;
    find_puzzles(record, &scope, name, value);
    put_record(reader, &scope, value);
    json_t *rest = record->rest;
    if (json_object_size(rest))
        read_members(reader, scope, value, rest, true);
    else if (!record->count && json_is_array(value) &&
             holds_puzzle(&record->scratch, "", value, scope.solved))
        read_items(reader, scope, value, true);
    else
        pass(reader, size);
    json_decref(rest);
}

static void fault(struct json_reader *reader, uint64_t line, const char *why)
{
    FAIL_AT(reader, line, ": not valid JSON: %s", why);
    reader->faults++;
}

/* Each part of a broken object that is read on its own is measured again, which must not go on. */
static void abandon(struct json_reader *reader, uint64_t end, bool too_long)
{
    const int next = skip(reader, "");
    const size_t left = end > reader->offset ? (size_t)(end - reader->offset) : 0;
    const bool ended = next == '{' || next == ']'; /* only its brace is missing */
    if (next < 0)
        return;
    if (ended ? (reader->measured_again += left) > MOST_MEASURED_AGAIN : too_long)
        stop(reader, "this is too broken");
    else if (!ended)
        pass(reader, left);
}

/* Its own grids are not read: what is missing of it may be their rules. `error` may be NULL. */
static void read_object_in_part(struct json_reader *reader, struct json_scope scope,
                                json_t *outline, size_t size, const char *error)
{
    const uint64_t line = reader->line, faults = reader->faults, end = reader->offset + size;
    find_puzzles(&reader->record, &scope, "", outline);
    json_t *rest = reader->record.rest;
    if (reader->record.count && !error)
        FAIL_AT(reader, line, ": a puzzle in an object of over %d MiB", MAX_LINE_MIB);
    const bool closed = read_members(reader, scope, outline, rest, false);
    if ((error || !closed) && reader->faults == faults && !reader->stopped && !reader->feed->status)
        fault(reader, line, error ? error : "this object does not end as it should");
    if (!closed)
        abandon(reader, end, !error);
    json_decref(rest);
}

static void read_in_part(struct json_reader *reader, struct json_scope scope, size_t size,
                         const char *error)
{
    json_t *outline = parse_outline(reader->feed);
    if (json_is_object(outline))
        read_object_in_part(reader, scope, outline, size, error);
    else
        read_items(reader, scope, outline, false);
    json_decref(outline);
}

/* The object may be a line that was cut short, and then the next line is no part of it. */
static struct extent measure_ahead(struct json_reader *reader, bool outermost)
{
    const bool object = feed_peek(reader->feed, 0) == '{';
    const struct extent extent =
        measure_value(reader->feed, 0, object ? reader->by_lines : outermost);
    if (!object || extent.closed || !extent.has_line || extent.size > MAX_LINE)
        return extent;
    reader->by_lines = true;
    return measure_value(reader->feed, 0, true);
}

/* Returns the value if it could be parsed whole, for the caller to free. */
static json_t *read_extent(struct json_reader *reader, struct json_scope scope, const char *name,
                           struct extent extent, json_t *parsed)
{
    json_error_t error;
    const bool too_long = extent.size > MAX_LINE;
    json_t *value = parsed || too_long ? json_incref(parsed)
                                       : parse_value(feed_ahead(reader->feed), extent.size, &error);
    if (value) {
        read_whole(reader, scope, name, value, extent.size);
    } else if (too_long || extent.nested) {
        read_in_part(reader, scope, extent.size, too_long ? NULL : error.text);
    } else {
        fault(reader, reader->line, error.text);
        pass(reader, extent.size);
    }
    return value;
}

/*
 * It is `parsed` already if it lies in a value that is. If a puzzle is `expected`, its lack is an
 * error, unless a short label stands in its place.
 */
static void read_value(struct json_reader *reader, struct json_scope scope, const char *name,
                       json_t *parsed, bool expected)
{
    _Static_assert(MAX_LINE_MIB == 1, "the messages name it");
    const uint64_t line = reader->line, entries = reader->intake->file.entries;
    const struct extent extent =
        parsed ? measure_value(reader->feed, 0, false) : measure_ahead(reader, !scope.depth);
    const bool too_long = extent.size > MAX_LINE,
               scalar = extent.first != '{' && extent.first != '[';
    if (++scope.depth > MAX_DEPTH)
        stop(reader,
             too_long ? "a value of over 1 MiB is nested too deeply" : "this is nested too deeply");
    else if (too_long && scalar)
        stop(reader, "a value of over 1 MiB");
    if (reader->feed->status || reader->stopped)
        return;
    scope.solved |= role_of(name) == ROLE_SOLUTION;
    heed_kind(&scope.rules, name);
    json_t *value = read_extent(reader, scope, name, extent, parsed);
    const bool label = scalar && scope.depth > 1 && extent.size < MIN_SYMBOLS * MIN_SYMBOLS;
    if (expected && !label && reader->intake->file.entries == entries && !reader->feed->status)
        complain(reader, line, value);
    json_decref(value);
}

void read_json(struct intake *intake, struct feed *feed)
{
    struct json_reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        intake->out_of_memory = true;
        return;
    }
    reader->intake = reader->to.intake = intake;
    reader->feed = feed;
    reader->line = 1;
    reader->record.scratch.list = intake->symbols;
    for (size_t i = 0; i < COUNT(reader->record.grids); i++)
        reader->record.grids[i].list = intake->symbols;
    /* What may stand between values: ipuz(...); and the marks of files that were joined. */
    while (skip(reader, ",]);\x1A\xEF\xBB\xBF") >= 0)
        if (has_text(feed, 0, "ipuz("))
            pass(reader, strcspn(feed_ahead(feed), "(") + 1);
        else
            read_value(reader, (struct json_scope){0}, "", NULL, true);
    json_intake_free(&reader->to);
    free(reader);
}
