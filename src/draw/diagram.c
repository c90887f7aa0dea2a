#include "draw/diagram.h"

#include <stdlib.h>

#include "base/context.h"
#include "passdoku/draw.h"
#include "platform/crypto.h"

/* ---- How each region is shown ---- */

passdoku_status passdoku_draw_check_layout(passdoku_context *context, const passdoku_layout *layout)
{
    const unsigned plain = plain_looks(layout);
    for (int cell = 0; cell < layout->cells; cell++) {
        int tags = 0;
        for (int i = 0; i < layout->regions_of[cell].count; i++)
            tags += region_look(layout, plain, layout->regions_of[cell].items[i]) == IN_TAGGED;
        if (tags > MAX_TAGS)
            return FAIL(context, PASSDOKU_BAD_ARGUMENT,
                        "a picture can mark %d regions in a cell, and this layout has more; use "
                        "grid or json",
                        MAX_TAGS);
    }
    return PASSDOKU_OK;
}

static struct diagram_cell *cell_on(struct diagram *diagram, struct place place)
{
    return &diagram->cells[(place.layer * diagram->rows + place.row) * diagram->columns +
                           place.column];
}

static void add_tag(struct diagram_cell *cell, uint16_t tag)
{
    int corner = 0;
    while (corner < MAX_TAGS - 1 && cell->tags[corner])
        corner++;
    cell->tags[corner] = tag;
}

static void mark_regions(struct diagram *diagram, const passdoku_layout *layout)
{
    const unsigned plain = plain_looks(layout);
    uint16_t tags = 0;
    for (int region = 0; region < layout->regions; region++) {
        const unsigned flag = region_look(layout, plain, region);
        diagram->within |= flag;
        if (flag == IN_TAGGED)
            tags++;
        for (int i = 0; i < layout->cells_in[region].count; i++) {
            struct diagram_cell *cell =
                cell_on(diagram, layout->place[layout->cells_in[region].items[i]]);
            cell->within |= (uint16_t)flag;
            if (flag == IN_TAGGED)
                add_tag(cell, tags);
        }
    }
}

/* ---- Diagrams ---- */

static void fill_cells(struct diagram *diagram, const passdoku_puzzle *puzzle,
                       const uint8_t *solution)
{
    const passdoku_layout *layout = puzzle->layout;
    const passdoku_box box = layout->box;
    const bool outlined = plain_looks(layout) & IN_TILE;
    for (int cell = 0; cell < layout->cells; cell++) {
        const struct place place = layout->place[cell];
        const uint8_t clue = puzzle->clues[cell];
        *cell_on(diagram, place) = (struct diagram_cell){
            .marks = puzzle->marks && !clue ? puzzle->marks[cell] : 0,
            .tile = (int16_t)(outlined ? outline_of(layout, cell) : layout->tile[cell]),
            .clue = clue,
            .answer = solution && !clue ? solution[cell] : 0,
            .place = (uint8_t)(place.row % box.rows * box.columns + place.column % box.columns),
            .is_cell = true,
        };
    }
}

struct diagram *diagram_new(const passdoku_puzzle *puzzle, const uint8_t *solution,
                            struct symbols symbols, struct diagram_notes notes)
{
    const passdoku_layout *layout = puzzle->layout;
    const size_t places = (size_t)layout->layers * (size_t)layout->rows * (size_t)layout->columns;
    const size_t names = (size_t)layout->symbols * SYMBOL_SIZE;
    const size_t shapes = notes.signs.count * sizeof(struct shape);
    const char *const texts[] = {notes.title, notes.variant, notes.key_settings, notes.rules,
                                 notes.undrawn};
    size_t size = sizeof(struct diagram) + places * sizeof(struct diagram_cell) + shapes + names;
    for (size_t i = 0; i < COUNT(texts); i++)
        size += (texts[i] ? strlen(texts[i]) : 0) + 1;
    struct diagram *diagram = calloc(1, size);
    if (!diagram)
        return NULL;
    diagram->size = size;
    diagram->symbols = layout->symbols;
    diagram->solved = solution;
    diagram->marked = puzzle->marks;
    diagram->layers = layout->layers;
    diagram->rows = layout->rows;
    diagram->columns = layout->columns;
    fill_cells(diagram, puzzle, solution);
    mark_regions(diagram, layout);

    diagram->signs = notes.signs;
    if (shapes)
        memcpy(diagram->cells + places, notes.shapes, shapes);
    char *text = (char *)(diagram->cells + places) + shapes;
    for (int i = 0; i < layout->symbols; i++, text += SYMBOL_SIZE)
        stpcpy(text, symbols.names[i]); /* with zeros after each, so that memcmp compares them */
    for (size_t i = 0; i < COUNT(texts); i++)
        text = stpcpy(text, texts[i] ? texts[i] : "") + 1;
    return diagram;
}

struct diagram *diagram_of_layout(const passdoku_layout *layout)
{
    static const uint8_t empty[MAX_CELLS];
    return diagram_new(&(passdoku_puzzle){layout, .clues = empty}, NULL, symbols_numbers(),
                       (struct diagram_notes){0});
}

void diagram_free(struct diagram *diagram)
{
    if (diagram)
        wipe_and_free(diagram, diagram->size);
}

const struct shape *diagram_shapes(const struct diagram *diagram)
{
    _Static_assert(_Alignof(struct diagram_cell) >= _Alignof(struct shape), "they follow cells");
    const int places = diagram->layers * diagram->rows * diagram->columns;
    return (const void *)(diagram->cells + places);
}

struct symbols diagram_symbols(const struct diagram *diagram)
{
    const void *names = diagram_shapes(diagram) + diagram->signs.count;
    return (struct symbols){(const char(*)[SYMBOL_SIZE])names, diagram->symbols};
}

const char *diagram_title(const struct diagram *diagram)
{
    return (const char *)(diagram_symbols(diagram).names + diagram->symbols);
}

const char *diagram_variant(const struct diagram *diagram)
{
    return strchr(diagram_title(diagram), '\0') + 1;
}

const char *diagram_key_settings(const struct diagram *diagram)
{
    return strchr(diagram_variant(diagram), '\0') + 1;
}

const char *diagram_rules(const struct diagram *diagram)
{
    return strchr(diagram_key_settings(diagram), '\0') + 1;
}

const char *diagram_undrawn(const struct diagram *diagram)
{
    return strchr(diagram_rules(diagram), '\0') + 1;
}

const struct diagram_cell *diagram_cell_at(const struct diagram *diagram, int layer, int row,
                                           int column)
{
    if (row < 0 || row >= diagram->rows || column < 0 || column >= diagram->columns)
        return NULL;
    const struct diagram_cell *cell =
        &diagram->cells[(layer * diagram->rows + row) * diagram->columns + column];
    return cell->is_cell ? cell : NULL;
}

static int layers_across(const struct diagram *diagram)
{
    int across = 1;
    while (across * across < diagram->layers)
        across++;
    return across;
}

/* From one layer to the next. */
static struct extent pitch_of(const struct diagram *diagram, struct margins margins)
{
    return (struct extent){margins.top + diagram->rows + margins.bottom + 1,
                           margins.left + diagram->columns + margins.right + 1};
}

struct extent diagram_offset(const struct diagram *diagram, struct margins margins, int layer)
{
    const int across = layers_across(diagram);
    const struct extent pitch = pitch_of(diagram, margins);
    return (struct extent){layer / across * pitch.rows + margins.top,
                           layer % across * pitch.columns + margins.left};
}

struct extent diagram_extent(const struct diagram *diagram, struct margins margins)
{
    const int across = layers_across(diagram), down = (diagram->layers + across - 1) / across;
    const struct extent pitch = pitch_of(diagram, margins);
    return (struct extent){down * pitch.rows - 1, across * pitch.columns - 1};
}
