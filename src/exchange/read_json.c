/*
 * Objects, one on each line, indented, or in a list. They are cut apart here and parsed one by
 * one, so that memory stays flat and a broken one costs no other.
 */
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "exchange/read_any.h"
#include "exchange/read_layout.h"
#include "read/listed.h"
#include "seed/recipe.h"

struct json_reader {
    struct intake *intake;
    struct feed *feed;
    uint64_t line;
    struct row scratch;
    json_t *previous;      /* the last object with regions, */
    struct layout *layout; /* and their layout, which the next one is likely to have too */
};

/* From "box", else from "recipe", else zeros. Returns false if it is not valid. */
static bool find_box(passdoku_context *context, struct box *box, const json_t *object)
{
    const json_t *member = json_object_get(object, "box");
    const char *text = json_string_value(member),
               *line = json_string_value(json_object_get(object, "recipe"));
    struct recipe recipe = {0};
    if (member) {
        context_set_message(context, "\"box\" must be a text such as \"2x3\"");
        return text && scan_box(&text, box) && !*text && !box_check(context, *box);
    }
    const bool valid = !line || !recipe_parse(context, &recipe, line);
    *box = recipe.box;
    return valid;
}

/* A list of rows is as good as a flat one. */
static json_t *flatten(json_t *list)
{
    if (!json_is_array(json_array_get(list, 0)))
        return json_incref(list);
    json_t *flat = json_array();
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_array_size(json_array_get(list, i)) == json_array_size(list))
            json_array_extend(flat, json_array_get(list, i));
    return flat;
}

/* 0 if it is empty, and -1 if it is no number up to `most`. It may stand in quotes. */
static int number_of(const json_t *value, int most)
{
    double number = json_is_number(value) || json_is_null(value) ? json_number_value(value) : 0.5;
    if (json_is_string(value)) {
        const struct token token =
            token_of(json_string_value(value), json_string_length(value), (struct symbols){0});
        number = token.kind <= TOKEN_NUMBER ? token.value : number;
    }
    if (number == -1)
        return 0;
    return number >= 0 && number <= most && number == (int)number ? (int)number : -1;
}

/* Hands in the error if one is no clue. The entry has its layout unless it is an n×n. */
static bool take_clues(uint8_t *cells, struct intake *intake, struct entry entry,
                       const json_t *list, int n)
{
    for (int cell = 0; cell < (int)json_array_size(list); cell++) {
        const int clue = number_of(json_array_get(list, (size_t)cell), n);
        cells[cell] = (uint8_t)clue;
        if (clue >= 0)
            continue;
        const struct layout *layout = entry.position.layout;
        intake_fail(intake, entry, entry.line, ", cell %d (r%dc%d): this is no number from 0 to %d",
                    cell + 1, (layout ? layout->spot[cell].row : cell / n) + 1,
                    (layout ? layout->spot[cell].column : cell % n) + 1, n);
        return false;
    }
    return true;
}

static void read_list(struct intake *intake, struct entry entry, const json_t *object,
                      const json_t *list)
{
    const int n = grid_size_of(json_array_size(list));
    const json_t *size = json_object_get(object, "size");
    passdoku_context context;
    struct box box;
    if (!find_box(&context, &box, object)) {
        intake_fail(intake, entry, entry.line, ": %s", context.message);
        return;
    }
    const bool sized = !size || json_is_null(size) || number_of(size, n) == n;
    if (!n || !sized || (box.rows && box_symbols(box) != n)) {
        intake_fail(intake, entry, entry.line, ": \"puzzle\" has %zu cells, which %s",
                    json_array_size(list),
                    !n      ? "no sudoku has"
                    : sized ? "does not fit its box"
                            : "does not fit its \"size\"");
        return;
    }
    uint8_t cells[MAX_CELLS];
    entry.position.cells = cells;
    if (take_clues(cells, intake, entry, list, n))
        intake_put(intake, entry, n, box);
}

static bool has_same(const json_t *a, const json_t *b, const char *name)
{
    const json_t *of_a = json_object_get(a, name), *of_b = json_object_get(b, name);
    return of_a == of_b || json_equal(of_a, of_b);
}

/* The object's own, or else the one that the options give. */
static passdoku_status find_layout(passdoku_context *context, struct json_reader *reader,
                                   json_t *object, size_t cells)
{
    if (reader->layout && json_object_get(object, "regions") &&
        has_same(object, reader->previous, "regions") &&
        has_same(object, reader->previous, "cells") && has_same(object, reader->previous, "size"))
        return PASSDOKU_OK;
    layout_free(reader->layout);
    json_decref(reader->previous);
    reader->layout = NULL;
    reader->previous = json_incref(object);
    if (json_object_get(object, "regions"))
        return layout_of_json(context, &reader->layout, object, 0, cells);
    const struct layout *named;
    const passdoku_status status = intake_layout(context, &named, reader->intake, (struct box){0});
    reader->layout = status ? NULL : layout_share(named);
    return status;
}

static void read_laid(struct json_reader *reader, struct entry entry, json_t *object,
                      const json_t *list)
{
    passdoku_context context;
    const size_t count = json_array_size(list);
    passdoku_status status = find_layout(&context, reader, object, count);
    reader->intake->out_of_memory |= status == PASSDOKU_NO_MEMORY;
    if (!status && count != (size_t)reader->layout->cells)
        status =
            FAIL(&context, PASSDOKU_BAD_ARGUMENT, "\"puzzle\" has %zu cells, but its layout has %d",
                 count, reader->layout->cells);
    uint8_t cells[MAX_CELLS];
    entry.position = (struct position){reader->layout, cells, NULL};
    if (status)
        intake_fail(reader->intake, entry, entry.line, ": %s", context.message);
    else if (take_clues(cells, reader->intake, entry, list, reader->layout->symbols))
        intake_put_laid(reader->intake, entry);
}

/* This spares a plain puzzle's recipe, which find_box parses anyway, a second parse. */
static bool names_variant(const char *recipe)
{
    return strstr(recipe, " variant=") || strstr(recipe, " layout=");
}

/* What an object without regions says of its layout, in "variant" or else in its recipe. */
static void take_declaration(struct declaration *rules, const json_t *object, unsigned asked)
{
    passdoku_context context;
    const json_t *variant = json_object_get(object, "variant");
    const char *line = json_string_value(json_object_get(object, "recipe"));
    struct recipe recipe;
    if (line && names_variant(line) && !recipe_parse(&context, &recipe, line))
        *rules =
            (struct declaration){true, .variant = recipe.has_layout ? VARIANT_OWN : recipe.variant};
    else if (json_is_string(variant))
        *rules = declaration_of(json_string_value(variant));
    else if (json_is_array(variant) || json_is_object(variant))
        *rules = (struct declaration){true, .unknown = "a list or object"};
    struct box box;
    if ((rules->variant || asked) && find_box(&context, &box, object) && box.rows > 1)
        rules->box = box;
}

static void read_puzzle(struct json_reader *reader, struct entry entry, json_t *object)
{
    struct intake *intake = reader->intake;
    json_t *puzzle = json_object_get(object, "puzzle");
    const bool laid = json_object_get(object, "regions") ||
                      (intake_has_shape(intake) && !(intake_variant(intake) & VARIANT_JIGSAW));
    if (json_is_string(puzzle) && !json_object_get(object, "regions")) {
        read_characters(intake, entry, json_string_value(puzzle), json_string_length(puzzle),
                        &reader->scratch);
    } else if (json_is_array(puzzle)) {
        json_t *list = flatten(puzzle);
        if (laid)
            read_laid(reader, entry, object, list);
        else
            read_list(intake, entry, object, list);
        json_decref(list);
    } else {
        intake_fail(intake, entry, entry.line, ": this object has no list named \"puzzle\"");
    }
}

static void read_object(struct json_reader *reader, struct entry entry, json_t *object)
{
    struct declaration *rules = &reader->intake->file.rules;
    const struct declaration of_file = *rules;
    if (!json_object_get(object, "regions"))
        take_declaration(rules, object, reader->intake->variant);
    read_puzzle(reader, entry, object);
    *rules = of_file;
}

/* The remarks ahead may say what follows, as they do in plain text. */
static void heed_remarks(struct json_reader *reader, size_t size)
{
    const char *text = feed_ahead(reader->feed);
    for (size_t at = 0, length; at < size; at += length + 1) {
        char line[128];
        for (length = 0; at + length < size && !strchr("\r\n", text[at + length]);)
            length++;
        snprintf(line, sizeof line, "%.*s", (int)length, text + at);
        if (strchr(line, '#'))
            declare_by_comment(&reader->intake->file.rules, line);
    }
}

static bool ends_line(struct feed *feed, size_t at)
{
    const int c = feed_peek(feed, at);
    return c == '\r' || (c == '\n' && (at ? feed_peek(feed, at - 1) != '\r' : !feed->after_cr));
}

static void pass(struct json_reader *reader, size_t size)
{
    for (size_t at = 0; at < size; at++)
        reader->line += ends_line(reader->feed, at);
    reader->feed->after_cr = feed_peek(reader->feed, size - 1) == '\r';
    reader->feed->at += size;
}

/* The bytes of the object ahead. A broken one ends where a line starts with the next. */
static size_t measure(struct feed *feed)
{
    bool quoted = false, escaped = false;
    size_t size = 0;
    for (int depth = 0, last = 0, c; size <= MAX_LINE && (c = feed_peek(feed, size)) >= 0;
         last = c) {
        if (c == '{' && (last == '\n' || last == '\r'))
            break;
        size++;
        quoted = c != '\n' && c != '\r' && (quoted != (c == '"' && !escaped));
        escaped = quoted && c == '\\' && !escaped;
        depth += quoted ? 0 : (c == '{') - (c == '}');
        if (depth == 0 && !quoted && (c == '}' || c == '\n' || c == '\r'))
            break;
    }
    return size;
}

size_t measure_remarks(struct feed *feed)
{
    size_t at = 0;
    for (bool within = false; at < MAX_LINE; at++) {
        const int c = feed_peek(feed, at);
        if (c <= 0 || !(within || strchr(" \t\r\n#/`", c)))
            break;
        within = c != '\r' && c != '\n' && (within || c > ' ');
    }
    return at;
}

void read_json(struct intake *intake, struct feed *feed)
{
    struct json_reader reader = {intake, feed, .line = 1};
    for (int c, opened = 0; !intake->out_of_memory && (c = feed_peek(feed, 0)) >= 0;) {
        opened = c == '{' ? 0 : MAX(opened + (c == '[') - (c == ']'), 0);
        if (opened > JSON_PARSER_MAX_DEPTH) {
            intake_fail(intake,
                        (struct entry){.style = style_of(NOTATION_JSON), .line = reader.line},
                        reader.line, ": lists are nested too deeply; the rest is not read");
            break;
        }
        const size_t between = strchr(",[]\x1A", c) ? 1 : measure_remarks(feed);
        if (between) {
            heed_remarks(&reader, between);
            pass(&reader, between);
            continue;
        }
        const struct entry entry = {.style = style_of(NOTATION_JSON), .line = reader.line};
        const size_t size = measure(feed);
        if (feed->status)
            break;
        if (size > MAX_LINE) {
            intake_fail(intake, entry, entry.line,
                        ": an object of over %d MiB; the rest is not read", MAX_LINE_MIB);
            break;
        }
        struct span text = span_of(feed_ahead(feed), size);
        take_bom(&text); /* where files were joined */
        json_error_t error;
        json_t *object =
            json_loadb((const char *)text.bytes, text.size, JSON_REJECT_DUPLICATES, &error);
        if (object)
            read_object(&reader, entry, object);
        else
            intake_fail(intake, entry, entry.line, ": not valid JSON: %s", error.text);
        json_decref(object);
        pass(&reader, size);
    }
    row_free(&reader.scratch);
    json_decref(reader.previous);
    layout_free(reader.layout);
}
