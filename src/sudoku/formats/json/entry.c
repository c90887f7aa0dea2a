#include "sudoku/formats/json/entry.h"

#include <string.h>

#include "sudoku/formats/delivery.h"
#include "sudoku/formats/fpuzzles/read.h"
#include "sudoku/formats/json/constraints.h"
#include "sudoku/formats/json/ipuz.h"
#include "sudoku/formats/json/marks.h"
#include "sudoku/formats/json/names.h"
#include "sudoku/formats/read_layout.h"
#include "sudoku/formats/text/decode.h"
#include "sudoku/formats/text/flat.h"
#include "sudoku/formats/text/shape.h"

static void add_metadata(struct buffer *metadata, const json_t *object)
{
    static const struct {
        const char *name;
        enum meta meta;
    } members[] = {
        {"name", META_TITLE},
        {"title", META_TITLE},
        {"uniqueid", META_ID},
        {"id", META_ID},
        {"recipe", META_RECIPE},
        {"key_check", META_KEY_CHECK},
        {"salt", META_SALT},
        {"kdf_memory", META_KDF_MEMORY},
        {"kdf_passes", META_KDF_PASSES},
        {"kdf_lanes", META_KDF_LANES},
    };
    for (size_t i = 0; i < COUNT(members); i++) {
        const json_t *value = json_object_get(object, members[i].name);
        char digits[24] = "";
        if (json_is_integer(value))
            snprintf(digits, sizeof digits, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
        const char *text = json_is_string(value) ? json_string_value(value) : digits;
        metadata_add(metadata, members[i].meta, text, strlen(text));
    }
    const json_t *solution = json_object_get(object, "solution");
    char cells[MAX_CELLS];
    const size_t count = MIN(json_array_size(solution), MAX_CELLS);
    for (size_t i = 0; i < count; i++)
        cells[i] = (char)json_integer_value(json_array_get(solution, i));
    metadata_add(metadata, META_SOLUTION, cells, count);
}

static bool has_same(const json_t *a, const json_t *b, const char *name)
{
    const json_t *of_a = json_object_get(a, name), *of_b = json_object_get(b, name);
    return of_a == of_b || json_equal(of_a, of_b);
}

/* Whether the count of cells cannot tell the layout, as with a samurai or a prime size. */
static bool needs_given_layout(const passdoku_parser *parser)
{
    return (parser->layout && parser->layout->box.rows == 1) ||
           (parser_has_shape(parser) && !(parser_variant(parser) & VARIANT_JIGSAW));
}

/* That of the object with regions, or else one that was given. It stays NULL for a usual n×n. */
static passdoku_status find_layout(passdoku_context *context, const passdoku_layout **layout,
                                   struct json_emitter *emitter, json_t *object)
{
    if (!object)
        return needs_given_layout(emitter->parser)
                   ? parser_layout(context, layout, emitter->parser, (passdoku_box){0})
                   : PASSDOKU_OK;
    if (!emitter->layout || !has_same(object, emitter->previous, "regions") ||
        !has_same(object, emitter->previous, "cells") ||
        !has_same(object, emitter->previous, "size")) {
        passdoku_layout_free(emitter->layout);
        json_decref(emitter->previous);
        emitter->layout = NULL;
        emitter->previous = json_incref(object);
        const passdoku_status status = layout_of_json(context, &emitter->layout, object, 0,
                                                      (size_t)emitter->grid.counts.count);
        if (status)
            return status;
    }
    *layout = emitter->layout;
    /* Other programs list just the pieces, and take rows and columns for granted. */
    if (layout_is_square(*layout) && emitter->layout->regions == emitter->layout->symbols &&
        !json_object_get(object, "cells"))
        return BAD(context, "\"regions\" must list the rows and columns as well as the pieces");
    return PASSDOKU_OK;
}

/* People's "size" may also be that of a box, or the number of cells. */
static bool fits_size(const json_t *size, int n)
{
    const char *text = json_string_value(size);
    const double stated =
        text ? token_of(text, strlen(text), (struct symbols){0}).value : json_number_value(size);
    return stated == 0 || stated == n || stated * stated == n || stated == n * n;
}

static passdoku_status emit_value(passdoku_context *context, struct json_emitter *emitter,
                                  passdoku_entry entry, const struct json_rules *rules,
                                  const json_t *size, const char *name, json_t *value)
{
    struct json_grid *grid = &emitter->grid;
    json_grid_read(grid, value);
    const int n = grid->counts.size, count = grid->counts.count;
    struct token cells[MAX_CELLS];
    struct token_grid tokens = {entry, grid->cells, n, .box = rules->box};
    passdoku_box *box = &tokens.box;
    if (!box->rows != !box->columns) /* one side tells the other */
        *box = box->rows ? (passdoku_box){box->rows, n / box->rows}
                         : (passdoku_box){n / box->columns, box->columns};
    char it[48] = "this grid";
    if (*name)
        snprintf(it, sizeof it, "\"%.40s\"", name);

    passdoku_status status = find_layout(context, &tokens.layout, emitter, rules->layout);
    if (status || *grid->counts.flaw)
        return status ? status : BAD(context, "%s %s", it, grid->counts.flaw);
    const bool as_boxes = grid->counts.in_rows && !grid->counts.repeats && grid->counts.clashes > 1;
    if (strcmp(name, "puzzle") != 0 &&
        (as_boxes || name_has(name, " column col boxes block subgrid ")))
        return BAD(context, "%s may list boxes or columns; if they are rows, name it \"puzzle\"",
                   it);
    if (grid->list.count && json_is_array(value) && !grid->counts.letters)
        for (int i = 0; i < MIN(count, MAX_CELLS); i++)
            grid->cells[i].listed = 0; /* a list of numbers is that, whatever the symbols are */
    if (tokens.layout) {
        const struct row row = {.tokens = grid->cells, .count = count};
        if (count > MAX_CELLS || !fit_shape(cells, tokens.layout, ALL_ROWS, &row))
            return BAD(context, "%s has %d cells, but its layout has %d", it, count,
                       tokens.layout->cells);
        tokens.cells = cells;
        tokens.size = tokens.layout->symbols;
    } else if (!n) {
        return BAD(context, "%s has %d cells, which no sudoku has%s", it, count,
                   shape_advice(emitter->parser, 0, count));
    } else if (!fits_size(size, n) || (box->rows && box_symbols(*box) != n)) {
        return BAD(context, "%s has %d cells, which does not fit its %s", it, count,
                   fits_size(size, n) ? "box" : "\"size\"");
    }
    if (rules->layout) /* which says all there is to say */
        emitter->parser->file.declaration =
            (struct declaration){.made = true, .named = emitter->parser->file.declaration.named};
    decode(emitter->parser, &tokens);
    return PASSDOKU_OK;
}

static passdoku_status emit_empty(passdoku_context *context, struct json_emitter *emitter,
                                  passdoku_entry entry, const struct json_rules *rules,
                                  const json_t *size)
{
    if (!is_whole_number(size, MIN_SYMBOLS, MAX_SYMBOLS))
        return BAD(context, "without a \"puzzle\", \"size\" must be a number from %d to %d",
                   MIN_SYMBOLS, MAX_SYMBOLS);
    const int n = (int)json_number_value(size);
    const passdoku_layout *layout = NULL;
    emitter->grid.counts.count = 0; /* so that the layout decides */
    passdoku_status status = find_layout(context, &layout, emitter, rules->layout);
    if (status)
        return status;
    if (layout && layout->symbols != n)
        return BAD(context, "\"size\" is %d, but its layout has %d symbols", n, layout->symbols);
    json_t *zeros = json_array();
    for (int cell = 0; !status && cell < (layout ? layout->cells : n * n); cell++)
        status =
            json_array_append_new(zeros, json_integer(0)) ? FAIL_NO_MEMORY(context) : PASSDOKU_OK;
    if (!status)
        status = emit_value(context, emitter, entry, rules, size, "puzzle", zeros);
    json_decref(zeros);
    return status;
}

/* Gives the puzzle that is held its constraints and marks, and lets it go. */
static void finish_held(passdoku_parser *parser, const struct json_rules *rules)
{
    const passdoku_layout *layout = held_layout(parser);
    struct buffer *constraints = &parser->held.constraints;
    passdoku_context context;
    passdoku_status status = layout && rules->ipuz
                                 ? cages_of_ipuz(&context, constraints, rules->ipuz, layout)
                                 : PASSDOKU_OK;
    for (int i = rules->lists; layout && !status && i--;) /* its own first, to keep their numbers */
        status = constraints_of_json(&context, constraints, rules->constraints[i], layout);
    uint64_t marks[MAX_CELLS];
    if (layout && !status && rules->marks) {
        status = marks_of_json(&context, marks, rules->marks, layout);
        parser->held.entry.puzzle.marks = marks;
    }
    if (status)
        held_fail(parser, parser->held.entry.line, context.message);
    held_release(parser);
}

void json_emit(struct json_emitter *emitter, passdoku_entry entry, const struct json_rules *rules,
               json_t *object, const char *name, json_t *value)
{
    passdoku_parser *parser = emitter->parser;
    struct declaration *declared = &parser->file.declaration;
    const struct declaration of_file = *declared;
    if (rules->named.made)
        *declared = rules->named;
    declared->named = of_file.named | rules->named.named;
    if (!json_object_get(object, "recipe")) /* its own becomes metadata, and is heeded as that */
        declared->named |= rules->of_recipe;
    parser->held.wanted = rules->lists || rules->ipuz || rules->marks;
    if ((declared->variant || parser->variant) && rules->box.rows > 1 && rules->box.columns > 1)
        declared->box = rules->box;
    add_metadata(&parser->metadata, object);

    passdoku_context context;
    passdoku_status status = PASSDOKU_OK;
    const char *text = json_string_value(value);
    if (*rules->refusal)
        status = BAD(&context, "%s", rules->refusal);
    else if (!value)
        status = emit_empty(&context, emitter, entry, rules, json_object_get(object, "size"));
    else if (is_fpuzzles(value))
        read_fpuzzles(parser, entry, value);
    else if (text && !strpbrk(text, SEPARATORS) && !rules->layout && !rules->box.rows &&
             !rules->box.columns)
        read_characters(parser, entry, text, json_string_length(value), &emitter->row);
    else
        status = emit_value(&context, emitter, entry, rules, json_object_get(object, "size"), name,
                            value);
    if (status)
        emit_failure(parser, entry, status, &context);
    if (parser->held.wanted)
        finish_held(parser, rules);
    parser->held.wanted = false;
    *declared = of_file;
}

void json_emitter_free(struct json_emitter *emitter)
{
    row_free(&emitter->row);
    json_decref(emitter->previous);
    passdoku_layout_free(emitter->layout);
}
