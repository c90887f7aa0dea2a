#include "draw/glyph_batch.h"

#include <errno.h>

void glyph_batch_add(struct canvas *canvas, struct glyph_batch *batch, const char *text,
                     const struct shaped_text *shaped, struct point middle, struct text_look look)
{
    if (shaped->font != batch->font || look.scale != batch->look.scale ||
        look.colour != batch->look.colour || batch->count + shaped->count > MAX_BATCHED)
        glyph_batch_flush(canvas, batch);
    batch->font = shaped->font;
    batch->look = look;
    for (int i = 0; i < shaped->count; i++, batch->count++) {
        const cairo_glyph_t glyph = shaped->glyphs[i];
        const size_t size = utf8_decode(&(int32_t){0}, text, strlen(text));
        batch->glyphs[batch->count] = (cairo_glyph_t){glyph.index, middle.x + look.scale * glyph.x,
                                                      middle.y + look.scale * glyph.y};
        batch->clusters[batch->count] = (cairo_text_cluster_t){(int)size, 1};
        memcpy(batch->text + batch->text_size, text, size);
        batch->text_size += (int)size;
        text += size;
    }
}

void glyph_batch_flush(struct canvas *canvas, struct glyph_batch *batch)
{
    cairo_t *cr = canvas->cr;
    if (batch->count && !canvas->failure.status) {
        cairo_matrix_t matrix;
        cairo_scaled_font_get_font_matrix(batch->font, &matrix);
        cairo_matrix_scale(&matrix, batch->look.scale, batch->look.scale);
        errno = 0;
        cairo_save(cr);
        cairo_set_scaled_font(cr, batch->font);
        cairo_set_font_matrix(cr, &matrix);
        canvas_colour(canvas, batch->look.colour);
        cairo_show_text_glyphs(cr, batch->text, batch->text_size, batch->glyphs, batch->count,
                               batch->clusters, batch->count, 0);
        cairo_restore(cr);
        check_allocations(&canvas->failure);
    }
    batch->count = batch->text_size = 0;
}
