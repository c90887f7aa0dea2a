#include "lab/reuse_picture.h"
#include "lab/keystreams.h"

enum { PICTURE_SIDE = 400 };

/* A face in a square from -1 to 1, shaded with level lines like an engraving. */
static bool is_black(double x, double y)
{
    enum { LINES = 50 };
    const double from_middle = hypot(x, y);
    const bool eye = hypot(fabs(x) - 0.32, (y + 0.28) / 1.4) < 0.15;
    const bool mouth = from_middle < 0.64 && hypot(x, y + 0.5) > 0.84 && y > 0;
    if (from_middle > 0.9)
        return false;
    return eye || mouth || fmod((y + 1) * LINES, 1) < 0.5;
}

static const double *encrypt_picture(struct pool *pool, size_t width, struct bits keystream)
{
    double *pixels = POOL_NEW(pool, double, PICTURE_SIDE *width);
    for (size_t row = 0, i = 0; row < PICTURE_SIDE; row++)
        for (size_t column = 0; column < width; column++, i++)
            pixels[i] = is_black(2 * (double)column / (double)width - 1,
                                 (2 * (double)row + 1) / PICTURE_SIDE - 1) ^
                        bits_at(keystream, i % keystream.count);
    return pixels;
}

void reuse_picture(struct lab *lab, struct report *report, const char *label)
{
    const size_t cells = (size_t)box_grid_cells(report->box);
    const size_t width = (PICTURE_SIDE + cells - 1) / cells * cells;
    const struct bits none = bits_of((uint8_t[1]){0}, 1);
    const struct bits keystream =
        lab_design_bits(lab, report->design, report->box, width * PICTURE_SIDE);
    const struct bits control = lab_control(lab, "picture", width * PICTURE_SIDE);
    const struct figure figure = {
        "A picture whose rows are whole masks long, encrypted",
        FIGURE_MAPS,
        .maps = {"column (pixels)", "row (pixels)", .columns = (int)width, .rows = PICTURE_SIDE,
                 .panels = {{"the picture", encrypt_picture(lab->pool, width, none)},
                            {label, encrypt_picture(lab->pool, width, keystream)},
                            {CONTROL_NAME, encrypt_picture(lab->pool, width, control)}}},
    };
    report_figure(report, &figure);
}
