#include "draw/script.h"

#include <dlfcn.h>
#include <pango/pangocairo.h>
#include <string.h>

#include "base/macros.h"
#include "platform/unicode.h"

/* Loaded on demand: linking pango's 18 libraries nearly doubles the start-up of every command. */
#define PANGO_LIBRARY "libpangocairo-1.0.so.0"
#define IMPORTS(X)                                                                                 \
    X(g_free)                                                                                      \
    X(g_malloc)                                                                                    \
    X(g_object_unref)                                                                              \
    X(pango_attr_insert_hyphens_new)                                                               \
    X(pango_attr_list_insert)                                                                      \
    X(pango_attr_list_new)                                                                         \
    X(pango_attr_list_unref)                                                                       \
    X(pango_cairo_context_set_font_options)                                                        \
    X(pango_cairo_font_map_get_default)                                                            \
    X(pango_cairo_show_layout)                                                                     \
    X(pango_color_parse)                                                                           \
    X(pango_context_set_round_glyph_positions)                                                     \
    X(pango_font_description_free)                                                                 \
    X(pango_font_description_from_string)                                                          \
    X(pango_font_description_set_absolute_size)                                                    \
    X(pango_font_map_create_context)                                                               \
    X(pango_layout_get_extents)                                                                    \
    X(pango_layout_get_text)                                                                       \
    X(pango_layout_get_unknown_glyphs_count)                                                       \
    X(pango_layout_new)                                                                            \
    X(pango_layout_set_alignment)                                                                  \
    X(pango_layout_set_attributes)                                                                 \
    X(pango_layout_set_font_description)                                                           \
    X(pango_layout_set_spacing)                                                                    \
    X(pango_layout_set_text)                                                                       \
    X(pango_layout_set_width)                                                                      \
    X(pango_layout_set_wrap)                                                                       \
    X(pango_units_from_double)                                                                     \
    X(pango_units_to_double)

#define DECLARE(name) __typeof__(name) *name; /* NOLINT(bugprone-macro-parentheses) */
static struct {
    IMPORTS(DECLARE)
} lib;

const char *script_load(void)
{
#define IMPORT(name) {#name, &lib.name},
    static const struct {
        const char *name;
        void *slot;
    } imports[] = {IMPORTS(IMPORT)};

    void *library = dlopen(PANGO_LIBRARY, RTLD_LAZY); /* for good: glib cannot be unloaded */
    if (!library)
        return dlerror();
    for (size_t i = 0; i < COUNT(imports); i++) {
        void *address = dlsym(library, imports[i].name);
        if (!address)
            return dlerror();
        memcpy(imports[i].slot, &address, sizeof address);
    }
    return NULL;
}

struct script {
    PangoLayout *layout;
    bool complete;
    double size;
    cairo_surface_t *enlarged; /* the layout as it stands, or NULL */
};

struct script *script_open(double size, bool bold)
{
    PangoContext *context =
        lib.pango_font_map_create_context(lib.pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    lib.pango_cairo_context_set_font_options(context, options);
    lib.pango_context_set_round_glyph_positions(context, FALSE);
    cairo_font_options_destroy(options);

    struct script *script = lib.g_malloc(sizeof *script);
    *script = (struct script){lib.pango_layout_new(context), .complete = true, .size = size};
    lib.g_object_unref(context);
    PangoFontDescription *font =
        lib.pango_font_description_from_string(bold ? "sans-serif bold" : "sans-serif");
    lib.pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    lib.pango_layout_set_font_description(script->layout, font);
    lib.pango_font_description_free(font);
    PangoAttrList *plain = lib.pango_attr_list_new();
    lib.pango_attr_list_insert(
        plain, lib.pango_attr_insert_hyphens_new(FALSE)); /* they would change a salt */
    lib.pango_layout_set_attributes(script->layout, plain);
    lib.pango_attr_list_unref(plain);
    lib.pango_layout_set_wrap(script->layout, PANGO_WRAP_WORD_CHAR);
    lib.pango_layout_set_spacing(script->layout, lib.pango_units_from_double(0.4 * size));
    return script;
}

bool script_close(struct script *script)
{
    const bool complete = script->complete;
    cairo_surface_destroy(script->enlarged);
    lib.g_object_unref(script->layout);
    lib.g_free(script);
    return complete;
}

/* cairo fails on Unicode's noncharacters, so U+FFFD stands in for them. */
static void set_text(struct script *script, const char *text)
{
    char *fit = lib.g_malloc(strlen(text) + UTF8_MAX);
    size_t size = 0;
    for (size_t left = strlen(text), used; left > 0; text += used, left -= used) {
        int32_t code;
        used = utf8_decode(&code, text, left);
        const bool is_none = (code & 0xfffe) == 0xfffe || (code >= 0xfdd0 && code <= 0xfdef);
        size += utf8_encode(fit + size, is_none ? 0xfffd : code);
    }
    lib.pango_layout_set_text(script->layout, fit, (int)size);
    lib.g_free(fit);
    cairo_surface_destroy(script->enlarged);
    script->enlarged = NULL;
}

static PangoRectangle lay_out(struct script *script, const char *text)
{
    PangoRectangle extent;
    if (strcmp(text, lib.pango_layout_get_text(script->layout)) != 0)
        set_text(script, text);
    lib.pango_layout_get_extents(script->layout, NULL, &extent);
    script->complete &= lib.pango_layout_get_unknown_glyphs_count(script->layout) == 0;
    return extent;
}

double script_width(struct script *script, const char *text)
{
    return lib.pango_units_to_double(lay_out(script, text).width);
}

bool has_pictures(const char *text)
{
    for (size_t left = strlen(text), used; left > 0; text += used, left -= used) {
        int32_t code;
        used = utf8_decode(&code, text, left);
        if ((code >= 0x2300 && code < 0x2c00) || (code >= 0x1f000 && code < 0x1fb00) ||
            code == 0x20e3 || code == 0xfe0f)
            return true;
    }
    return false;
}

static cairo_surface_t *enlarge(const struct script *script, cairo_pattern_t *ink, double scale)
{
    PangoRectangle extent;
    lib.pango_layout_get_extents(script->layout, NULL, &extent);
    const double rim = scale * script->size, unit = scale / PANGO_SCALE;
    const cairo_rectangle_t bounds = {0, 0, ceil(unit * (extent.x + extent.width) + 2 * rim),
                                      ceil(unit * extent.height + 2 * rim)};
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, &bounds);
    cairo_t *pen = cairo_create(surface);
    cairo_set_source(pen, ink);
    cairo_move_to(pen, rim, rim);
    cairo_scale(pen, scale, scale);
    lib.pango_cairo_show_layout(pen, script->layout);
    cairo_destroy(pen);
    return surface;
}

/*
 * In a PDF or SVG, cairo gives an emoji just a pixel to the point. So text that has one is recorded
 * at a large size, in the colour that it first has, and that record is shrunk.
 */
static void show(struct script *script, cairo_t *pen, double x, double y)
{
    enum { EMOJI_PIXELS = 128 };
    if (cairo_surface_get_type(cairo_get_target(pen)) == CAIRO_SURFACE_TYPE_IMAGE ||
        !has_pictures(lib.pango_layout_get_text(script->layout))) {
        cairo_move_to(pen, x, y);
        lib.pango_cairo_show_layout(pen, script->layout);
        cairo_new_path(pen);
        return;
    }
    const double scale = EMOJI_PIXELS / script->size;
    if (!script->enlarged)
        script->enlarged = enlarge(script, cairo_get_source(pen), scale);
    cairo_save(pen);
    cairo_translate(pen, x, y);
    cairo_scale(pen, 1 / scale, 1 / scale);
    cairo_set_source_surface(pen, script->enlarged, -EMOJI_PIXELS, -EMOJI_PIXELS);
    cairo_paint(pen);
    cairo_restore(pen);
}

void script_write(struct script *script, cairo_t *pen, double x, double y, enum align align,
                  const char *text)
{
    const PangoRectangle extent = lay_out(script, text);
    show(script, pen, x - lib.pango_units_to_double(extent.width) * (int)align / 2,
         y - lib.pango_units_to_double(extent.height) / 2);
}

void script_stamp(struct script *script, cairo_t *pen, double x, double y, double scale,
                  const char *text)
{
    cairo_save(pen);
    cairo_translate(pen, x, y);
    cairo_scale(pen, scale, scale);
    script_write(script, pen, 0, 0, ALIGN_MIDDLE, text);
    cairo_restore(pen);
}

struct rectangle script_paragraph(struct script *script, cairo_t *pen, struct rectangle area,
                                  enum align align, const char *text)
{
    static const PangoAlignment alignments[] = {PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                                PANGO_ALIGN_RIGHT};
    lib.pango_layout_set_width(script->layout, lib.pango_units_from_double(area.width));
    lib.pango_layout_set_alignment(script->layout, alignments[align]);
    const PangoRectangle extent = lay_out(script, text);
    if (pen)
        show(script, pen, area.x, area.y);
    lib.pango_layout_set_width(script->layout, -1);
    return (struct rectangle){area.x, area.y, lib.pango_units_to_double(extent.width),
                              lib.pango_units_to_double(extent.height)};
}

bool script_colour(uint32_t *colour, const char *name)
{
    PangoColor parsed = {0};
    const bool known = lib.pango_color_parse(&parsed, name);
    *colour = (uint32_t)(parsed.red >> 8 << 16 | parsed.green >> 8 << 8 | parsed.blue >> 8);
    return known;
}
