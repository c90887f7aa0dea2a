#include "draw/sudoku.h"

#include <math.h>
#include <stdio.h>

#include "draw/lattice.h"

enum { CELL_LINE = 0x707070, SHADE = 0x27496d, STROKE = 0x9aa8b8, NOTE_INK = 0x505050 };

/* One layer, while it is drawn with a cell as a unit square. */
struct plane {
    cairo_t *pen;
    const struct stamps *stamps;
    const struct diagram *diagram;
    int layer;
    double side; /* of a cell, in points */
    bool answered;
};

/* Pale colours that go round the hues by the golden angle, so that neighbours differ. */
static uint32_t tint(int index)
{
    uint32_t colour = 0;
    for (int primary = 0; primary < 3; primary++)
        colour = colour << 8 | (uint32_t)lround(229 + 26 * cos(2.4 * index - 2.094 * primary));
    return colour;
}

static uint32_t ground_of(const struct field *field)
{
    uint32_t colour = field->within & IN_PLACE ? tint(field->place) : PAPER;
    for (int i = 0; i < MAX_TAGS && field->tags[i]; i++)
        colour = blend(colour, tint(field->tags[i] - 1), 1.0 / (i + 1));
    if (field->within & IN_WINDOW)
        colour = blend(colour, SHADE, 0.16);
    if (field->within & IN_DIAGONAL)
        colour = blend(colour, SHADE, 0.16);
    return colour;
}

/* Among other shades, a diagonal needs a line too. */
static bool has_strokes(const struct diagram *diagram)
{
    return diagram->within & IN_DIAGONAL && diagram->within & (IN_WINDOW | IN_PLACE | IN_TAGGED);
}

static void draw_ground(const struct plane *plane, const struct field *field, struct rectangle at)
{
    const uint32_t colour = ground_of(field);
    if (colour == PAPER)
        return;
    pen_colour(plane->pen, colour);
    pen_fill(plane->pen, at);
    if (!has_strokes(plane->diagram))
        return;
    pen_colour(plane->pen, STROKE);
    if (field->within & IN_FALLING)
        pen_line(plane->pen, 0.03, at.x, at.y, at.x + 1, at.y + 1);
    if (field->within & IN_RISING)
        pen_line(plane->pen, 0.03, at.x, at.y + 1, at.x + 1, at.y);
}

/* From a to z, then aa and so on. */
static void draw_tags(const struct plane *plane, const struct field *field, struct rectangle at)
{
    for (int corner = 0; corner < MAX_TAGS && field->tags[corner]; corner++) {
        char letters[8] = "", *first = letters + sizeof letters - 1;
        for (int left = field->tags[corner]; left; left = (left - 1) / 26)
            *--first = (char)('a' + (left - 1) % 26);
        const bool right = corner % 2, low = corner / 2;
        pen_colour(plane->pen, NOTE_INK);
        pen_font(plane->pen, 0.2, false);
        pen_letters(plane->pen, at.x + (right ? 0.92 : 0.08), at.y + (low ? 0.85 : 0.15),
                    right ? ALIGN_RIGHT : ALIGN_LEFT, first);
    }
}

/* Each has its own place in the cell. */
static void draw_marks(const struct plane *plane, uint64_t marks, struct rectangle at)
{
    const int across = (int)ceil(sqrt(plane->diagram->symbols.count));
    const double step = 0.84 / across, side = 1.5 * step;
    while (marks) {
        const int index = take_lowest(&marks), row = index / across, column = index % across;
        const struct rectangle square = {at.x + 0.08 + (column + 0.5) * step - side / 2,
                                         at.y + 0.08 + (row + 0.5) * step - side / 2, side, side};
        stamp(plane->stamps, plane->pen, square, index + 1, AS_ANSWER);
    }
}

static void draw_content(const struct plane *plane, const struct field *field, struct rectangle at)
{
    draw_tags(plane, field, at);
    if (field->clue)
        stamp(plane->stamps, plane->pen, at, field->clue, AS_CLUE);
    else if (field->answer && plane->answered)
        stamp(plane->stamps, plane->pen, at, field->answer, AS_ANSWER);
    else
        draw_marks(plane, field->marks, at);
}

static void for_each_cell(const struct plane *plane,
                          void (*draw)(const struct plane *, const struct field *,
                                       struct rectangle))
{
    for (int row = 0; row < plane->diagram->rows; row++)
        for (int column = 0; column < plane->diagram->columns; column++) {
            const struct field *field = diagram_field(plane->diagram, plane->layer, row, column);
            if (field)
                draw(plane, field, (struct rectangle){column, row, 1, 1});
        }
}

static void draw_plane(const struct plane *plane)
{
    const struct diagram *diagram = plane->diagram;
    const double thick = fmin(0.9 + plane->side / 20, 3) / plane->side;
    for_each_cell(plane, draw_ground);
    pen_colour(plane->pen, CELL_LINE);
    draw_edges(plane->pen, diagram, plane->layer, CELL_EDGES, thick / 4);
    pen_colour(plane->pen, BLACK);
    draw_edges(plane->pen, diagram, plane->layer, TILE_EDGES, thick);
    for_each_cell(plane, draw_content);
    if (diagram->layers > 1) {
        char name[20];
        snprintf(name, sizeof name, "grid %d", plane->layer + 1);
        pen_colour(plane->pen, NOTE_INK);
        pen_font(plane->pen, fmin(0.48, 11 / plane->side), false);
        pen_letters(plane->pen, 0, diagram->rows + fmin(0.42, 11 / plane->side), ALIGN_LEFT, name);
    }
}

struct extent sudoku_extent(const struct diagram *diagram)
{
    struct extent extent = diagram_extent(diagram);
    extent.rows += diagram->layers > 1;
    return extent;
}

void draw_sudoku(cairo_t *pen, struct stamps *stamps, const struct diagram *diagram,
                 struct rectangle first, bool answered)
{
    stamps_cut(stamps, diagram->symbols);
    struct plane plane = {pen, stamps, diagram, .side = first.width, .answered = answered};
    for (; plane.layer < diagram->layers; plane.layer++) {
        const struct extent offset = diagram_offset(diagram, plane.layer);
        cairo_save(pen);
        cairo_translate(pen, first.x, first.y);
        cairo_scale(pen, first.width, first.height);
        cairo_translate(pen, offset.columns, offset.rows);
        draw_plane(&plane);
        cairo_restore(pen);
    }
}

static void say_regions(struct buffer *text, const struct diagram *diagram)
{
    static const struct {
        unsigned flags;
        const char *words;
    } phrases[] = {
        {IN_ROW, "in a row"},
        {IN_COLUMN, "in a column"},
        {IN_TILE, "within a thick border"},
        {IN_DIAGONAL, "along a shaded diagonal"},
        {IN_WINDOW, "in a shaded window"},
        {IN_PLACE, "at the same place in two boxes"},
        {IN_PILLAR, "at the same place in two grids"},
        {IN_TAGGED, "in cells with the same small letter"},
    };
    buffer_add_text(text, "No symbol repeats");
    unsigned left = diagram->within;
    for (size_t i = 0; i < COUNT(phrases); i++) {
        if (!(left & phrases[i].flags))
            continue;
        const bool first = left == diagram->within;
        left &= ~phrases[i].flags;
        buffer_printf(text, "%s%s", first ? " " : left ? ", " : ", or ", phrases[i].words);
    }
    buffer_add_char(text, '.');
    if (diagram->overlaps)
        buffer_printf(text, u8" That holds in each %d×%d grid on its own.", diagram->symbols.count,
                      diagram->symbols.count);
}

void say_rules(struct buffer *text, const struct diagram *diagram)
{
    const struct symbols symbols = diagram->symbols;
    if (diagram->is_variant)
        say_regions(text, diagram);
    if (symbols_are_standard(symbols, symbols.count))
        return;
    buffer_add_text(text, diagram->is_variant ? "\nSymbols:" : "Symbols:");
    for (int i = 0; i < symbols.count; i++)
        buffer_printf(text, " %s", symbols.names[i]);
}
