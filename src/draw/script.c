#include "draw/script.h"

#include <pango/pangocairo.h>

struct script {
    cairo_t *pen;
    PangoLayout *layout;
    bool complete;
};

struct script *script_open(cairo_t *pen, double size)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    pango_context_set_round_glyph_positions(context, FALSE);
    cairo_font_options_destroy(options);

    struct script *script = g_new(struct script, 1);
    *script = (struct script){pen, pango_layout_new(context), true};
    g_object_unref(context);
    PangoFontDescription *font = pango_font_description_from_string("sans-serif");
    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_layout_set_font_description(script->layout, font);
    pango_font_description_free(font);
    PangoAttrList *plain = pango_attr_list_new();
    pango_attr_list_insert(plain,
                           pango_attr_insert_hyphens_new(FALSE)); /* they would change a salt */
    pango_layout_set_attributes(script->layout, plain);
    pango_attr_list_unref(plain);
    pango_layout_set_wrap(script->layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_spacing(script->layout, pango_units_from_double(0.4 * size));
    return script;
}

bool script_close(struct script *script)
{
    const bool complete = script->complete;
    g_object_unref(script->layout);
    g_free(script);
    return complete;
}

static PangoRectangle lay_out(struct script *script, const char *text)
{
    PangoRectangle extent;
    pango_layout_set_text(script->layout, text, -1);
    pango_layout_get_extents(script->layout, NULL, &extent);
    script->complete &= pango_layout_get_unknown_glyphs_count(script->layout) == 0;
    return extent;
}

double script_width(struct script *script, const char *text)
{
    return pango_units_to_double(lay_out(script, text).width);
}

void script_write(struct script *script, double x, double y, enum align align, const char *text)
{
    const PangoRectangle extent = lay_out(script, text);
    cairo_move_to(script->pen, x - pango_units_to_double(extent.width) * (int)align / 2,
                  y - pango_units_to_double(extent.height) / 2);
    pango_cairo_show_layout(script->pen, script->layout);
    cairo_new_path(script->pen);
}

struct rectangle script_paragraph(struct script *script, struct rectangle area, const char *text)
{
    pango_layout_set_width(script->layout, pango_units_from_double(area.width));
    const PangoRectangle extent = lay_out(script, text);
    if (script->pen) {
        cairo_move_to(script->pen, area.x, area.y);
        pango_cairo_show_layout(script->pen, script->layout);
        cairo_new_path(script->pen);
    }
    pango_layout_set_width(script->layout, -1);
    return (struct rectangle){area.x, area.y, pango_units_to_double(extent.width),
                              pango_units_to_double(extent.height)};
}
