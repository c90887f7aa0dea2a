#include <math.h>

#include "draw/plot/plot.h"

enum { GROUP_HEIGHT = 36, BAR_HEIGHT = 13, ROOM_FOR_NUMBER = 48 };

int bars_height(const struct bars *bars)
{
    return LEGEND_HEIGHT + (int)bars->count * GROUP_HEIGHT + AXIS_HEIGHT;
}

static void draw_group(struct canvas *canvas, const struct bars *bars, size_t group,
                       const struct placed_axis *x, double middle)
{
    int count = 0;
    for (const struct curve *curve = bars->curves; curve->name; curve++)
        count += !isnan(curve->values[group].value);
    canvas_ink_label(canvas, x->from - 8, middle, ALIGN_RIGHT, bars->labels[group]);
    if (count == 0)
        canvas_ink_label(canvas, x->from + 6, middle, ALIGN_LEFT, "not measured");

    double top = middle - count * BAR_HEIGHT / 2.0;
    for (const struct curve *curve = bars->curves; curve->name; curve++) {
        const double value = curve->values[group].value, end = axis_position(x, value);
        if (isnan(value))
            continue;
        char number[NUMBER_SIZE];
        axis_spell(number, &x->axis, value, 3);
        canvas_colour(canvas, tone_colour(curve->tone));
        canvas_fill(canvas,
                    (struct rectangle){x->from, top, fmax(end - x->from, 2), BAR_HEIGHT - 1});
        canvas_ink_label(canvas, end + 6, top + BAR_HEIGHT / 2.0, ALIGN_LEFT, number);
        top += BAR_HEIGHT;
    }
}

void draw_bars(struct canvas *canvas, const struct bars *bars)
{
    double widest = 0;
    for (size_t i = 0; i < bars->count; i++)
        widest = fmax(widest, canvas_label_width(canvas, bars->labels[i]));
    const double left = FIGURE_MARGIN + ceil(widest) + 32;
    const struct rectangle plot = {left, LEGEND_HEIGHT, FIGURE_WIDTH - FIGURE_MARGIN - left,
                                   (double)bars->count * GROUP_HEIGHT};
    struct placed_axis x = {axis_fitted(bars->x, bars->curves, bars->count), plot.x,
                            plot.x + plot.width - ROOM_FOR_NUMBER};
    x.axis.low = 0;

    draw_legend(canvas, bars->curves);
    draw_axis_below(canvas, &x, plot);
    canvas_ink_label_upright(canvas, FIGURE_MARGIN + 6, plot.y + plot.height / 2, bars->y_label);
    canvas_frame(canvas, plot);
    for (size_t i = 0; i < bars->count; i++)
        draw_group(canvas, bars, i, &x, plot.y + ((double)i + 0.5) * GROUP_HEIGHT);
}
