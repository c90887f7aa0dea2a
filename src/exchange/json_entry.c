#include "exchange/json_entry.h"

#include <stdio.h>
#include <string.h>

#include "exchange/read_layout.h"
#include "read/decode.h"
#include "read/listed.h"

#define REFUSE(context, ...) FAIL(context, PASSDOKU_BAD_ARGUMENT, __VA_ARGS__)

/* ---- Metadata ---- */

static struct span metadata_of(struct buffer *metadata, const json_t *object)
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
    metadata->size = 0;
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
    return buffer_span(metadata);
}

/* ---- The layout ---- */

static bool has_same(const json_t *a, const json_t *b, const char *name)
{
    const json_t *of_a = json_object_get(a, name), *of_b = json_object_get(b, name);
    return of_a == of_b || json_equal(of_a, of_b);
}

static passdoku_status listed_layout(passdoku_context *context, struct json_intake *to,
                                     json_t *object, int cells)
{
    if (to->layout && has_same(object, to->previous, "regions") &&
        has_same(object, to->previous, "cells") && has_same(object, to->previous, "size"))
        return PASSDOKU_OK;
    layout_free(to->layout);
    json_decref(to->previous);
    to->layout = NULL;
    to->previous = json_incref(object);
    return layout_of_json(context, &to->layout, object, 0, (size_t)cells);
}

/* Other programs list just the pieces, and take rows and columns for granted. We name the cells. */
static bool lists_pieces(const struct layout *layout, const json_t *object)
{
    return layout_is_square(layout) && layout->regions == layout->symbols &&
           is_grid_size(layout->symbols) && !json_object_get(object, "cells");
}

static passdoku_status jigsaw_layout(passdoku_context *context, struct layout **layout,
                                     const struct intake *intake, const uint16_t *pieces, int n)
{
    const struct declaration *rules = &intake->file.rules;
    const struct box box = rules->box.rows ? rules->box : box_squarest(n);
    const unsigned variant = intake_variant(intake) | VARIANT_JIGSAW;
    if (*rules->unknown || variant & ~(unsigned)(VARIANT_EXTRAS | VARIANT_JIGSAW) ||
        box_symbols(box) != n)
        return REFUSE(context, "its map of regions does not go with its variant or box");
    const passdoku_status status = variant_check(context, box, variant);
    if (status)
        return status;
    struct layout *boxed = variant_layout(box, variant);
    *layout = boxed ? layout_with_pieces(boxed, pieces) : NULL;
    layout_free(boxed);
    return *layout ? PASSDOKU_OK : FAIL_NO_MEMORY(context);
}

/* The file's own, or that of the options. It stays NULL if the grid's size is enough to find it. */
static passdoku_status find_layout(passdoku_context *context, struct layout **layout,
                                   struct json_intake *to, const struct json_rules *rules,
                                   int cells)
{
    uint16_t pieces[MAX_CELLS];
    if (rules->layout) {
        const passdoku_status status = listed_layout(context, to, rules->layout, cells);
        if (status || !lists_pieces(to->layout, rules->layout)) {
            *layout = status ? NULL : layout_share(to->layout);
            return status;
        }
        for (int cell = 0; cell < to->layout->cells; cell++)
            pieces[cell] = to->layout->regions_of[cell].items[0];
        return jigsaw_layout(context, layout, to->intake, pieces, to->layout->symbols);
    }
    if (rules->map && json_grid_read(&to->map, "", rules->map) && json_grid_is_map(&to->map)) {
        for (int cell = 0; cell < to->map.count; cell++)
            pieces[cell] = to->map.keys[cell];
        return jigsaw_layout(context, layout, to->intake, pieces, to->map.size);
    }
    if (rules->map)
        return REFUSE(context, "its map of regions cannot be read");
    if (!intake_has_shape(to->intake) || intake_variant(to->intake) & VARIANT_JIGSAW)
        return PASSDOKU_OK;
    const struct layout *shape;
    const passdoku_status status = intake_layout(context, &shape, to->intake, (struct box){0});
    *layout = status ? NULL : layout_share(shape);
    return status;
}

static void declare(struct intake *intake, const struct json_rules *rules)
{
    struct declaration *declared = &intake->file.rules;
    if (rules->named.made)
        *declared = rules->named;
    declared->made |= rules->variant != 0;
    declared->variant |= rules->variant;
    if ((declared->variant || intake->variant) && rules->box.rows > 1 && rules->box.columns > 1)
        declared->box = rules->box;
}

/* ---- The cells ---- */

static int spots_of(const struct layout *layout)
{
    return layout->layers * layout->rows * layout->columns;
}

/* The variant of 9×9s that has so many cells, with its gaps or without them, or 0. */
static unsigned shape_of(const struct json_grid *grid)
{
    if (grid->count <= 9 * 9 || grid->top > 9 || (grid->size && grid->clues < 4 * grid->size))
        return 0;
    for (unsigned shape = 1; shape < VARIANT_OWN; shape *= 2) {
        struct layout *layout = shape & VARIANT_SHAPES & ~(unsigned)VARIANT_CUBE
                                    ? variant_layout((struct box){3, 3}, shape)
                                    : NULL;
        const bool fits =
            layout && (layout->cells == grid->count || spots_of(layout) == grid->count);
        layout_free(layout);
        if (fits)
            return shape;
    }
    return 0;
}

/* Returns false if it is no rectangle around the layout, with nothing in the gaps. */
static bool close_gaps(struct json_grid *grid, const struct layout *layout)
{
    int count = 0;
    if (grid->count != spots_of(layout) || grid->count > MAX_CELLS)
        return false;
    for (int spot = 0; spot < grid->count; spot++)
        if (layout->cell_on[spot] == NO_CELL && grid->keys[spot])
            return false;
    for (int spot = 0; spot < grid->count; spot++)
        if (layout->cell_on[spot] != NO_CELL)
            grid->cells[count++] = grid->cells[spot];
    grid->count = count;
    return true;
}

/* People's "size" may also be that of a box, or the number of cells. */
static bool fits_size(const json_t *size, int n)
{
    const char *text = json_string_value(size);
    const double stated =
        text ? token_of(text, strlen(text), (struct symbols){0}).value : json_number_value(size);
    return stated == 0 || stated == n || stated * stated == n || stated == n * n;
}

static passdoku_status check_count(passdoku_context *context, struct json_grid *grid,
                                   const struct layout *layout, struct box box, const json_t *size)
{
    char name[48] = "this grid", variant[VARIANT_TEXT_SIZE];
    if (*grid->name)
        snprintf(name, sizeof name, "\"%.40s\"", grid->name);
    const int n = grid->size, count = grid->count;
    if (*grid->flaw)
        return REFUSE(context, "%s %s", name, grid->flaw);
    if (layout)
        return count == layout->cells || close_gaps(grid, layout)
                   ? PASSDOKU_OK
                   : REFUSE(context, "%s has %d cells, but its layout has %d", name, count,
                            layout->cells);
    const unsigned shape = box.rows || count > MAX_CELLS ? 0 : shape_of(grid);
    if (shape)
        return REFUSE(context, "%s has %d cells, as a %s has; say --variant %s", name, count,
                      variant_spell(variant, shape), variant);
    if (n && fits_size(size, n) && (!box.rows || box_symbols(box) == n))
        return box.rows ? box_check(context, box) : PASSDOKU_OK;
    return REFUSE(context, "%s has %d cells, which %s", name, count,
                  !n                   ? "no sudoku has"
                  : fits_size(size, n) ? "does not fit its box"
                                       : "does not fit its \"size\"");
}

/* Turns the symbols that an ipuz declares into numbers. */
static void apply_charset(struct json_grid *grid, const struct json_rules *rules)
{
    const bool listed = rules->charset && strlen(rules->charset) == (size_t)grid->size;
    const char *empty = json_string_value(rules->empty);
    for (int cell = 0; (listed || empty) && cell < MIN(grid->count, MAX_CELLS); cell++) {
        struct token *token = &grid->cells[cell];
        const char *found =
            listed && token->size == 1 ? strchr(rules->charset, *token->text) : NULL;
        const char *number =
            found ? symbol_name(symbols_numbers(), (int)(found - rules->charset) + 1) : "";
        const bool blank =
            empty && token->size == strlen(empty) && !memcmp(token->text, empty, token->size);
        if (found || blank || (listed && is_zero(token)))
            *token = token_of(number, strlen(number), (struct symbols){0});
        grid->text = NULL;
    }
}

/* Whether it has numbers from 1, and so no symbols to be recognised. */
static bool is_numbered(const struct json_grid *grid)
{
    int zeros = 0, empties = 0;
    for (const struct token *token = grid->cells; token < grid->cells + grid->count; token++) {
        if (token->kind > TOKEN_NUMBER &&
            (token->listed || token->kind == TOKEN_LETTER || token->kind == TOKEN_SIGN))
            return false;
        zeros += is_zero(token);
        empties += token->kind <= TOKEN_EMPTY;
    }
    return !zeros || !empties || zeros > grid->size;
}

static void put_numbers(struct intake *intake, struct entry entry, const struct json_grid *grid,
                        struct box box)
{
    const struct layout *layout = entry.position.layout;
    const int n = layout ? layout->symbols : grid->size;
    uint8_t cells[MAX_CELLS];
    for (int cell = 0; cell < grid->count; cell++) {
        const struct token *token = &grid->cells[cell];
        if ((cells[cell] = token->value) <= n && token->kind <= TOKEN_NUMBER)
            continue;
        intake_fail(intake, entry, entry.line, ", cell %d (r%dc%d): this is no number from 0 to %d",
                    cell + 1, (layout ? layout->spot[cell].row : cell / n) + 1,
                    (layout ? layout->spot[cell].column : cell % n) + 1, n);
        return;
    }
    entry.position.cells = cells;
    if (layout)
        intake_put_laid(intake, entry);
    else
        intake_put(intake, entry, n, box);
}

static void put_symbols(struct intake *intake, struct entry entry, const struct json_grid *grid,
                        struct box box)
{
    const struct layout *layout = entry.position.layout;
    const int n = layout ? layout->symbols : grid->size;
    decode(intake, &(struct sheet){entry, grid->cells, n, box, .layout = layout});
}

static passdoku_status put(passdoku_context *context, struct json_intake *to, struct entry entry,
                           struct json_grid *grid, const struct json_rules *rules,
                           const json_t *size)
{
    const struct layout *layout = entry.position.layout;
    struct box box = rules->box;
    if (!box.rows != !box.columns) /* one side tells the other */
        box = box.rows ? (struct box){box.rows, grid->size / box.rows}
                       : (struct box){grid->size / box.columns, box.columns};
    apply_charset(grid, rules);
    if (grid->text && !layout && !box.rows && !*grid->flaw && (grid->size || !shape_of(grid))) {
        read_characters(to->intake, entry, grid->text, strlen(grid->text), &to->row);
        return PASSDOKU_OK;
    }
    const passdoku_status status = check_count(context, grid, layout, box, size);
    if (status)
        return status;
    if ((layout && !layout_is_square(layout)) || (!grid->text && is_numbered(grid)))
        put_numbers(to->intake, entry, grid, box);
    else
        put_symbols(to->intake, entry, grid, box);
    return PASSDOKU_OK;
}

void json_intake_put(struct json_intake *to, struct entry entry, struct json_grid *grid,
                     const struct json_rules *rules, const json_t *object)
{
    passdoku_context context;
    struct intake *intake = to->intake;
    const struct declaration of_file = intake->file.rules;
    struct layout *layout = NULL;
    declare(intake, rules);
    passdoku_status status = *rules->refusal
                                 ? REFUSE(&context, "%s", rules->refusal)
                                 : find_layout(&context, &layout, to, rules, grid->count);
    entry.metadata = metadata_of(&to->metadata, object);
    entry.position.layout = layout;
    intake->out_of_memory |= status == PASSDOKU_NO_MEMORY || to->metadata.failed;
    if (status || put(&context, to, entry, grid, rules, json_object_get(object, "size")))
        intake_fail(intake, entry, entry.line, ": %s", context.message);
    layout_free(layout);
    intake->file.rules = of_file;
}

void json_intake_free(struct json_intake *to)
{
    row_free(&to->row);
    buffer_free(&to->metadata);
    json_decref(to->previous);
    layout_free(to->layout);
}
