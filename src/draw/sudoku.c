#include "draw/sudoku.h"

#include <math.h>
#include <stdio.h>

#include "draw/grid_lines.h"
#include "draw/legend.h"
#include "draw/signs/paint.h"

enum { CELL_LINE = 0x707070, DIAGONAL_LINE = 0x9aa8b8, NOTE_INK = 0x505050 };

/* As shares of a cell's side. */
#define TAG_SIZE 0.24
#define CAGED_BORDER 0.07 /* at most, to leave paper between it and a cage */
#define MARKS_MARGIN 0.08
#define SIGNS_MARGIN 0.14 /* what dots and cages take at each side */

/* One layer, while it is drawn with a cell as a unit square. */
struct layer_view {
    struct canvas *canvas;
    const struct symbol_glyphs *glyphs;
    const struct diagram *diagram;
    int layer;
    double side; /* of a cell, in points */
    bool answered, is_key;
};

static void draw_background(const struct layer_view *view, const struct diagram_cell *cell,
                            struct rectangle at)
{
    const uint32_t colour = cell_background(cell);
    if (colour == PAPER)
        return;
    canvas_colour(view->canvas, colour);
    canvas_fill(view->canvas, at);
    if (!diagram_has_diagonal_lines(view->diagram))
        return;
    canvas_colour(view->canvas, DIAGONAL_LINE);
    if (cell->within & IN_FALLING)
        canvas_line(view->canvas, 0.03, at.x, at.y, at.x + 1, at.y + 1);
    if (cell->within & IN_RISING)
        canvas_line(view->canvas, 0.03, at.x, at.y + 1, at.x + 1, at.y);
}

/* In the corners. With cages they move inwards, and leave the first corner to the sum. */
static struct point tag_point(const struct diagram *diagram, int index)
{
    static const struct point plain[MAX_TAGS] = {
        {0.08, 0.15}, {0.92, 0.15}, {0.08, 0.85}, {0.92, 0.85}};
    static const struct point caged[MAX_TAGS] = {
        {0.86, 0.24}, {0.14, 0.76}, {0.86, 0.76}, {0.14, 0.5}};
    return diagram->signs.top_padding > 0 ? caged[index] : plain[index];
}

static void draw_tags(const struct layer_view *view, const struct diagram_cell *cell,
                      struct rectangle at)
{
    for (int i = 0; i < MAX_TAGS && cell->tags[i]; i++) {
        const struct point point = tag_point(view->diagram, i);
        canvas_colour(view->canvas, NOTE_INK);
        canvas_font(view->canvas, TAG_SIZE, false);
        canvas_label(view->canvas, at.x + point.x, at.y + point.y,
                     point.x > 0.5 ? ALIGN_RIGHT : ALIGN_LEFT, tag_name(cell->tags[i]).text);
    }
}

/* Each has its own place in the cell. */
static void draw_marks(const struct layer_view *view, uint64_t marks, struct rectangle at)
{
    const int across = (int)ceil(sqrt(view->diagram->symbols));
    const struct signs *signs = &view->diagram->signs;
    const double margin = signs->count ? SIGNS_MARGIN : MARKS_MARGIN;
    const double top = fmax(margin, signs->top_padding), left = (top + margin) / 2;
    const double step = (1 - (top + margin)) / across, side = 1.5 * step;
    while (marks) {
        const int index = take_lowest(&marks), row = index / across, column = index % across;
        const struct rectangle square = {at.x + left + (column + 0.5) * step - side / 2,
                                         at.y + top + (row + 0.5) * step - side / 2, side, side};
        draw_symbol(view->glyphs, square, index + 1, AS_ANSWER);
    }
}

/* A symbol shrinks and sinks a little to stay clear of the sums of cages. */
static struct rectangle symbol_square(const struct diagram *diagram, struct rectangle cell)
{
    const double shrink = diagram->signs.top_padding / 2;
    return (struct rectangle){cell.x + shrink / 2, cell.y + shrink * 0.75, 1 - shrink, 1 - shrink};
}

static void draw_content(const struct layer_view *view, const struct diagram_cell *cell,
                         struct rectangle at)
{
    if (!view->is_key)
        draw_tags(view, cell, at);
    if (cell->clue)
        draw_symbol(view->glyphs, symbol_square(view->diagram, at), cell->clue, AS_CLUE);
    else if (cell->answer && view->answered)
        draw_symbol(view->glyphs, symbol_square(view->diagram, at), cell->answer, AS_ANSWER);
    else
        draw_marks(view, cell->marks, at);
}

static void for_each_cell(const struct layer_view *view,
                          void (*draw)(const struct layer_view *, const struct diagram_cell *,
                                       struct rectangle))
{
    for (int row = 0; row < view->diagram->rows; row++)
        for (int column = 0; column < view->diagram->columns; column++) {
            const struct diagram_cell *cell =
                diagram_cell_at(view->diagram, view->layer, row, column);
            if (cell)
                draw(view, cell, (struct rectangle){column, row, 1, 1});
        }
}

static void draw_layer(const struct layer_view *view)
{
    const struct diagram *diagram = view->diagram;
    const double thickest = diagram->signs.top_padding > 0 ? fmin(CAGED_BORDER * view->side, 3) : 3;
    const double thick = fmin(0.9 + view->side / 20, thickest) / view->side;
    const bool has_answers = diagram->marked || (diagram->solved && view->answered);
    for_each_cell(view, draw_background);
    if (!view->is_key)
        paint_signs(view->canvas, diagram, view->layer, has_answers ? UNDER_ANSWERS : UNDER_CLUES);
    canvas_colour(view->canvas, CELL_LINE);
    draw_edges(view->canvas, diagram, view->layer, CELL_EDGES, thick / 4);
    canvas_colour(view->canvas, BLACK);
    draw_edges(view->canvas, diagram, view->layer, TILE_EDGES, thick);
    for_each_cell(view, draw_content);
    if (!view->is_key)
        paint_signs(view->canvas, diagram, view->layer, OVER_GRID);
    if (diagram->layers > 1) {
        char name[20];
        snprintf(name, sizeof name, "grid %d", view->layer + 1);
        canvas_colour(view->canvas, NOTE_INK);
        canvas_font(view->canvas, fmin(0.48, 11 / view->side), false);
        canvas_label(view->canvas, 0,
                     diagram->rows + diagram->signs.margins.bottom + fmin(0.42, 11 / view->side),
                     ALIGN_LEFT, name);
    }
}

static struct margins margins_of(const struct diagram *diagram, enum sudoku_view view)
{
    return view == SUDOKU_ANSWER_KEY ? NO_MARGINS : diagram->signs.margins;
}

struct extent sudoku_extent(const struct diagram *diagram, enum sudoku_view view)
{
    struct extent extent = diagram_extent(diagram, margins_of(diagram, view));
    extent.rows += diagram->layers > 1;
    return extent;
}

double sudoku_legible_side(struct symbol_glyphs *glyphs, const struct diagram *diagram)
{
    symbol_glyphs_choose(glyphs, diagram_symbols(diagram));
    return fmax(symbol_glyphs_legible_side(glyphs),
                diagram->within & IN_TAGGED ? LEGIBLE_NOTE / TAG_SIZE : 0);
}

struct footprint sudoku_footprint(struct symbol_glyphs *glyphs, const struct diagram *diagram,
                                  enum sudoku_view view)
{
    const struct print_style *style = &glyphs->canvas->style;
    symbol_glyphs_choose(glyphs, diagram_symbols(diagram));
    const double for_symbols =
        symbol_glyphs_legible_side(glyphs) / 0.94 * fmax(style->least_symbol / LEGIBLE_SYMBOL, 1);
    const double for_notes = view == SUDOKU_ANSWER_KEY
                                 ? 0
                                 : fmax(style->least_note, LEGIBLE_NOTE) / smallest_label(diagram);
    return (struct footprint){sudoku_extent(diagram, view), fmax(for_symbols, for_notes)};
}

void draw_sudoku(struct symbol_glyphs *glyphs, const struct diagram *diagram,
                 struct rectangle first, enum sudoku_view shown)
{
    symbol_glyphs_choose(glyphs, diagram_symbols(diagram));
    glyphs->over_signs = diagram->signs.count;
    struct canvas *canvas = glyphs->canvas;
    struct layer_view view = {canvas,
                              glyphs,
                              diagram,
                              .side = first.width,
                              .answered = shown != SUDOKU_PUZZLE,
                              .is_key = shown == SUDOKU_ANSWER_KEY};
    for (; view.layer < diagram->layers; view.layer++) {
        const struct extent offset =
            diagram_offset(diagram, margins_of(diagram, shown), view.layer);
        cairo_save(canvas->cr);
        cairo_translate(canvas->cr, first.x, first.y);
        cairo_scale(canvas->cr, first.width, first.height);
        cairo_translate(canvas->cr, offset.columns, offset.rows);
        draw_layer(&view);
        cairo_restore(canvas->cr);
    }
}
