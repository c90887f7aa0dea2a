#include <math.h>

#include "draw/plot/plot.h"

enum { LEFT = 72, GAP = 24, NAME_HEIGHT = 22, SCALE_HEIGHT = 12, SCALE_STEPS = 128 };

static int panel_count(const struct maps *maps)
{
    int count = 1;
    while (maps->panels[count].name)
        count++;
    return count;
}

static int panel_side(const struct maps *maps)
{
    return (FIGURE_WIDTH - FIGURE_MARGIN - LEFT + GAP) / panel_count(maps) - GAP;
}

int maps_height(const struct maps *maps)
{
    return NAME_HEIGHT + panel_side(maps) + AXIS_HEIGHT +
           (maps->scale.label ? SCALE_HEIGHT + AXIS_HEIGHT : 0);
}

struct shading {
    const struct axis *scale;
    const double *values;
};

static uint32_t shade(const void *user, int index)
{
    enum { COLD = 0x1a5a9e, HOT = 0xb2182b };
    const struct shading *shading = user;
    const struct axis *scale = shading->scale;
    const double value = shading->values[index];
    if (!scale->label)
        return blend(PAPER, INK, value);
    const double heat = 2 * (value - scale->low) / (scale->high - scale->low) - 1;
    return blend(PAPER, heat < 0 ? COLD : HOT, fmin(fabs(heat), 1));
}

static void draw_scale(struct canvas *canvas, const struct axis *scale, double top)
{
    const struct rectangle area = {LEFT, top, FIGURE_WIDTH - FIGURE_MARGIN - LEFT, SCALE_HEIGHT};
    double steps[SCALE_STEPS];
    for (int i = 0; i < SCALE_STEPS; i++)
        steps[i] = scale->low + (scale->high - scale->low) * (i + 0.5) / SCALE_STEPS;
    draw_axis_below(canvas, &(struct placed_axis){*scale, area.x, area.x + area.width}, area);
    paint_cells(canvas, area,
                (struct cells){SCALE_STEPS, 1, shade, &(struct shading){scale, steps}});
}

/* Cells count from 1, and each number stands at the middle of its cell. */
static struct placed_axis cell_axis(const char *label, int cells, double from, double length)
{
    return (struct placed_axis){{label, 0.5, cells + 0.5, .whole = true}, from, from + length};
}

void draw_maps(struct canvas *canvas, const struct maps *maps)
{
    const int side = panel_side(maps);
    for (int i = 0; i < panel_count(maps); i++) {
        const struct rectangle area = {LEFT + i * (side + GAP), NAME_HEIGHT, side, side};
        const struct placed_axis x = cell_axis(maps->x_label, maps->columns, area.x, side);
        const struct placed_axis y = cell_axis(maps->y_label, maps->rows, area.y, side);
        canvas_ink_label(canvas, area.x + side / 2.0, 8, ALIGN_MIDDLE, maps->panels[i].name);
        draw_axis_below(canvas, &x, area);
        if (i == 0)
            draw_axis_left(canvas, &y, area);
        const struct shading shading = {&maps->scale, maps->panels[i].values};
        paint_cells(canvas, area, (struct cells){maps->columns, maps->rows, shade, &shading});
    }
    if (maps->scale.label)
        draw_scale(canvas, &maps->scale, NAME_HEIGHT + side + AXIS_HEIGHT);
}
