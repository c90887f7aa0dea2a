#include "draw/plot/axis.h"

#include <math.h>
#include <stdio.h>

enum { MAX_TICKS = 24, TICK_SPACING = 44, TICK_LENGTH = 4 };

struct axis axis_fitted(struct axis axis, const struct curve *curves, size_t count)
{
    /* fmin and fmax pass over a NaN. */
    const bool unset = axis.low == 0 && axis.high == 0;
    double low = unset ? NAN : axis.low, high = unset ? NAN : axis.high;
    for (const struct curve *curve = curves; curve->name; curve++)
        for (const struct estimate *point = curve->values; point < curve->values + count; point++) {
            low = fmin(low, fmin(point->value, point->low));
            high = fmax(high, fmax(point->value, point->high));
        }
    if (isnan(low))
        low = high = 1;

    if (axis.log_base) {
        axis.low = low / 1.2;
        axis.high = high * 1.2;
    } else {
        const double air = high > low ? (high - low) / 25 : 1;
        axis.low = low - air;
        axis.high = high + air;
    }
    return axis;
}

void axis_spell(char text[NUMBER_SIZE], const struct axis *axis, double value, int digits)
{
    /* Adding 0 turns -0 into 0. */
    const double shown = (axis->percent ? 100 * value : value) + 0.0;
    if (fabs(shown) >= 100)
        snprintf(text, NUMBER_SIZE, "%.0f", shown);
    else
        snprintf(text, NUMBER_SIZE, "%.*g", digits, shown);
}

double axis_position(const struct placed_axis *placed, double value)
{
    const struct axis *axis = &placed->axis;
    const double share = axis->log_base ? log(value / axis->low) / log(axis->high / axis->low)
                                        : (value - axis->low) / (axis->high - axis->low);
    return placed->from + share * (placed->to - placed->from);
}

/* The least of 1, 2 or 5 times a power of ten that is at least `rough`. */
static double round_step(double rough)
{
    const double power = pow(10, floor(log10(rough)));
    return power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
}

static int find_ticks(double ticks[MAX_TICKS], const struct placed_axis *placed)
{
    const struct axis *axis = &placed->axis;
    const int base = axis->log_base;
    const double room = fabs(placed->to - placed->from) / TICK_SPACING;
    const double low = base ? log(axis->low) / log(base) : axis->low;
    const double high = base ? log(axis->high) / log(base) : axis->high;
    const double step = fmax(round_step((high - low) / room), base || axis->whole ? 1 : 0);

    int count = 0;
    for (; count < MAX_TICKS && (ceil(low / step) + count) * step <= high; count++) {
        const double tick = (ceil(low / step) + count) * step;
        ticks[count] = base ? pow(base, tick) : tick;
    }
    return count;
}

void draw_axis_below(struct canvas *canvas, const struct placed_axis *placed, struct rectangle plot)
{
    const double bottom = plot.y + plot.height;
    double ticks[MAX_TICKS];
    for (int i = 0, count = find_ticks(ticks, placed); i < count; i++) {
        const double x = axis_position(placed, ticks[i]);
        char number[NUMBER_SIZE];
        axis_spell(number, &placed->axis, ticks[i], 6);
        canvas_colour(canvas, FAINT);
        canvas_line(canvas, 1, x, plot.y, x, bottom);
        canvas_ink_label(canvas, x, bottom + 14, ALIGN_MIDDLE, number);
        canvas_line(canvas, 1, x, bottom, x, bottom + TICK_LENGTH);
    }
    canvas_ink_label(canvas, plot.x + plot.width / 2, bottom + 34, ALIGN_MIDDLE,
                     placed->axis.label);
}

void draw_axis_left(struct canvas *canvas, const struct placed_axis *placed, struct rectangle plot)
{
    double ticks[MAX_TICKS], widest = 0;
    for (int i = 0, count = find_ticks(ticks, placed); i < count; i++) {
        const double y = axis_position(placed, ticks[i]);
        char number[NUMBER_SIZE];
        axis_spell(number, &placed->axis, ticks[i], 6);
        canvas_colour(canvas, FAINT);
        canvas_line(canvas, 1, plot.x, y, plot.x + plot.width, y);
        canvas_ink_label(canvas, plot.x - 8, y, ALIGN_RIGHT, number);
        canvas_line(canvas, 1, plot.x - TICK_LENGTH, y, plot.x, y);
        widest = fmax(widest, canvas_label_width(canvas, number));
    }
    canvas_ink_label_upright(canvas, plot.x - widest - 22, plot.y + plot.height / 2,
                             placed->axis.label);
}
