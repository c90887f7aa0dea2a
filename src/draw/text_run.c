#include "draw/text_run.h"

#include <dlfcn.h>
#include <errno.h>
#include <pango/pangocairo.h>
#include <string.h>

#include "base/macros.h"
#include "draw/failure.h"
#include "draw/missing_glyphs.h"
#include "platform/unicode.h"

/* Loaded on demand: linking pango's 18 libraries nearly doubles the start-up of every command. */
#define PANGO_LIBRARY "libpangocairo-1.0.so.0"
#define IMPORTS(X)                                                                                 \
    X(g_free)                                                                                      \
    X(g_log_set_writer_func)                                                                       \
    X(g_malloc)                                                                                    \
    X(g_object_unref)                                                                              \
    X(pango_attr_insert_hyphens_new)                                                               \
    X(pango_attr_list_insert)                                                                      \
    X(pango_attr_list_new)                                                                         \
    X(pango_attr_list_unref)                                                                       \
    X(pango_cairo_context_set_font_options)                                                        \
    X(pango_cairo_font_get_scaled_font)                                                            \
    X(pango_cairo_font_map_get_default)                                                            \
    X(pango_cairo_show_layout)                                                                     \
    X(pango_color_parse)                                                                           \
    X(pango_context_set_round_glyph_positions)                                                     \
    X(pango_font_description_free)                                                                 \
    X(pango_font_description_from_string)                                                          \
    X(pango_font_description_set_absolute_size)                                                    \
    X(pango_font_map_create_context)                                                               \
    X(pango_glyph_string_extents)                                                                  \
    X(pango_layout_get_extents)                                                                    \
    X(pango_layout_get_lines_readonly)                                                             \
    X(pango_layout_get_text)                                                                       \
    X(pango_layout_get_unknown_glyphs_count)                                                       \
    X(pango_layout_new)                                                                            \
    X(pango_layout_set_alignment)                                                                  \
    X(pango_layout_set_attributes)                                                                 \
    X(pango_layout_set_ellipsize)                                                                  \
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

/* pango warns and then draws boxes, or nothing. GLib aborts after an error, such as no memory. */
static GLogWriterOutput fail_on_warning(GLogLevelFlags level, const GLogField *fields, gsize count,
                                        gpointer user)
{
    (void)user;
    if (level & (G_LOG_LEVEL_ERROR | G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING)) {
        const char *message = "";
        for (const GLogField *field = fields; field < fields + count; field++)
            if (strcmp(field->key, "MESSAGE") == 0 && field->length < 0)
                message = field->value;
        draw_fail(FONT_FAILURE " (pango says: %s)", message);
    }
    return G_LOG_WRITER_HANDLED;
}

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
    lib.g_log_set_writer_func(fail_on_warning, NULL, NULL);
    return NULL;
}

struct script {
    PangoLayout *layout;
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
    check_cairo(cairo_font_options_status(options));
    lib.pango_cairo_context_set_font_options(context, options);
    lib.pango_context_set_round_glyph_positions(context, FALSE);
    cairo_font_options_destroy(options);

    struct script *script = lib.g_malloc(sizeof *script);
    *script = (struct script){lib.pango_layout_new(context), .size = size};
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

void script_close(struct script *script)
{
    cairo_surface_destroy(script->enlarged);
    lib.g_object_unref(script->layout);
    lib.g_free(script);
}

static int32_t character_at(const char *text)
{
    int32_t code;
    utf8_decode(&code, text, strnlen(text, UTF8_MAX));
    return code;
}

/* pango says nothing of a font that fails after it was opened, nor of a character that none has. */
static void check_run(const PangoGlyphItem *run, const char *source, const char *text)
{
    PangoFont *font = run->item->analysis.font;
    PangoRectangle ink;
    lib.pango_glyph_string_extents(run->glyphs, font, &ink, NULL);
    cairo_scaled_font_t *scaled = lib.pango_cairo_font_get_scaled_font((PangoCairoFont *)font);
    if (font && (!scaled || cairo_scaled_font_status(scaled)))
        draw_fail(FONT_FAILURE);

    for (int i = 0; i < run->glyphs->num_glyphs; i++) {
        const PangoGlyph glyph = run->glyphs->glyphs[i].glyph;
        const int32_t code = character_at(text + run->item->offset + run->glyphs->log_clusters[i]);
        if (glyph == PANGO_GET_UNKNOWN_GLYPH(' ')) /* which gets no box */
            continue;
        if (glyph & PANGO_GLYPH_UNKNOWN_FLAG)
            fail_without_glyph(source, (int32_t)(glyph & ~PANGO_GLYPH_UNKNOWN_FLAG));
        else if (glyph == NOTDEF_GLYPH)
            fail_without_glyph(source, code);
        else if (!ink.width && !ink.height)
            check_blank(source, code);
    }
}

static void set_text(struct script *script, const char *text)
{
    if (strcmp(text, lib.pango_layout_get_text(script->layout)) != 0) {
        lib.pango_layout_set_text(script->layout, text, -1);
        cairo_surface_destroy(script->enlarged);
        script->enlarged = NULL;
    }
}

static PangoRectangle lay_out_from(struct script *script, const char *source, const char *text)
{
    set_text(script, text);
    PangoRectangle extent;
    errno = 0;
    lib.pango_layout_get_extents(script->layout, NULL, &extent);
    check_allocations();
    for (GSList *line = lib.pango_layout_get_lines_readonly(script->layout); line;
         line = line->next)
        for (GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next)
            check_run(run->data, source, text);
    return extent;
}

static PangoRectangle lay_out(struct script *script, const char *text)
{
    return lay_out_from(script, NULL, text);
}

void script_check(struct script *script, const char *source, const char *text)
{
    lay_out_from(script, source, text);
}

bool script_covers(struct script *script, const char *text)
{
    set_text(script, text);
    errno = 0;
    const int unknown = lib.pango_layout_get_unknown_glyphs_count(script->layout);
    check_allocations();
    return !unknown;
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
        if ((code >= 0x2300 && code < 0x2c00) || is_pictograph(code) || code == 0x20e3 ||
            code == 0xfe0f)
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
    check_cairo(cairo_status(pen));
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
    check_allocations();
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

void script_write_within(struct script *script, cairo_t *pen, double x, double y, double width,
                         const char *text)
{
    set_text(script, ""); /* a record of it may be for another width */
    lib.pango_layout_set_width(script->layout, lib.pango_units_from_double(width));
    lib.pango_layout_set_ellipsize(script->layout, PANGO_ELLIPSIZE_END);
    script_write(script, pen, x, y, ALIGN_LEFT, text);
    lib.pango_layout_set_ellipsize(script->layout, PANGO_ELLIPSIZE_NONE);
    lib.pango_layout_set_width(script->layout, -1);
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
    check_allocations();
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
