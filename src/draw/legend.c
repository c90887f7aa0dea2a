#include "draw/legend.h"

#include "base/context.h"
#include "draw/colour.h"
#include "passdoku/draw.h"

enum { SHADE = 0x27496d };

/* As shares of black. A press loses what is lighter than a tenth. */
#define GREY_SHADE 0.16
#define LIGHTEST_TINT 0.11
#define DARKEST_TINT 0.32

/* ---- Shades and letters ---- */

/* Pale colours that go round the hues by the golden angle, so that neighbours differ. */
static uint32_t tint(int index)
{
    uint32_t colour = 0;
    for (int primary = 0; primary < 3; primary++)
        colour = colour << 8 | (uint32_t)lround(229 + 26 * cos(2.4 * index - 2.094 * primary));
    return colour;
}

uint32_t cell_background(const struct diagram_cell *cell)
{
    uint32_t colour = cell->within & IN_PLACE ? tint(cell->place) : PAPER;
    for (int i = 0; i < MAX_TAGS && cell->tags[i]; i++)
        colour = blend(colour, tint(cell->tags[i] - 1), 1.0 / (i + 1));
    if (cell->within & IN_WINDOW)
        colour = blend(colour, SHADE, 0.16);
    if (cell->within & IN_DIAGONAL)
        colour = blend(colour, SHADE, 0.16);
    return colour;
}

/* Even steps, taken from the lighter and the darker half in turn, so that neighbours differ. */
static double grey_tint(int index, int count)
{
    const int step = index / 2 + index % 2 * ((count + 1) / 2);
    return LIGHTEST_TINT + (DARKEST_TINT - LIGHTEST_TINT) * step / MAX(count - 1, 2);
}

/* One thing has the greys: windows, or else diagonals. Tints only repeat what places and tags tell.
 */
uint32_t cell_background_in_grey(const struct diagram *diagram, const struct diagram_cell *cell,
                                 bool may_tint)
{
    enum { TAG_TINTS = 6 };
    const unsigned shaded = diagram->within & IN_WINDOW ? IN_WINDOW : IN_DIAGONAL;
    if (diagram->within & shaded || !may_tint)
        return cell->within & shaded ? blend(PAPER, BLACK, GREY_SHADE) : PAPER;
    if (cell->tags[0])
        return blend(PAPER, BLACK, grey_tint((cell->tags[0] - 1) % TAG_TINTS, TAG_TINTS));
    if (cell->within & IN_PLACE && cell->place)
        return blend(PAPER, BLACK, grey_tint(cell->place - 1, diagram->symbols - 1));
    return PAPER;
}

bool diagram_has_diagonal_lines(const struct diagram *diagram)
{
    return diagram->within & IN_DIAGONAL && diagram->within & (IN_WINDOW | IN_PLACE | IN_TAGGED);
}

struct tag_name tag_name(int tag)
{
    const char last = (char)('a' + (tag - 1) % 26);
    struct tag_name name = tag > 26 ? tag_name((tag - 1) / 26) : (struct tag_name){""};
    name.text[strlen(name.text)] = last;
    return name;
}

/* ---- For programs that draw grids themselves ---- */

static passdoku_cell_look look_of(const struct diagram *diagram, struct place place)
{
    const struct diagram_cell *cell =
        diagram_cell_at(diagram, place.layer, place.row, place.column);
    const struct extent offset = diagram_offset(diagram, NO_MARGINS, place.layer);
    passdoku_cell_look look = {
        .row = offset.rows + place.row,
        .column = offset.columns + place.column,
        .tile = cell->tile,
        .background = cell_background(cell),
        .falling = diagram_has_diagonal_lines(diagram) && cell->within & IN_FALLING,
        .rising = diagram_has_diagonal_lines(diagram) && cell->within & IN_RISING,
    };
    _Static_assert(sizeof look.tags >= MAX_TAGS * sizeof(struct tag_name), "room for all tags");
    char *end = look.tags;
    for (int i = 0; i < MAX_TAGS && cell->tags[i]; i++)
        end = stpcpy(stpcpy(end, i ? " " : ""), tag_name(cell->tags[i]).text);
    return look;
}

passdoku_status passdoku_layout_look(passdoku_context *context, passdoku_cell_look *cells,
                                     int *rows, int *columns, const passdoku_layout *layout)
{
    struct diagram *diagram = diagram_of_layout(layout);
    if (!diagram)
        return FAIL_NO_MEMORY(context);
    for (int cell = 0; cell < layout->cells; cell++)
        cells[cell] = look_of(diagram, layout->place[cell]);
    *rows = diagram_extent(diagram, NO_MARGINS).rows;
    *columns = diagram_extent(diagram, NO_MARGINS).columns;
    diagram_free(diagram);
    return PASSDOKU_OK;
}
