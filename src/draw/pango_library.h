/* pango, loaded on demand: linking its 18 libraries nearly doubles the start-up of every command.
 */
#ifndef DRAW_PANGO_LIBRARY_H
#define DRAW_PANGO_LIBRARY_H

#include <pango/pangocairo.h>
#include <pango/pangofc-font.h>

#define PANGO_IMPORTS(X)                                                                           \
    X(FcPatternGetBool)                                                                            \
    X(FcPatternGetString)                                                                          \
    X(FcStrCmpIgnoreCase)                                                                          \
    X(g_free)                                                                                      \
    X(g_malloc)                                                                                    \
    X(g_object_unref)                                                                              \
    X(pango_attr_font_features_new)                                                                \
    X(pango_attr_insert_hyphens_new)                                                               \
    X(pango_attr_list_insert)                                                                      \
    X(pango_attr_list_new)                                                                         \
    X(pango_attr_list_unref)                                                                       \
    X(pango_cairo_context_set_font_options)                                                        \
    X(pango_cairo_font_get_scaled_font)                                                            \
    X(pango_cairo_font_map_get_default)                                                            \
    X(pango_cairo_font_map_new)                                                                    \
    X(pango_cairo_show_glyph_item)                                                                 \
    X(pango_color_parse)                                                                           \
    X(pango_context_load_font)                                                                     \
    X(pango_context_set_round_glyph_positions)                                                     \
    X(pango_fc_font_get_pattern)                                                                   \
    X(pango_font_description_free)                                                                 \
    X(pango_font_description_new)                                                                  \
    X(pango_font_description_set_absolute_size)                                                    \
    X(pango_font_description_set_family)                                                           \
    X(pango_font_description_set_weight)                                                           \
    X(pango_font_map_create_context)                                                               \
    X(pango_glyph_string_extents)                                                                  \
    X(pango_layout_get_context)                                                                    \
    X(pango_layout_get_extents)                                                                    \
    X(pango_layout_get_font_description)                                                           \
    X(pango_layout_get_iter)                                                                       \
    X(pango_layout_get_lines_readonly)                                                             \
    X(pango_layout_get_serial)                                                                     \
    X(pango_layout_get_text)                                                                       \
    X(pango_layout_get_unknown_glyphs_count)                                                       \
    X(pango_layout_iter_free)                                                                      \
    X(pango_layout_iter_get_baseline)                                                              \
    X(pango_layout_iter_get_line_extents)                                                          \
    X(pango_layout_iter_get_line_readonly)                                                         \
    X(pango_layout_iter_get_run_extents)                                                           \
    X(pango_layout_iter_get_run_readonly)                                                          \
    X(pango_layout_iter_next_line)                                                                 \
    X(pango_layout_iter_next_run)                                                                  \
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

#define PANGO_MEMBER(name) __typeof__(name) *name; /* NOLINT(bugprone-macro-parentheses) */

struct pango_functions {
    PANGO_IMPORTS(PANGO_MEMBER)
};

/* Loads it, unless that is done. Returns what went wrong, or NULL if `pango` may now be used. */
const char *pango_library_load(void);

extern const struct pango_functions *const pango;

#endif
