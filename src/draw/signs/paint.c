/*
 * A group is painted in up to three passes, each narrower than the last: a halo of paper that parts
 * it from what lies below, an outline, and its own colour. No two kinds differ in hue alone.
 */
#include "draw/signs/paint.h"

#define FADE 0.3
#define WAVE_LENGTH 0.5
#define WAVE_HEIGHT 0.045
#define LABEL_GROWTH 1.1       /* that the room round a label allows */
#define WIDEST_THIN_LINE 0.042 /* beyond which a < sign is a blot */

struct ink {
    uint32_t colour, outline_colour;
    double width, outline, halo;
};

static const struct ink inks[PENS] = {
    [PEN_PARITY] = {0xd9d9d9, 0x8c8c8c, 0, 0.014, 0.03},
    [PEN_THERMO] = {0xc6c6c6, 0, 0.3, 0, 0.035},
    [PEN_RENBAN] = {0xfaf2ff, 0x9a5cc4, 0.125, 0.032, 0.012},
    [PEN_WHISPER] = {0x62c584, 0, 0.095, 0, 0},
    [PEN_ARROW] = {0x787878, 0, 0.036, 0, 0.018},
    [PEN_CAGE] = {INK, 0, 0.02, 0, 0},
    [PEN_WHITE] = {PAPER, BLACK, 0, 0.024, 0.02},
    [PEN_BLACK] = {BLACK, BLACK, 0, 0.024, 0.02},
    [PEN_PATCH] = {PAPER, 0, 0, 0, 0},
    [PEN_FRAME] = {PAPER, BLACK, 0, 0.014, 0},
    [PEN_SIGN] = {BLACK, 0, 0.042, 0, 0},
    [PEN_SUM] = {BLACK, 0, 0, 0, 0.03},
};

struct group {
    const struct shape *first, *end;
};

/* A pen's ink as a style has it. */
struct brush {
    struct canvas *canvas;
    struct ink ink;
    double least_label;
    double trim; /* off each end of a dash, whose wider caps would close the gaps */
};

/* Grey signs must stand out from shaded cells. A press loses a faint tint, and frays a dark one. */
static uint32_t colour_in_grey(enum pen pen)
{
    switch (pen) {
    case PEN_PARITY:
        return 0xbcbcbc;
    case PEN_THERMO:
        return 0xb0b0b0;
    case PEN_RENBAN:
        return PAPER;
    case PEN_CAGE:
        return BLACK;
    default:
        return inks[pen].colour;
    }
}

static struct brush brush_for(struct canvas *canvas, enum pen pen, double side)
{
    const struct print_style *style = &canvas->style;
    const double least = at_least(0, style->least_line, side);
    struct ink ink = inks[pen];
    ink.width = ink.width > 0 ? fmax(ink.width, least) : 0;
    ink.outline = ink.outline > 0 ? fmax(ink.outline, least) : 0;
    ink.halo = ink.halo > 0 ? fmax(ink.halo, least / 2) : 0;
    if (style->grey)
        ink.colour = colour_in_grey(pen);
    return (struct brush){canvas, ink, at_least(0, style->least_note, side),
                          pen == PEN_CAGE ? (ink.width - inks[pen].width) / 2 : 0};
}

static void trace_segment(cairo_t *cr, struct point from, struct point to, double trim)
{
    const struct point whole = {to.x - from.x, to.y - from.y};
    const double share = trim > 0 ? fmin(trim / distance_between(from, to), 0.4) : 0;
    cairo_move_to(cr, from.x + share * whole.x, from.y + share * whole.y);
    cairo_line_to(cr, to.x - share * whole.x, to.y - share * whole.y);
}

/* It has whole periods, so it is the same from either end. Each half is an arch of a parabola. */
static void trace_wave(cairo_t *cr, struct point from, struct point to)
{
    const struct point along = direction_between(from, to);
    const int arches = 2 * (int)lround(distance_between(from, to) / WAVE_LENGTH);
    const double length = distance_between(from, to) / arches;
    cairo_move_to(cr, from.x, from.y);
    for (int i = 0; i < arches; i++) {
        const struct point start = moved(from, along, i * length),
                           end = moved(start, along, length);
        const struct point lifted = moved(start, turned(along), (i % 2 ? 4 : -4) * WAVE_HEIGHT / 3);
        const struct point a = moved(lifted, along, length / 3), b = moved(a, along, length / 3);
        cairo_curve_to(cr, a.x, a.y, b.x, b.y, end.x, end.y);
    }
}

static void trace(const struct brush *brush, const struct shape *shape, double spread)
{
    cairo_t *cr = brush->canvas->cr;
    const struct point at = shape->at;
    const double half = shape->size / 2 + (shape->type == RING ? 0 : spread);
    if (shape->type == SEGMENT) {
        trace_segment(cr, at, shape->to, brush->trim);
    } else if (shape->type == WAVE) {
        trace_wave(cr, at, shape->to);
    } else if (shape->type == SQUARE) {
        cairo_rectangle(cr, at.x - half, at.y - half, 2 * half, 2 * half);
    } else {
        cairo_new_sub_path(cr);
        cairo_arc(cr, at.x, at.y, half, 0, 2 * M_PI);
    }
}

static void paint_label(const struct brush *brush, const struct shape *label, double spread)
{
    struct canvas *canvas = brush->canvas;
    canvas_font(canvas, fmax(label->size, brush->least_label), label->pen == PEN_SIGN);
    if (spread > 0)
        canvas_label_halo(canvas, label->at.x, label->at.y, spread, label->text);
    else
        canvas_label(canvas, label->at.x, label->at.y, ALIGN_MIDDLE, label->text);
}

/* It reaches `spread` beyond each shape. Those of a type make one path, to keep files small. */
static void paint_pass(const struct brush *brush, struct group group, uint32_t colour,
                       double spread)
{
    struct canvas *canvas = brush->canvas;
    canvas_colour(canvas, colour);
    for (const struct shape *shape = group.first; shape < group.end; shape++) {
        if (shape->type == LABEL) {
            paint_label(brush, shape, spread);
            continue;
        }
        trace(brush, shape, spread);
        if (shape + 1 < group.end && shape[1].type == shape->type)
            continue;
        cairo_set_line_width(canvas->cr, brush->ink.width + 2 * spread);
        (shape->type <= RING ? cairo_stroke : cairo_fill)(canvas->cr);
    }
}

static void paint_group(const struct brush *brush, struct group group, bool with_halo, double fade)
{
    const struct ink *ink = &brush->ink;
    if (ink->halo > 0 && with_halo)
        paint_pass(brush, group, PAPER, ink->outline + ink->halo);
    if (ink->outline > 0)
        paint_pass(brush, group, blend(ink->outline_colour, PAPER, fade), ink->outline);
    paint_pass(brush, group, blend(ink->colour, PAPER, fade), 0);
}

static struct group group_from(const struct shape *first, const struct shape *end)
{
    const struct shape *next = first;
    while (next < end && next->layer == first->layer && next->pen == first->pen &&
           next->group == first->group)
        next++;
    return (struct group){first, next};
}

void paint_signs(struct canvas *canvas, const struct diagram *diagram, int layer, double side,
                 enum depth depth)
{
    const struct shape *next = diagram_shapes(diagram), *end = next + diagram->signs.count;
    bool has_lower_signs = false; /* only then do sums need halos, which make files large */
    cairo_save(canvas->cr);
    cairo_set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    while (next < end) {
        const struct group group = group_from(next, end);
        const struct brush brush = brush_for(canvas, next->pen, side);
        has_lower_signs |= next->pen < PEN_CAGE;
        if (next->layer == layer && (next->pen >= PEN_CAGE) == (depth == OVER_GRID))
            paint_group(&brush, group, next->pen != PEN_SUM || has_lower_signs,
                        depth == UNDER_ANSWERS ? FADE : 0);
        next = group.end;
    }
    cairo_restore(canvas->cr);
}

double smallest_label(const struct diagram *diagram)
{
    const struct shape *shapes = diagram_shapes(diagram);
    double size = 1;
    for (size_t i = 0; i < diagram->signs.count; i++)
        if (shapes[i].type == LABEL)
            size = fmin(size, shapes[i].size);
    return size;
}

double signs_least_side(const struct diagram *diagram, const struct print_style *style)
{
    return fmax(style->least_line / WIDEST_THIN_LINE,
                style->least_note / (LABEL_GROWTH * smallest_label(diagram)));
}
