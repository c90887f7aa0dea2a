#include "draw/plot/plot.h"

/* From Okabe and Ito's set, which the colour-blind can tell apart. */
uint32_t tone_colour(enum tone tone)
{
    static const uint32_t colours[] = {
        [TONE_MASK] = 0xd55e00,   [TONE_SECOND] = 0x009e73,  [TONE_THIRD] = 0xcc79a7,
        [TONE_FOURTH] = 0xe69f00, [TONE_CONTROL] = 0x0072b2, [TONE_THEORY] = 0x666666,
    };
    return colours[tone];
}

void draw_legend(struct canvas *canvas, const struct curve *curves)
{
    double x = FIGURE_MARGIN;
    for (const struct curve *curve = curves; curve->name; curve++) {
        canvas_colour(canvas, tone_colour(curve->tone));
        canvas_fill(canvas, (struct rectangle){x, 2, 12, 12});
        canvas_ink_label(canvas, x + 17, 8, ALIGN_LEFT, curve->name);
        x += 17 + canvas_label_width(canvas, curve->name) + 18;
    }
}
