#include "draw/plot/figures.h"

#include "draw/plot/plot.h"

enum { TITLE_HEIGHT = 44, FOOTNOTE_HEIGHT = 24 };

static int figure_height(const struct figure *figure)
{
    return TITLE_HEIGHT + (figure->kind == FIGURE_LINES  ? lines_height()
                           : figure->kind == FIGURE_BARS ? bars_height(&figure->bars)
                           : figure->kind == FIGURE_MAPS ? maps_height(&figure->maps)
                                                         : gallery_height(&figure->gallery));
}

static void draw_figure(struct canvas *canvas, const struct figure *figure)
{
    cairo_save(canvas->cr);
    canvas_font(canvas, 15, true);
    canvas_ink_label(canvas, FIGURE_MARGIN, TITLE_HEIGHT / 2.0, ALIGN_LEFT, figure->title);
    canvas_font(canvas, 12, false);
    cairo_translate(canvas->cr, 0, TITLE_HEIGHT);
    switch (figure->kind) {
    case FIGURE_LINES:
        draw_lines(canvas, &figure->lines);
        break;
    case FIGURE_BARS:
        draw_bars(canvas, &figure->bars);
        break;
    case FIGURE_MAPS:
        draw_maps(canvas, &figure->maps);
        break;
    case FIGURE_GALLERY:
        draw_gallery(canvas, &figure->gallery);
        break;
    }
    cairo_restore(canvas->cr);
}

passdoku_status draw_figures(passdoku_context *context, passdoku_writer out,
                             passdoku_picture_format format, const struct figure *figures,
                             size_t count, const char *footnote)
{
    int height = footnote ? FOOTNOTE_HEIGHT : 0;
    for (size_t i = 0; i < count; i++)
        height += figure_height(&figures[i]);
    struct canvas *canvas = &(struct canvas){.format = format};
    canvas_open(canvas, FIGURE_WIDTH, height);
    for (size_t i = 0; i < count; i++) {
        draw_figure(canvas, &figures[i]);
        cairo_translate(canvas->cr, 0, figure_height(&figures[i]));
    }
    if (footnote) {
        canvas_font(canvas, 10, false);
        canvas_ink_label(canvas, FIGURE_MARGIN, FOOTNOTE_HEIGHT / 3.0, ALIGN_LEFT, footnote);
    }
    return canvas_close(context, out, canvas);
}
