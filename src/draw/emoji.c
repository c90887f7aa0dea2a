/* For print in grey an image is opaque too, and fills only its outline, to show what is below. */
#include "draw/emoji.h"

enum { PIXELS_PER_EM = 128, BANDS = 24 };
enum { RIM = 24 }; /* blank pixels, without which a viewer shows a trace of the next tile */

struct emoji {
    cairo_font_face_t *face;
    unsigned long glyph;
    cairo_surface_t *image;
    double left, top; /* in pixels from the glyph's origin */
    int height;
    struct {
        int start, end;
    } bands[BANDS]; /* the columns that have ink in each, from the top down */
};

static void render(struct canvas *canvas, struct emoji *emoji, cairo_scaled_font_t *font,
                   double scale)
{
    const cairo_glyph_t glyph = {emoji->glyph, 0, 0};
    cairo_text_extents_t ink;
    cairo_scaled_font_glyph_extents(font, &glyph, 1, &ink);
    emoji->left = floor(scale * ink.x_bearing) - RIM;
    emoji->top = floor(scale * ink.y_bearing) - RIM;
    emoji->height = (int)(scale * ink.height) + 2 * RIM;
    emoji->image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32,
                                              (int)(scale * ink.width) + 2 * RIM, emoji->height);
    cairo_t *cr = cairo_create(emoji->image);
    cairo_translate(cr, -emoji->left, -emoji->top);
    cairo_scale(cr, scale, scale);
    cairo_set_scaled_font(cr, font);
    cairo_show_glyphs(cr, &glyph, 1);
    canvas_check(canvas, cairo_status(cr));
    cairo_destroy(cr);
}

/* Lays it on white paper. Its colours are already multiplied by their opacity. */
static void turn_grey(struct emoji *emoji)
{
    cairo_surface_flush(emoji->image);
    uint32_t *pixel = (void *)cairo_image_surface_get_data(emoji->image);
    const int width = cairo_image_surface_get_width(emoji->image);
    for (int y = 0; y < emoji->height; y++)
        for (int x = 0, band = y * BANDS / emoji->height; x < width; x++, pixel++) {
            const uint32_t opacity = *pixel >> 24;
            *pixel = 0xff000000 | (grey_of(*pixel & PAPER) + (255 - opacity) * 0x010101);
            if (!opacity)
                continue;
            if (!emoji->bands[band].end || x < emoji->bands[band].start)
                emoji->bands[band].start = x;
            emoji->bands[band].end = MAX(emoji->bands[band].end, x + 1);
        }
    cairo_surface_mark_dirty(emoji->image);
}

static void trace_ink(cairo_t *cr, const struct emoji *emoji)
{
    for (int band = 0; band < BANDS; band++) {
        const int top = (band * emoji->height + BANDS - 1) / BANDS;
        const int bottom = ((band + 1) * emoji->height + BANDS - 1) / BANDS;
        const int start = emoji->bands[band].start, end = emoji->bands[band].end;
        if (end)
            cairo_rectangle(cr, start, top, end - start, bottom - top);
    }
}

static struct emoji *entries_of(const struct emoji_cache *cache, size_t *count)
{
    *count = cache->entries.size / sizeof(struct emoji);
    return (void *)cache->entries.bytes;
}

/* NULL on failure. */
static const struct emoji *find_or_add(struct canvas *canvas, struct emoji_cache *cache,
                                       cairo_scaled_font_t *font, double scale, unsigned long glyph)
{
    cairo_font_face_t *face = cairo_scaled_font_get_font_face(font);
    size_t count;
    const struct emoji *entries = entries_of(cache, &count);
    for (size_t i = 0; i < count; i++)
        if (entries[i].face == face && entries[i].glyph == glyph)
            return &entries[i];

    struct emoji *emoji = buffer_extend(&cache->entries, sizeof *emoji);
    if (!emoji) {
        failure_set_no_memory(&canvas->failure);
        return NULL;
    }
    *emoji = (struct emoji){.face = cairo_font_face_reference(face), .glyph = glyph};
    render(canvas, emoji, font, scale);
    if (canvas->failure.status)
        return NULL;
    if (canvas->style.grey)
        turn_grey(emoji);
    return emoji;
}

void draw_emoji(struct canvas *canvas, struct emoji_cache *cache, cairo_scaled_font_t *font,
                double size, cairo_glyph_t glyph)
{
    const double scale = PIXELS_PER_EM / size;
    const struct emoji *emoji = find_or_add(canvas, cache, font, scale, glyph.index);
    if (!emoji)
        return;
    cairo_t *cr = canvas->cr;
    cairo_save(cr);
    cairo_translate(cr, glyph.x, glyph.y);
    cairo_scale(cr, 1 / scale, 1 / scale);
    cairo_translate(cr, emoji->left, emoji->top);
    if (canvas->style.grey)
        trace_ink(cr, emoji);
    else
        cairo_rectangle(cr, RIM - 1, RIM - 1,
                        cairo_image_surface_get_width(emoji->image) - 2 * RIM + 4,
                        emoji->height - 2 * RIM + 4);
    cairo_set_source_surface(cr, emoji->image, 0, 0);

    /* cairo 1.16 names an image again for each use on a page, which is invalid, but not a tile. */
    if (canvas->format == PASSDOKU_PDF)
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
    cairo_fill(cr);
    cairo_restore(cr);
}

void emoji_cache_free(struct emoji_cache *cache)
{
    size_t count;
    const struct emoji *entries = entries_of(cache, &count);
    for (size_t i = 0; i < count; i++) {
        cairo_font_face_destroy(entries[i].face);
        cairo_surface_destroy(entries[i].image);
    }
    buffer_free(&cache->entries);
}
