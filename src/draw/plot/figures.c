#include "draw/plot/plot.h"

enum { TITLE_HEIGHT = 44, FOOTNOTE_HEIGHT = 24 };

static int figure_height(const struct figure *figure)
{
    return TITLE_HEIGHT + (figure->kind == FIGURE_LINES  ? lines_height()
                           : figure->kind == FIGURE_BARS ? bars_height(&figure->bars)
                                                         : maps_height(&figure->maps));
}

static void draw_figure(cairo_t *pen, const struct figure *figure)
{
    cairo_save(pen);
    pen_font(pen, 15, true);
    pen_text(pen, FIGURE_MARGIN, TITLE_HEIGHT / 2.0, ALIGN_LEFT, figure->title);
    pen_font(pen, 12, false);
    cairo_translate(pen, 0, TITLE_HEIGHT);
    switch (figure->kind) {
    case FIGURE_LINES:
        draw_lines(pen, &figure->lines);
        break;
    case FIGURE_BARS:
        draw_bars(pen, &figure->bars);
        break;
    case FIGURE_MAPS:
        draw_maps(pen, &figure->maps);
        break;
    }
    cairo_restore(pen);
}

void draw_figures(struct buffer *out, enum picture_format format, const struct figure *figures,
                  size_t count, const char *footnote)
{
    int height = footnote ? FOOTNOTE_HEIGHT : 0;
    for (size_t i = 0; i < count; i++)
        height += figure_height(&figures[i]);
    cairo_t *pen = canvas_open(out, format, FIGURE_WIDTH, height);
    for (size_t i = 0; i < count; i++) {
        draw_figure(pen, &figures[i]);
        cairo_translate(pen, 0, figure_height(&figures[i]));
    }
    if (footnote) {
        pen_font(pen, 10, false);
        pen_text(pen, FIGURE_MARGIN, FOOTNOTE_HEIGHT / 3.0, ALIGN_LEFT, footnote);
    }
    canvas_close(pen, out);
}
