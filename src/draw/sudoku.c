#include "draw/sudoku.h"

#include <math.h>
#include <stdio.h>

#include "draw/grid_lines.h"
#include "draw/legend.h"

enum { CELL_LINE = 0x707070, STROKE = 0x9aa8b8, NOTE_INK = 0x505050 };

#define TAG_SIZE 0.24 /* of a cell's side */

/* One layer, while it is drawn with a cell as a unit square. */
struct plane {
    cairo_t *pen;
    const struct stamps *stamps;
    const struct diagram *diagram;
    int layer;
    double side; /* of a cell, in points */
    bool answered;
};

static void draw_ground(const struct plane *plane, const struct field *field, struct rectangle at)
{
    const uint32_t colour = field_ground(field);
    if (colour == PAPER)
        return;
    pen_colour(plane->pen, colour);
    pen_fill(plane->pen, at);
    if (!diagram_has_strokes(plane->diagram))
        return;
    pen_colour(plane->pen, STROKE);
    if (field->within & IN_FALLING)
        pen_line(plane->pen, 0.03, at.x, at.y, at.x + 1, at.y + 1);
    if (field->within & IN_RISING)
        pen_line(plane->pen, 0.03, at.x, at.y + 1, at.x + 1, at.y);
}

static void draw_tags(const struct plane *plane, const struct field *field, struct rectangle at)
{
    for (int corner = 0; corner < MAX_TAGS && field->tags[corner]; corner++) {
        const bool right = corner % 2, low = corner / 2;
        pen_colour(plane->pen, NOTE_INK);
        pen_font(plane->pen, TAG_SIZE, false);
        pen_letters(plane->pen, at.x + (right ? 0.92 : 0.08), at.y + (low ? 0.85 : 0.15),
                    right ? ALIGN_RIGHT : ALIGN_LEFT, tag_name(field->tags[corner]).text);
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

double sudoku_legible_side(struct stamps *stamps, const struct diagram *diagram)
{
    stamps_choose(stamps, diagram->symbols);
    return fmax(stamps_legible_side(stamps),
                diagram->within & IN_TAGGED ? LEGIBLE_NOTE / TAG_SIZE : 0);
}

void draw_sudoku(cairo_t *pen, struct stamps *stamps, const struct diagram *diagram,
                 struct rectangle first, bool answered)
{
    stamps_choose(stamps, diagram->symbols);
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
