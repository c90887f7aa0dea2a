#include "draw/plot/plot.h"

/* From Okabe and Ito's set, which the colour-blind can tell apart. */
uint32_t tone_colour(enum tone tone)
{
    static const uint32_t colours[] = {
        [TONE_MASK] = 0xd55e00,    [TONE_SECOND] = 0x009e73, [TONE_THIRD] = 0xcc79a7,
        [TONE_CONTROL] = 0x0072b2, [TONE_THEORY] = 0x666666,
    };
    return colours[tone];
}

void draw_legend(cairo_t *pen, const struct curve *curves)
{
    double x = FIGURE_MARGIN;
    for (const struct curve *curve = curves; curve->name; curve++) {
        pen_colour(pen, tone_colour(curve->tone));
        pen_fill(pen, (struct rectangle){x, 2, 12, 12});
        pen_text(pen, x + 17, 8, ALIGN_LEFT, curve->name);
        x += 17 + pen_text_width(pen, curve->name) + 18;
    }
}
