#include "draw/text_run.h"

#include <errno.h>
#include <string.h>

#include "draw/emoji.h"
#include "draw/missing_glyphs.h"
#include "draw/pango_library.h"
#include "platform/unicode.h"

passdoku_status load_pango(passdoku_context *context)
{
    const char *problem = pango_library_load();
    if (problem)
        return FAIL(context, PASSDOKU_CANNOT_DRAW,
                    "a picture needs the pango library, which did not load: %s", problem);
    return PASSDOKU_OK;
}

/* ---- Shaping ---- */

enum { ANY_SIZE = 24 }; /* for text that is only checked */

void *font_map_new(void)
{
    return pango->pango_cairo_font_map_new();
}

void font_map_free(void *font_map)
{
    pango->g_object_unref(font_map);
}

struct text_run {
    struct canvas *canvas;
    PangoLayout *layout;
    double size;
    unsigned checked;      /* the serial number of the layout when it was last measured, */
    PangoRectangle extent; /* and what that gave */
    struct emoji_cache emoji;
};

struct text_run *text_run_new(struct canvas *canvas, double size, bool bold)
{
    PangoContext *context = pango->pango_font_map_create_context(
        canvas->font_map ? canvas->font_map : pango->pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    canvas_check(canvas, cairo_font_options_status(options));
    pango->pango_cairo_context_set_font_options(context, options);
    pango->pango_context_set_round_glyph_positions(context, FALSE);
    cairo_font_options_destroy(options);

    struct text_run *run = pango->g_malloc(sizeof *run);
    *run = (struct text_run){canvas, pango->pango_layout_new(context), .size = size};
    pango->g_object_unref(context);
    PangoFontDescription *font = pango->pango_font_description_new();
    pango->pango_font_description_set_family(font, canvas_family(canvas));
    pango->pango_font_description_set_weight(font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango->pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango->pango_layout_set_font_description(run->layout, font);
    pango->pango_font_description_free(font);
    /* A hyphen would change a salt, and a ligature a recipe that is copied from the page. */
    PangoAttrList *plain = pango->pango_attr_list_new();
    pango->pango_attr_list_insert(plain, pango->pango_attr_insert_hyphens_new(FALSE));
    pango->pango_attr_list_insert(plain, pango->pango_attr_font_features_new("liga=0,clig=0"));
    pango->pango_layout_set_attributes(run->layout, plain);
    pango->pango_attr_list_unref(plain);
    pango->pango_layout_set_wrap(run->layout, PANGO_WRAP_WORD_CHAR);
    pango->pango_layout_set_spacing(run->layout, pango->pango_units_from_double(0.4 * size));
    return run;
}

void text_run_free(struct text_run *run)
{
    emoji_cache_free(&run->emoji);
    pango->g_object_unref(run->layout);
    pango->g_free(run);
}

static int32_t character_at(const char *text)
{
    int32_t code;
    utf8_decode(&code, text, strnlen(text, UTF8_MAX));
    return code;
}

/* pango says nothing of a font that fails after it was opened, nor of a character that none has. */
static void check_glyphs(struct failure *failure, const PangoGlyphItem *shaped, const char *source,
                         const char *text)
{
    PangoFont *font = shaped->item->analysis.font;
    PangoRectangle ink;
    pango->pango_glyph_string_extents(shaped->glyphs, font, &ink, NULL);
    cairo_scaled_font_t *scaled = pango->pango_cairo_font_get_scaled_font((PangoCairoFont *)font);
    if (font && (!scaled || cairo_scaled_font_status(scaled)))
        failure_set_bad_font(failure);

    for (int i = 0; i < shaped->glyphs->num_glyphs; i++) {
        const PangoGlyph glyph = shaped->glyphs->glyphs[i].glyph;
        const int32_t code =
            character_at(text + shaped->item->offset + shaped->glyphs->log_clusters[i]);
        if (glyph == PANGO_GET_UNKNOWN_GLYPH(' ')) /* which gets no box */
            continue;
        if (glyph & PANGO_GLYPH_UNKNOWN_FLAG)
            fail_without_glyph(failure, source, (int32_t)(glyph & ~PANGO_GLYPH_UNKNOWN_FLAG));
        else if (glyph == NOTDEF_GLYPH)
            fail_without_glyph(failure, source, code);
        else if (!ink.width && !ink.height)
            check_blank(failure, source, code);
    }
}

static void set_text(struct text_run *run, const char *text)
{
    if (strcmp(text, pango->pango_layout_get_text(run->layout)) != 0)
        pango->pango_layout_set_text(run->layout, text, -1);
}

/* How a text meets the end of its room. */
struct lines {
    int width; /* in pango's units, or -1 for no end */
    PangoAlignment alignment;
    PangoEllipsizeMode ellipsize;
};

#define ONE_LINE ((struct lines){.width = -1})

/* pango shapes it again only if something has changed. On a spoiled canvas, it takes no room. */
static PangoRectangle lay_out(struct text_run *run, const char *source, const char *text,
                              struct lines lines)
{
    struct failure *failure = &run->canvas->failure;
    if (failure->status)
        return (PangoRectangle){0};
    set_text(run, text);
    pango->pango_layout_set_width(run->layout, lines.width);
    pango->pango_layout_set_alignment(run->layout, lines.alignment);
    pango->pango_layout_set_ellipsize(run->layout, lines.ellipsize);
    if (run->checked == pango->pango_layout_get_serial(run->layout))
        return run->extent;
    errno = 0;
    pango->pango_layout_get_extents(run->layout, NULL, &run->extent);
    check_allocations(failure);
    for (GSList *line = pango->pango_layout_get_lines_readonly(run->layout);
         line && !failure->status; line = line->next)
        for (GSList *item = ((PangoLayoutLine *)line->data)->runs; item; item = item->next)
            check_glyphs(failure, item->data, source, text);
    check_allocations(failure);
    run->checked = pango->pango_layout_get_serial(run->layout);
    return run->extent;
}

void text_run_check(struct text_run *run, const char *source, const char *text)
{
    lay_out(run, source, text, ONE_LINE);
}

passdoku_status check_utf8(passdoku_context *context, const char *source, const char *text)
{
    for (size_t at = 0, size = strlen(text), used; at < size; at += used)
        if (!(used = utf8_decode(&(int32_t){0}, text + at, size - at)))
            return FAIL(context, PASSDOKU_BAD_ARGUMENT, "%s is not UTF-8, at byte %zu", source,
                        at + 1);
    return PASSDOKU_OK;
}

passdoku_status passdoku_draw_check_text(passdoku_context *context, const char *source,
                                         const char *text)
{
    source = source ? source : "the text";
    passdoku_status status = check_utf8(context, source, text);
    if (status || (status = load_pango(context)))
        return status;
    struct canvas canvas = {0};
    struct text_run *run = text_run_new(&canvas, ANY_SIZE, false);
    text_run_check(run, NULL, LABEL_SAMPLE); /* so that a lack of all fonts is not blamed on it */
    text_run_check(run, source, text);
    text_run_free(run);
    return failure_report(context, &canvas.failure);
}

static bool is_in_colour(PangoFont *font)
{
    FcBool in_colour = FcFalse;
    if (font)
        pango->FcPatternGetBool(pango->pango_fc_font_get_pattern((PangoFcFont *)font), FC_COLOR, 0,
                                &in_colour);
    return in_colour;
}

static bool is_same_family(const char *one, const FcChar8 *other)
{
    return pango->FcStrCmpIgnoreCase((const FcChar8 *)one, other) == 0;
}

/* Whether pango has found this family, or any for a generic name, and has not fallen back. Emoji
 * are no type. */
static bool is_set_in(const struct text_run *run, const char *family)
{
    static const FcChar8 generic[][12] = {"serif", "sans-serif", "sans", "monospace"};
    bool found = false;
    for (size_t i = 0; i < COUNT(generic); i++)
        found |= is_same_family(family, generic[i]);
    PangoFont *font =
        pango->pango_context_load_font(pango->pango_layout_get_context(run->layout),
                                       pango->pango_layout_get_font_description(run->layout));
    if (!font)
        return false;
    const FcPattern *pattern = pango->pango_fc_font_get_pattern((PangoFcFont *)font);
    FcChar8 *name;
    for (int i = 0; pango->FcPatternGetString(pattern, FC_FAMILY, i, &name) == FcResultMatch; i++)
        found |= is_same_family(family, name);
    found &= !is_in_colour(font);
    pango->g_object_unref(font);
    return found;
}

passdoku_status check_font(passdoku_context *context, const char *family)
{
    passdoku_status status = check_utf8(context, "the font's name", family ? family : "");
    if (status || (status = load_pango(context)))
        return status;
    struct canvas canvas = {.style.font = family};
    struct text_run *run = text_run_new(&canvas, ANY_SIZE, false);
    text_run_check(run, NULL, LABEL_SAMPLE);
    if (!canvas.failure.status && !is_set_in(run, canvas_family(&canvas)))
        failure_set(
            &canvas.failure, PASSDOKU_CANNOT_DRAW,
            "no font family \"%s\" is installed for text; `fc-list : family` names those that are",
            family);
    text_run_free(run);
    return failure_report(context, &canvas.failure);
}

bool text_run_covers(struct text_run *run, const char *text)
{
    set_text(run, text);
    errno = 0;
    const int unknown = pango->pango_layout_get_unknown_glyphs_count(run->layout);
    check_allocations(&run->canvas->failure);
    return !unknown;
}

double text_run_width(struct text_run *run, const char *text)
{
    return pango->pango_units_to_double(lay_out(run, NULL, text, ONE_LINE).width);
}

bool has_emoji(const char *text)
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

/* ---- Glyphs ---- */

static cairo_scaled_font_t *font_of(const PangoGlyphItem *item)
{
    return pango->pango_cairo_font_get_scaled_font((PangoCairoFont *)item->item->analysis.font);
}

static bool is_visible(PangoGlyphInfo info)
{
    return info.glyph != PANGO_GLYPH_EMPTY && !(info.glyph & PANGO_GLYPH_UNKNOWN_FLAG);
}

/* Places a glyph at a point of the baseline, which it moves on. */
static cairo_glyph_t place_glyph(struct point *pen, PangoGlyphInfo info)
{
    const cairo_glyph_t glyph = {info.glyph,
                                 pen->x + pango->pango_units_to_double(info.geometry.x_offset),
                                 pen->y + pango->pango_units_to_double(info.geometry.y_offset)};
    pen->x += pango->pango_units_to_double(info.geometry.width);
    return glyph;
}

/* Where the present item starts on its baseline, if the layout's corner is at a point. */
static struct point item_origin(PangoLayoutIter *items, struct point corner)
{
    PangoRectangle extent;
    pango->pango_layout_iter_get_run_extents(items, NULL, &extent);
    return (struct point){
        corner.x + pango->pango_units_to_double(extent.x),
        corner.y + pango->pango_units_to_double(pango->pango_layout_iter_get_baseline(items))};
}

static bool is_simple(const PangoGlyphItem *item, const char *text)
{
    const PangoGlyphString *string = item->glyphs;
    bool simple = (size_t)item->item->length == strlen(text) &&
                  !is_in_colour(item->item->analysis.font) &&
                  string->num_glyphs == item->item->num_chars && string->num_glyphs <= MAX_SHAPED;
    for (int i = 0; simple && i < string->num_glyphs; i++)
        simple = is_visible(string->glyphs[i]) &&
                 (!i || string->log_clusters[i] > string->log_clusters[i - 1]);
    return simple;
}

void text_run_shape(struct text_run *run, struct shaped_text *shaped, const char *text)
{
    const PangoRectangle extent = lay_out(run, NULL, text, ONE_LINE);
    *shaped = (struct shaped_text){0};
    if (run->canvas->failure.status)
        return;
    PangoLayoutIter *items = pango->pango_layout_get_iter(run->layout);
    const PangoGlyphItem *item = pango->pango_layout_iter_get_run_readonly(items);
    if (item && is_simple(item, text)) {
        struct point pen =
            item_origin(items, (struct point){-pango->pango_units_to_double(extent.width) / 2,
                                              -pango->pango_units_to_double(extent.height) / 2});
        shaped->font = font_of(item);
        for (; shaped->count < item->glyphs->num_glyphs; shaped->count++)
            shaped->glyphs[shaped->count] = place_glyph(&pen, item->glyphs->glyphs[shaped->count]);
    }
    pango->pango_layout_iter_free(items);
}

/* ---- Drawing ---- */

/* cairo itself draws emoji well enough only in a PNG, and never in grey. */
static void show_item(struct text_run *run, PangoGlyphItem *item, struct point pen)
{
    struct canvas *canvas = run->canvas;
    if (!is_in_colour(item->item->analysis.font) ||
        (canvas->format == PASSDOKU_PNG && !canvas->style.grey)) {
        cairo_move_to(canvas->cr, pen.x, pen.y);
        pango->pango_cairo_show_glyph_item(canvas->cr, pango->pango_layout_get_text(run->layout),
                                           item);
        cairo_new_path(canvas->cr);
        return;
    }
    for (int i = 0; i < item->glyphs->num_glyphs; i++) {
        const cairo_glyph_t glyph = place_glyph(&pen, item->glyphs->glyphs[i]);
        if (is_visible(item->glyphs->glyphs[i]))
            draw_emoji(canvas, &run->emoji, font_of(item), run->size, glyph);
    }
}

/* An item is a stretch of one line in one font. */
static void show(struct text_run *run, double x, double y)
{
    if (run->canvas->failure.status)
        return;
    errno = 0;
    PangoLayoutIter *items = pango->pango_layout_get_iter(run->layout);
    do {
        PangoGlyphItem *item = pango->pango_layout_iter_get_run_readonly(items);
        if (item)
            show_item(run, item, item_origin(items, (struct point){x, y}));
    } while (pango->pango_layout_iter_next_run(items));
    pango->pango_layout_iter_free(items);
    check_allocations(&run->canvas->failure);
}

static void draw_line(struct text_run *run, double x, double y, enum align align, const char *text,
                      struct lines lines)
{
    const PangoRectangle extent = lay_out(run, NULL, text, lines);
    show(run, x - pango->pango_units_to_double(extent.width) * (int)align / 2,
         y - pango->pango_units_to_double(extent.height) / 2);
}

void text_run_draw(struct text_run *run, double x, double y, enum align align, const char *text)
{
    draw_line(run, x, y, align, text, ONE_LINE);
}

void text_run_draw_scaled(struct text_run *run, double x, double y, double scale, const char *text)
{
    cairo_t *cr = run->canvas->cr;
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, scale, scale);
    text_run_draw(run, 0, 0, ALIGN_MIDDLE, text);
    cairo_restore(cr);
}

void text_run_draw_within(struct text_run *run, double x, double y, double width, const char *text)
{
    draw_line(
        run, x, y, ALIGN_LEFT, text,
        (struct lines){pango->pango_units_from_double(width), .ellipsize = PANGO_ELLIPSIZE_END});
}

static PangoRectangle wrap(struct text_run *run, double width, enum align align, const char *text)
{
    static const PangoAlignment alignments[] = {PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                                PANGO_ALIGN_RIGHT};
    return lay_out(
        run, NULL, text,
        (struct lines){pango->pango_units_from_double(width), .alignment = alignments[align]});
}

struct rectangle text_run_measure_paragraph(struct text_run *run, struct rectangle area,
                                            enum align align, const char *text)
{
    const PangoRectangle extent = wrap(run, area.width, align, text);
    return (struct rectangle){area.x, area.y, pango->pango_units_to_double(extent.width),
                              pango->pango_units_to_double(extent.height)};
}

size_t text_run_bytes_within(struct text_run *run, struct rectangle area, const char *text)
{
    size_t bytes = strlen(text);
    wrap(run, area.width, ALIGN_LEFT, text);
    if (run->canvas->failure.status)
        return bytes;
    PangoLayoutIter *lines = pango->pango_layout_get_iter(run->layout);
    do {
        PangoRectangle line;
        pango->pango_layout_iter_get_line_extents(lines, NULL, &line);
        if (pango->pango_units_to_double(line.y + line.height) > area.height) {
            bytes = (size_t)pango->pango_layout_iter_get_line_readonly(lines)->start_index;
            break;
        }
    } while (pango->pango_layout_iter_next_line(lines));
    pango->pango_layout_iter_free(lines);
    return bytes;
}

void text_run_draw_paragraph(struct text_run *run, struct rectangle area, enum align align,
                             const char *text)
{
    wrap(run, area.width, align, text);
    show(run, area.x, area.y);
}

bool parse_colour(uint32_t *colour, const char *name)
{
    PangoColor parsed = {0};
    const bool known = pango->pango_color_parse(&parsed, name);
    *colour = (uint32_t)(parsed.red >> 8 << 16 | parsed.green >> 8 << 8 | parsed.blue >> 8);
    return known;
}
