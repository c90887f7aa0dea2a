/*
 * Type and lines take a share of a cell, and grow beyond it where the canvas's style asks for more.
 * A footprint tells how small a cell may be before they crowd each other.
 */
#include "draw/sudoku.h"

#include <math.h>

#include "draw/grid_lines.h"
#include "draw/legend.h"
#include "draw/signs/paint.h"

enum { CELL_LINE = 0x707070, DIAGONAL_LINE = 0x9aa8b8, GREY_DIAGONAL_LINE = 0x707070 };
enum { NOTE_INK = 0x505050 };
enum { LAYER_NAME_POINTS = 11, THICKEST_BORDER_POINTS = 3 };

/* As shares of a cell's side. */
#define TAG_SIZE 0.24
#define LARGEST_TAG 0.29
#define LAYER_NAME_SIZE 0.48
#define LARGEST_LAYER_NAME 0.62
#define CAGED_BORDER 0.07 /* at most, to leave paper between it and a cage */
#define DIAGONAL_WIDTH 0.03
#define MARKS_MARGIN 0.08
#define SIGNS_MARGIN 0.14 /* what dots and cages take at each side */

#define BORDER_WEIGHT 2.2 /* at least, times a thin line */
#define ANSWER_ROOM 1.4   /* times the least that is legible, since answers are lighter */

/* ---- What a view shows ---- */

static struct signs signs_in(const struct diagram *diagram, enum sudoku_view view)
{
    return view == SUDOKU_ANSWER_KEY ? (struct signs){0} : diagram->signs;
}

static bool shows_tags(const struct diagram *diagram, enum sudoku_view view)
{
    return diagram->within & IN_TAGGED && view != SUDOKU_ANSWER_KEY;
}

static bool shows_answers(const struct diagram *diagram, enum sudoku_view view)
{
    return diagram->solved && view != SUDOKU_PUZZLE;
}

static bool shows_pencil_marks(const struct diagram *diagram, enum sudoku_view view)
{
    return diagram->marked && !shows_answers(diagram, view);
}

/* ---- Places in the cell whose top left corner is at 0, 0 ---- */

/* A symbol shrinks and sinks a little to stay clear of the sums of cages. */
static struct rectangle symbol_square(struct signs signs)
{
    const double shrink = signs.top_padding / 2;
    return (struct rectangle){shrink / 2, shrink * 0.75, 1 - shrink, 1 - shrink};
}

/* Each pencil mark has its own place. Their squares overlap, since a symbol does not fill one. */
static struct rectangle mark_square(struct signs signs, int symbols, int index)
{
    const int across = (int)ceil(sqrt(symbols)), row = index / across, column = index % across;
    const double margin = signs.count ? SIGNS_MARGIN : MARKS_MARGIN;
    const double top = fmax(margin, signs.top_padding), left = (top + margin) / 2;
    const double step = (1 - (top + margin)) / across, side = 1.5 * step;
    return (struct rectangle){left + (column + 0.5) * step - side / 2,
                              top + (row + 0.5) * step - side / 2, side, side};
}

/* In the corners. With cages they move inwards, and leave the first corner to the sum. */
static struct point tag_point(struct signs signs, double size, int index)
{
    const double inset = 0.15 + (size - TAG_SIZE) / 2;
    const struct point plain[MAX_TAGS] = {
        {0.08, inset}, {0.92, inset}, {0.08, 1 - inset}, {0.92, 1 - inset}};
    static const struct point caged[MAX_TAGS] = {
        {0.86, 0.24}, {0.14, 0.76}, {0.86, 0.76}, {0.14, 0.5}};
    return signs.top_padding > 0 ? caged[index] : plain[index];
}

/* ---- Layers ---- */

/* One layer, while it is drawn with a cell as a unit square. */
struct layer_view {
    struct canvas *canvas;
    struct symbol_glyphs *glyphs;
    const struct diagram *diagram;
    enum sudoku_view shown;
    struct signs signs; /* that it shows */
    int layer;
    double side; /* of a cell, in points */
};

static double line_width(const struct layer_view *view, double usual)
{
    return at_least(usual, view->canvas->style.least_line, view->side);
}

static double note_size(const struct layer_view *view, double usual)
{
    return at_least(usual, view->canvas->style.least_note, view->side);
}

static uint32_t note_ink(const struct canvas *canvas)
{
    return canvas->style.grey ? BLACK : NOTE_INK;
}

static void draw_background(const struct layer_view *view, const struct diagram_cell *cell,
                            struct point at)
{
    const bool may_tint = !view->signs.count && view->shown != SUDOKU_ANSWER_KEY;
    const uint32_t colour = view->canvas->style.grey
                                ? cell_background_in_grey(view->diagram, cell, may_tint)
                                : cell_background(cell);
    if (colour == PAPER)
        return;
    canvas_colour(view->canvas, colour);
    canvas_fill(view->canvas, (struct rectangle){at.x, at.y, 1, 1});
}

/* In grey it is dotted, or it would pass for an arrow. */
static void draw_diagonals(const struct layer_view *view, const struct diagram_cell *cell,
                           struct point at)
{
    if (!(cell->within & IN_DIAGONAL))
        return;
    struct canvas *canvas = view->canvas;
    const double width = line_width(view, DIAGONAL_WIDTH), period = M_SQRT2 / 7;
    canvas_colour(canvas, canvas->style.grey ? GREY_DIAGONAL_LINE : DIAGONAL_LINE);
    cairo_set_dash(canvas->cr, (double[]){period / 2}, canvas->style.grey, period / 4);
    if (cell->within & IN_FALLING)
        canvas_line(canvas, width, at.x, at.y, at.x + 1, at.y + 1);
    if (cell->within & IN_RISING)
        canvas_line(canvas, width, at.x, at.y + 1, at.x + 1, at.y);
    cairo_set_dash(canvas->cr, NULL, 0, 0);
}

static void draw_tags(const struct layer_view *view, const struct diagram_cell *cell,
                      struct point at)
{
    const double size = note_size(view, TAG_SIZE);
    for (int i = 0; i < MAX_TAGS && cell->tags[i]; i++) {
        const struct point point = tag_point(view->signs, size, i);
        canvas_colour(view->canvas, note_ink(view->canvas));
        canvas_font(view->canvas, size, false);
        canvas_label(view->canvas, at.x + point.x, at.y + point.y,
                     point.x > 0.5 ? ALIGN_RIGHT : ALIGN_LEFT, tag_name(cell->tags[i]).text);
    }
}

static struct rectangle moved_to(struct rectangle square, struct point cell)
{
    return (struct rectangle){cell.x + square.x, cell.y + square.y, square.width, square.height};
}

static void draw_clue(const struct layer_view *view, const struct diagram_cell *cell,
                      struct point at)
{
    if (cell->clue)
        draw_symbol(view->glyphs, moved_to(symbol_square(view->signs), at), cell->clue, AS_CLUE);
}

static void draw_answer(const struct layer_view *view, const struct diagram_cell *cell,
                        struct point at)
{
    if (cell->answer)
        draw_symbol(view->glyphs, moved_to(symbol_square(view->signs), at), cell->answer,
                    AS_ANSWER);
}

static void draw_marks(const struct layer_view *view, const struct diagram_cell *cell,
                       struct point at)
{
    for (uint64_t marks = cell->marks; marks;) {
        const int index = take_lowest(&marks);
        const struct rectangle square = mark_square(view->signs, view->diagram->symbols, index);
        draw_symbol(view->glyphs, moved_to(square, at), index + 1, AS_MARK);
    }
}

static void for_each_cell(const struct layer_view *view,
                          void (*draw)(const struct layer_view *, const struct diagram_cell *,
                                       struct point))
{
    for (int row = 0; row < view->diagram->rows; row++)
        for (int column = 0; column < view->diagram->columns; column++) {
            const struct diagram_cell *cell =
                diagram_cell_at(view->diagram, view->layer, row, column);
            if (cell)
                draw(view, cell, (struct point){column, row});
        }
}

static void draw_lines(const struct layer_view *view)
{
    double points = fmin(0.9 + view->side / 20, THICKEST_BORDER_POINTS);
    if (view->signs.top_padding > 0)
        points = fmin(points, CAGED_BORDER * view->side);
    const double thick = points / view->side, thin = line_width(view, thick / 4);
    canvas_colour(view->canvas, CELL_LINE);
    draw_edges(view->canvas, view->diagram, view->layer, CELL_EDGES, thin);
    canvas_colour(view->canvas, BLACK);
    draw_edges(view->canvas, view->diagram, view->layer, TILE_EDGES,
               fmax(thick, BORDER_WEIGHT * thin));
}

static void draw_symbols(const struct layer_view *view)
{
    for_each_cell(view, draw_clue);
    if (shows_answers(view->diagram, view->shown))
        for_each_cell(view, draw_answer);
    if (shows_pencil_marks(view->diagram, view->shown))
        for_each_cell(view, draw_marks);
    symbol_glyphs_flush(view->glyphs);
}

static void draw_signs(const struct layer_view *view, enum depth depth)
{
    if (view->signs.count)
        paint_signs(view->canvas, view->diagram, view->layer, view->side, depth);
}

static void draw_layer(const struct layer_view *view)
{
    const struct diagram *diagram = view->diagram;
    const bool has_light_ink =
        !view->canvas->style.grey && (diagram->marked || shows_answers(diagram, view->shown));
    for_each_cell(view, draw_background);
    if (view->canvas->style.grey ? diagram->within & IN_WINDOW
                                 : diagram_has_diagonal_lines(diagram))
        for_each_cell(view, draw_diagonals);
    draw_signs(view, has_light_ink ? UNDER_ANSWERS : UNDER_CLUES);
    draw_lines(view);
    if (shows_tags(diagram, view->shown))
        for_each_cell(view, draw_tags);
    draw_symbols(view);
    draw_signs(view, OVER_GRID);
}

/* ---- The names of layers ---- */

/* Adds one to an empty buffer, and returns its width in type of size 1. */
static double spell_layer_name(struct symbol_glyphs *glyphs, struct buffer *name, int layer)
{
    const char *own = glyphs->canvas->style.layer_name;
    char number[24];
    spell_decimal(number, (uint64_t)layer + 1);
    buffer_add_template(name, own ? own : "grid {}", number);
    if (name->failed)
        failure_set_no_memory(&glyphs->canvas->failure);
    return text_run_width(glyphs->layer_name, buffer_string(name)) / SHAPED_SIZE;
}

/* The last has the most digits. */
static double largest_layer_name(struct symbol_glyphs *glyphs, const struct diagram *diagram)
{
    struct buffer name = {0};
    const double ems = spell_layer_name(glyphs, &name, diagram->layers - 1);
    buffer_free(&name);
    return fmin(LARGEST_LAYER_NAME, diagram->columns / fmax(ems, 1));
}

static void draw_layer_name(const struct layer_view *view)
{
    const double limit = LAYER_NAME_POINTS / view->side;
    const double room = largest_layer_name(view->glyphs, view->diagram);
    const double size = note_size(view, fmin(fmin(LAYER_NAME_SIZE, limit), room));
    const double below = view->diagram->rows + view->signs.margins.bottom;
    struct buffer name = {0};
    const double width = size * spell_layer_name(view->glyphs, &name, view->layer);
    canvas_colour(view->canvas, note_ink(view->canvas));
    text_run_draw_scaled(view->glyphs->layer_name, width / 2,
                         below + fmax(fmin(0.42, limit), 0.7 * size), size / SHAPED_SIZE,
                         buffer_string(&name));
    buffer_free(&name);
}

/* ---- Whole diagrams ---- */

struct extent sudoku_extent(const struct diagram *diagram, enum sudoku_view view)
{
    struct extent extent = diagram_extent(diagram, signs_in(diagram, view).margins);
    extent.rows += diagram->layers > 1;
    return extent;
}

/* Where all can be read at its usual share of a cell. */
static double legible_side(const struct symbol_glyphs *glyphs, const struct diagram *diagram,
                           enum sudoku_view view)
{
    double side = symbol_glyphs_legible_side(glyphs);
    if (shows_tags(diagram, view))
        side = fmax(side, LEGIBLE_NOTE / TAG_SIZE);
    if (view == SUDOKU_SOLVED)
        side *= ANSWER_ROOM;
    return signs_in(diagram, view).count ? fmax(side, LEGIBLE_NOTE / smallest_label(diagram))
                                         : side;
}

/* Where all has room to grow as the style asks. */
static double printable_side(struct symbol_glyphs *glyphs, const struct diagram *diagram,
                             enum sudoku_view view)
{
    const struct print_style *style = &glyphs->canvas->style;
    const struct signs signs = signs_in(diagram, view);
    const enum role smallest = shows_answers(diagram, view) ? AS_ANSWER : AS_CLUE;
    double side = symbol_glyphs_least_side(glyphs, smallest) / symbol_square(signs).width;
    if (shows_pencil_marks(diagram, view))
        side = fmax(side, symbol_glyphs_least_side(glyphs, AS_MARK) /
                              mark_square(signs, diagram->symbols, 0).width);
    if (shows_tags(diagram, view))
        side = fmax(side, style->least_note / LARGEST_TAG);
    if (diagram->layers > 1)
        side = fmax(side, style->least_note / largest_layer_name(glyphs, diagram));
    return signs.count ? fmax(side, signs_least_side(diagram, style)) : side;
}

struct footprint sudoku_footprint(struct symbol_glyphs *glyphs, const struct diagram *diagram,
                                  enum sudoku_view view)
{
    symbol_glyphs_choose(glyphs, diagram_symbols(diagram));
    return (struct footprint){
        sudoku_extent(diagram, view),
        fmax(legible_side(glyphs, diagram, view), printable_side(glyphs, diagram, view))};
}

void draw_sudoku(struct symbol_glyphs *glyphs, const struct diagram *diagram,
                 struct rectangle first, enum sudoku_view view)
{
    struct canvas *canvas = glyphs->canvas;
    const struct signs signs = signs_in(diagram, view);
    symbol_glyphs_choose(glyphs, diagram_symbols(diagram));
    glyphs->cell_side = first.width;
    glyphs->over_signs = signs.count;
    for (int layer = 0; layer < diagram->layers; layer++) {
        const struct layer_view part = {canvas, glyphs, diagram, view, signs, layer, first.width};
        const struct extent offset = diagram_offset(diagram, signs.margins, layer);
        cairo_save(canvas->cr);
        cairo_translate(canvas->cr, first.x, first.y);
        cairo_scale(canvas->cr, first.width, first.height);
        cairo_translate(canvas->cr, offset.columns, offset.rows);
        draw_layer(&part);
        if (diagram->layers > 1)
            draw_layer_name(&part);
        cairo_restore(canvas->cr);
    }
}
