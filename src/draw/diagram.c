#include "draw/diagram.h"

#include "sudoku/grid/region_kinds.h"

/* ---- How each region is shown ---- */

static bool has_grids(const passdoku_layout *layout)
{
    return layout->layers == 1 && MAX(layout->rows, layout->columns) > layout->symbols &&
           layout->squares <= MAX_GRIDS;
}

/* Whether a row or column is part of a longer one, and of no grid that would show its ends. */
static bool is_stray(const passdoku_layout *layout, int region)
{
    const struct list cells = layout->cells_in[region];
    const enum region_kind kind = layout->kind[region];
    for (int square = 0; has_grids(layout) && square < layout->squares; square++)
        for (int i = 0; i < layout->symbols; i++)
            if (layout->square[square].lines[kind == REGION_COLUMN][i] == region)
                return false;
    return cells.count < cells_along(layout, layout->spot[cells.items[0]], kind);
}

static unsigned flag_of(const passdoku_layout *layout, int region)
{
    static const unsigned flags[] = {
        [REGION_ROW] = IN_ROW,     [REGION_COLUMN] = IN_COLUMN,   [REGION_BOX] = IN_TILE,
        [REGION_PIECE] = IN_TILE,  [REGION_DIAGONAL] = IN_RISING, [REGION_WINDOW] = IN_WINDOW,
        [REGION_OTHER] = IN_PLACE, [REGION_PILLAR] = IN_PILLAR,
    };
    if (is_line(layout->kind[region]) && is_stray(layout, region))
        return IN_TAGGED;
    const uint16_t *cells = layout->cells_in[region].items;
    const unsigned flag = flags[layout->kind[region]];
    const bool falls =
        flag == IN_RISING && layout->spot[cells[1]].column > layout->spot[cells[0]].column;
    return falls ? IN_FALLING : flag;
}

/*
 * The kinds of region that a sentence and borders can convey. In a user's layout, those are the
 * lines and tiles that leave out no cell. A jigsaw shows no boxes to have a place in.
 */
static unsigned plain_kinds(const passdoku_layout *layout)
{
    if (layout->variant != VARIANT_OWN)
        return ~(unsigned)(IN_TAGGED | (layout->variant & VARIANT_JIGSAW ? IN_PLACE : 0));
    unsigned kinds = IN_ROW | IN_COLUMN | IN_TILE | IN_PILLAR;
    for (int cell = 0; cell < layout->cells; cell++) {
        unsigned within = layout->tile[cell] == NO_TILE ? 0 : IN_TILE;
        for (int i = 0; i < layout->regions_of[cell].count; i++)
            within |= flag_of(layout, layout->regions_of[cell].items[i]);
        if (cells_along(layout, layout->spot[cell], REGION_ROW) == 1)
            within |= IN_ROW;
        if (cells_along(layout, layout->spot[cell], REGION_COLUMN) == 1)
            within |= IN_COLUMN;
        kinds &= within;
    }
    return kinds;
}

bool diagram_holds(const passdoku_layout *layout)
{
    const unsigned plain = plain_kinds(layout);
    for (int cell = 0; cell < layout->cells; cell++) {
        int tags = 0;
        for (int i = 0; i < layout->regions_of[cell].count; i++)
            tags += !(flag_of(layout, layout->regions_of[cell].items[i]) & plain);
        if (tags > MAX_TAGS)
            return false;
    }
    return true;
}

static struct field *field_of(struct diagram *diagram, struct spot spot)
{
    return &diagram
                ->fields[(spot.layer * diagram->rows + spot.row) * diagram->columns + spot.column];
}

static void add_tag(struct field *field, uint16_t tag)
{
    int corner = 0;
    while (corner < MAX_TAGS - 1 && field->tags[corner])
        corner++;
    field->tags[corner] = tag;
}

static void mark_regions(struct diagram *diagram, const passdoku_layout *layout)
{
    const unsigned plain = plain_kinds(layout);
    uint16_t tags = 0;
    for (int region = 0; region < layout->regions; region++) {
        const unsigned flag = flag_of(layout, region) & plain ? flag_of(layout, region) : IN_TAGGED;
        diagram->within |= flag;
        if (flag == IN_TAGGED)
            tags++;
        for (int i = 0; i < layout->cells_in[region].count; i++) {
            struct field *field =
                field_of(diagram, layout->spot[layout->cells_in[region].items[i]]);
            field->within |= (uint16_t)flag;
            if (flag == IN_TAGGED)
                add_tag(field, tags);
        }
    }
}

/* In the order of reading. */
static void list_grids(struct diagram *diagram, const passdoku_layout *layout)
{
    for (int cell = 0; cell < layout->cells; cell++)
        for (int square = 0; square < layout->squares; square++)
            if (layout->cells_in[layout->square[square].lines[0][0]].items[0] == cell)
                diagram->corners[diagram->grids++] = layout->spot[cell];
}

/* ---- Diagrams ---- */

struct diagram *diagram_add(struct buffer *out, passdoku_puzzle puzzle, const uint8_t *solution,
                            struct symbols symbols)
{
    const passdoku_layout *layout = puzzle.layout;
    const int spots = layout->layers * layout->rows * layout->columns;
    const size_t size = sizeof(struct diagram) + (size_t)spots * sizeof(struct field);
    struct diagram *diagram = buffer_extend(out, size);
    if (!diagram)
        return NULL;
    memset(diagram, 0, size);
    diagram->size = size;
    diagram->symbols = (struct symbols){symbols.names, layout->symbols};
    diagram->solved = solution;
    diagram->is_variant = layout->variant;
    diagram->layers = layout->layers;
    diagram->rows = layout->rows;
    diagram->columns = layout->columns;

    const passdoku_box box = layout->box;
    for (int cell = 0; cell < layout->cells; cell++) {
        const struct spot spot = layout->spot[cell];
        const uint8_t clue = puzzle.clues[cell];
        *field_of(diagram, spot) = (struct field){
            .marks = puzzle.marks && !clue ? puzzle.marks[cell] : 0,
            .tile = layout->tile[cell],
            .clue = clue,
            .answer = solution && !clue ? solution[cell] : 0,
            .place = (uint8_t)(spot.row % box.rows * box.columns + spot.column % box.columns),
            .is_cell = true,
        };
    }
    mark_regions(diagram, layout);
    if (has_grids(layout))
        list_grids(diagram, layout);
    return diagram;
}

const struct field *diagram_field(const struct diagram *diagram, int layer, int row, int column)
{
    if (row < 0 || row >= diagram->rows || column < 0 || column >= diagram->columns)
        return NULL;
    const struct field *field =
        &diagram->fields[(layer * diagram->rows + row) * diagram->columns + column];
    return field->is_cell ? field : NULL;
}

static int layers_across(const struct diagram *diagram)
{
    int across = 1;
    while (across * across < diagram->layers)
        across++;
    return across;
}

struct extent diagram_offset(const struct diagram *diagram, int layer)
{
    const int across = layers_across(diagram);
    return (struct extent){layer / across * (diagram->rows + 1),
                           layer % across * (diagram->columns + 1)};
}

struct extent diagram_extent(const struct diagram *diagram)
{
    return (struct extent){diagram_offset(diagram, diagram->layers - 1).rows + diagram->rows,
                           layers_across(diagram) * (diagram->columns + 1) - 1};
}
