#include <math.h>

#include "draw/plot/plot.h"

enum { PLOT_HEIGHT = 280, LEFT = 88, MOST_MARKED = 24 };

int lines_height(void)
{
    return LEGEND_HEIGHT + PLOT_HEIGHT + AXIS_HEIGHT;
}

static void join_points(struct canvas *canvas, const struct lines *lines, const struct curve *curve,
                        const struct placed_axis *x, const struct placed_axis *y)
{
    for (size_t i = 0; i < lines->count; i++)
        if (!isnan(curve->values[i].value))
            cairo_line_to(canvas->cr, axis_position(x, lines->places[i].value),
                          axis_position(y, curve->values[i].value));
    cairo_set_dash(canvas->cr, (const double[]){5, 4}, curve->tone == TONE_THEORY ? 2 : 0, 0);
    cairo_set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(canvas->cr,
                         curve->tone == TONE_CONTROL ? 3 : 1.5); /* it often lies beneath */
    cairo_stroke(canvas->cr);
    cairo_set_dash(canvas->cr, NULL, 0, 0);
}

static void mark_point(struct canvas *canvas, double x, const struct placed_axis *y,
                       struct estimate point)
{
    if (isnan(point.value))
        return;
    cairo_arc(canvas->cr, x, axis_position(y, point.value), 3, 0, 2 * M_PI);
    cairo_fill(canvas->cr);
    if (isnan(point.low))
        return;
    const double low = axis_position(y, point.low), high = axis_position(y, point.high);
    canvas_line(canvas, 1, x, low, x, high);
    canvas_line(canvas, 1, x - 4, low, x + 4, low);
    canvas_line(canvas, 1, x - 4, high, x + 4, high);
}

void draw_lines(struct canvas *canvas, const struct lines *lines)
{
    const struct rectangle plot = {LEFT, LEGEND_HEIGHT, FIGURE_WIDTH - FIGURE_MARGIN - LEFT,
                                   PLOT_HEIGHT};
    const struct curve places[2] = {{.name = "", .values = lines->places}};
    const struct placed_axis x = {axis_fitted(lines->x, places, lines->count), plot.x,
                                  plot.x + plot.width};
    const struct placed_axis y = {axis_fitted(lines->y, lines->curves, lines->count),
                                  plot.y + plot.height, plot.y};
    draw_legend(canvas, lines->curves);
    draw_axis_below(canvas, &x, plot);
    draw_axis_left(canvas, &y, plot);
    canvas_frame(canvas, plot);

    /* Backwards, so that the first curve ends up on top. */
    for (int index = MAX_CURVES - 1; index >= 0; index--) {
        const struct curve *curve = &lines->curves[index];
        if (!curve->name)
            continue;
        canvas_colour(canvas, tone_colour(curve->tone));
        join_points(canvas, lines, curve, &x, &y);
        for (size_t i = 0; i < lines->count && lines->count <= MOST_MARKED; i++)
            mark_point(canvas, axis_position(&x, lines->places[i].value), &y, curve->values[i]);
    }
}
